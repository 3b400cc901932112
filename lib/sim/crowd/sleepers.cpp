// Who is near a group's home. See `SleepTracker`.
#include "sim/queries.hpp"

namespace skerry {
namespace {

[[gnu::noinline]] void check_sleepers(World& world) {
  SleepTracker& tracker = world.sleepers;
  tracker.next_check = kInfinity;
  for (const Team team : kTeams) {
    tracker.sleeper_marks[team] = kInfinity;
    for (const GroupId id : world.sleeping_groups[team]) {
      Group& group = world.groups[id];
      if (find_intruder(world, group, group.activation_radius) != kNone ||
          world.tick <= group.alert.until) {
        world.scratch.groups.push_back(id);
        continue;
      }
      tracker.next_check = std::min(tracker.next_check,
                                    group.nearest_mark - group.activation_radius - world.tolerance);
      tracker.sleeper_marks[team] =
          std::min(tracker.sleeper_marks[team], group.nearest_mark - group.extent);
    }
  }
}

}  // namespace

// It measures only when the odometer says that someone could have come that near.
UnitId find_intruder(const World& world, Group& group, float radius) {
  radius += world.tolerance;
  if (group.nearest_mark - world.sleepers.odometer > radius) return kNone;
  Best nearest;
  const auto consider = [&](UnitId id) {
    nearest.consider(0, distance_squared(group.home.position, world.units[id].position), id);
  };
  const Team opponents = opponent_of(group.team);
  for (const UnitId id : world.awake[opponents]) consider(id);
  for (const GroupId id : world.sleeping_groups[opponents]) {
    for_each_living(world, world.groups[id], consider);
  }
  const float gap = std::sqrt(nearest.squared_distance);
  group.nearest_mark = std::min(gap, beyond_map(world)) + world.sleepers.odometer - world.tolerance;
  return gap <= radius ? nearest.id : kNone;
}

std::span<const GroupId> find_disturbed_sleepers(World& world) {
  world.scratch.groups.clear();
  if (world.sleepers.odometer >= world.sleepers.next_check) check_sleepers(world);
  return world.scratch.groups;
}

}  // namespace skerry
