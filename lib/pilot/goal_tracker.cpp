#include "pilot/goal_tracker.hpp"

#include "pilot/tactics.hpp"
#include "sim/queries.hpp"

namespace skerry {
namespace {

// An enemy who contests a wide zone may be out of sight of its centre, and has to be sought out.
Point2 place_to_take(const World& world, const Zone& zone) {
  const Unit& player = world.units[world.squad.player];
  Best nearest;
  for (const UnitId id : world.awake[Team::enemy]) {
    const Unit& enemy = world.units[id];
    if (!zone.contains(world.mesh(), enemy.cell)) continue;
    nearest.consider(0, distance_squared(player.position, enemy.position), id);
  }
  return nearest.id == kNone ? zone.center.position : world.units[nearest.id].position;
}

}  // namespace

bool GoalTracker::is_done(const World& world) const {
  if (goal_.group != kNone) return !world.groups[goal_.group].is_fielded();
  return goal_.zone != kNone && world.zones[goal_.zone].owner == Team::squad;
}

std::optional<Point2> GoalTracker::destination(const World& world, Navigator& navigator) {
  const bool outdated = is_done(world) || units_known_ != world.units.size();
  if (outdated) {
    units_known_ = world.units.size();
    goal_ = nearest_goal(world, navigator.paths()).value_or(SquadGoal{});
  }
  // Following a moving group from thought to thought would need a new path at every cell.
  if (outdated || world.tick >= next_look_) {
    next_look_ = next_half_second(world);
    place_.reset();
    if (goal_.group != kNone) place_ = whereabouts(world, world.groups[goal_.group]).position;
    if (goal_.zone != kNone) place_ = place_to_take(world, world.zones[goal_.zone]);
  }
  return place_;
}

}  // namespace skerry
