#include "sim/systems/goals.hpp"

#include "sim/queries.hpp"
#include "sim/systems/navigation.hpp"

namespace skerry {
namespace {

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

template <class Visit>
void for_each_goal(const World& world, Visit visit) {
  const Objective objective = world.settings().objective;
  const bool anything_goes = objective == Objective::clear && must_draw_out_target(world);
  for (GroupId id = 0; objective == Objective::clear && id < world.groups.size(); ++id) {
    const Group& group = world.groups[id];
    if (!group.is_fielded() || group.team != Team::enemy) continue;
    if (group.is_target || anything_goes) visit(SquadGoal{id, kNone, whereabouts(world, group)});
  }
  if (objective != Objective::capture && !anything_goes) return;
  for (ZoneId id = 0; id < world.zones.size(); ++id) {
    const Zone& zone = world.zones[id];
    if (zone.owner != Team::squad) visit(SquadGoal{kNone, id, zone.center});
  }
}

}  // namespace

void mark_if_target(World& world, GroupId id) {
  Group& group = world.groups[id];
  if (group.is_target || group.team != Team::enemy || group.roster->total() == 0) return;
  const auto& targets = world.rules->targets;
  group.is_target = targets.empty() || std::ranges::any_of(targets, [&](const GroupChoice& choice) {
                      return group.is_among(choice, id);
                    });
  if (group.is_target) ++world.targets_left;
}

// An ambush shows nobody to walk to, so the squad walks into it.
Spot whereabouts(const World& world, const Group& group) {
  if (group.is_hidden()) return group.home;
  const Point2 player = world.units[world.squad.player].position;
  Best nearest;
  for_each_living(world, group, [&](UnitId id) {
    nearest.consider(0, distance_squared(player, world.units[id].position), id);
  });
  return world.units[nearest.id].spot();
}

std::optional<SquadGoal> nearest_goal(const World& world, PathFinder& paths) {
  const Unit& player = world.units[world.squad.player];
  std::optional<SquadGoal> best;
  float closest = kInfinity;
  for_each_goal(world, [&](const SquadGoal& goal) {
    if (distance(player.position, goal.spot.position) >= closest) return;
    closest = distance(player.position, goal.spot.position);
    best = goal;
  });
  if (!best) return best;
  // The walk to the closest rules out most of the others without a search.
  best->walk = walk_length(world, paths, player, best->spot);
  for_each_goal(world, [&](SquadGoal goal) {
    goal.walk = walk_length(world, paths, player, goal.spot, best->walk);
    if (goal.walk < best->walk) best = goal;
  });
  return best;
}

}  // namespace skerry
