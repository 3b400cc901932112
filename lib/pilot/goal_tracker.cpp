#include "pilot/goal_tracker.hpp"

#include "sim/queries.hpp"

namespace skerry {
namespace {

// An ambush shows nobody to walk to, so the pilot walks into it.
Point2 whereabouts(const World& world, const Group& group) {
  if (group.is_hidden()) return group.home.position;
  const Point2 player = world.units[world.squad.player].position;
  Best nearest;
  for_each_living(world, group, [&](UnitId id) {
    nearest.consider(0, distance_squared(player, world.units[id].position), id);
  });
  return world.units[nearest.id].position;
}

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

// True if no target is on the field, and one waits for a trigger that the squad must set off.
bool must_draw_out_target(const World& world) {
  if (std::ranges::any_of(world.groups,
                          [](const Group& g) { return g.is_target && g.is_fielded(); })) {
    return false;
  }
  return std::ranges::any_of(world.waiting_triggers, [&](std::uint32_t index) {
    const Trigger& trigger = world.rules->triggers[index];
    return trigger.tick == 0 && trigger.spawn != kNone && world.groups[trigger.spawn].is_target;
  });
}

struct Option {
  Point2 place;
  GroupId group = kNone;
  ZoneId zone = kNone;
};

template <class Visit>
void for_each_goal(const World& world, Visit visit) {
  const Objective objective = world.settings().objective;
  const bool anything_goes = objective == Objective::clear && must_draw_out_target(world);
  for (GroupId id = 0; objective == Objective::clear && id < world.groups.size(); ++id) {
    const Group& group = world.groups[id];
    if (!group.is_fielded() || group.team != Team::enemy) continue;
    if (group.is_target || anything_goes) visit(Option{whereabouts(world, group), id, kNone});
  }
  if (objective != Objective::capture && !anything_goes) return;
  for (ZoneId id = 0; id < world.zones.size(); ++id) {
    const Zone& zone = world.zones[id];
    if (zone.owner != Team::squad) visit(Option{zone.center.position, kNone, id});
  }
}

}  // namespace

bool GoalTracker::is_done(const World& world) const {
  if (group_ != kNone) return !world.groups[group_].is_fielded();
  return zone_ != kNone && world.zones[zone_].owner == Team::squad;
}

void GoalTracker::choose(const World& world, Navigator& navigator) {
  const Point2 player = world.units[world.squad.player].position;
  units_known_ = world.units.size();
  // If nothing can be reached, the shore nearest to it may still be within an archer's range.
  Option best;
  float closest = kInfinity;
  for_each_goal(world, [&](const Option& goal) {
    if (distance(player, goal.place) >= closest) return;
    closest = distance(player, goal.place);
    best = goal;
  });
  // The walk to the closest rules out most of the others without a search.
  float shortest = closest < kInfinity ? navigator.walk_to(world, best.place, kInfinity) : 0;
  for_each_goal(world, [&](const Option& goal) {
    const float walk = navigator.walk_to(world, goal.place, shortest);
    if (walk >= shortest) return;
    shortest = walk;
    best = goal;
  });
  group_ = best.group;
  zone_ = best.zone;
}

std::optional<Point2> GoalTracker::destination(const World& world, Navigator& navigator) {
  const bool outdated = is_done(world) || units_known_ != world.units.size();
  if (outdated) choose(world, navigator);
  // Following a moving group from tick to tick would need a new path at every cell.
  if (outdated || world.tick >= next_look_) {
    next_look_ = world.tick + (world.settings().tick_rate + 1) / 2;
    place_.reset();
    if (group_ != kNone) place_ = whereabouts(world, world.groups[group_]);
    if (zone_ != kNone) place_ = place_to_take(world, world.zones[zone_]);
  }
  return place_;
}

}  // namespace skerry
