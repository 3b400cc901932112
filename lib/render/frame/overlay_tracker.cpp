#include "render/frame/overlay_tracker.hpp"

namespace skerry {
namespace {

constexpr double kTrailSeconds = 4;
constexpr int kFootprintsPerSecond = 10;

}  // namespace

void OverlayTracker::follow(const Scene& scene) {
  if (!overlays_.has(Overlay::trails)) return;
  if (scene.tick % std::max(stage_->tick_rate / kFootprintsPerSecond, 1) != 0) return;
  Footprints& newest = footprints_.emplace_front();
  newest.time = stage_->seconds_after(scene.tick);
  newest.places.resize(scene.actors.size());
  std::ranges::transform(scene.actors, newest.places.begin(), &Actor::position);
  while (newest.time - footprints_.back().time > kTrailSeconds + 1) footprints_.pop_back();
}

// A walker knows only its next waypoint. The rest is the way that it will find from there.
std::vector<Point2> OverlayTracker::path_of(const Actor& actor) {
  if (!actor.goal) return {};
  const Island& island = *stage_->island;
  const bool keeps_to_terrain =
      actor.group != kNone && stage_->groups[actor.group].behavior == Behavior::territory;
  std::vector<Point2> path;
  for (Route route{.detour = actor.waypoint}; route.detour && path.size() < island.cells.size();) {
    const Spot stop = island.locate(path.emplace_back(*route.detour));
    route = {};
    paths_.update(route, *island.mesh,
                  region_at(keeps_to_terrain ? island.stretches : island.landmasses, stop.cell),
                  stop, *actor.goal);
  }
  path.push_back(*actor.goal);
  return path;
}

void OverlayTracker::add_to(Snapshot& snapshot, const Scene& scene) {
  if (!overlays_.any()) return;
  const auto place_of = [&](UnitId id) {
    const auto found = std::ranges::lower_bound(snapshot.figures, id, {}, &UnitSprite::id);
    return found != snapshot.figures.end() && found->id == id ? found->position
                                                              : scene.actors[id].position;
  };
  // Whoever is out of the picture by less than this may still reach into it.
  const Box near = snapshot.view.world_box().grown(0.1F);
  for (const UnitSprite& figure : snapshot.figures) {
    const Actor& actor = scene.actors[figure.id];
    if (!actor.awake || !near.overlaps(box_around(figure.position, actor.vision))) continue;
    UnitOverlay& unit = snapshot.unit_overlays.emplace_back();
    static_cast<UnitSprite&>(unit) = figure;
    unit.state = actor.state;
    unit.vision = actor.vision;
    unit.range = actor.range;
    unit.slot = actor.slot;
    unit.forces = actor.forces;
    if (actor.target != kNone && actor.target != figure.id) {
      unit.target = place_of(actor.target);
      unit.heals = scene.actors[actor.target].team == actor.team;
    }
    if (overlays_.has(Overlay::paths)) unit.path = path_of(actor);
    for (const auto& [time, places] : footprints_) {
      const double age = (snapshot.time - time) / kTrailSeconds;
      if (age < 0 || age > 1 || figure.id >= places.size()) continue;
      unit.trail.push_back({places[figure.id], static_cast<float>(age)});
    }
  }
}

}  // namespace skerry
