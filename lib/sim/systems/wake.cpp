// Camps wake when an opponent comes near or hits them, and sleep when they are home and alone.
#include "sim/footing.hpp"
#include "sim/queries.hpp"
#include "sim/systems/orders.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// An opponent within `radius` of the group's home, or none. It measures only when the odometer
// says that someone could have come that near.
UnitId find_intruder(const World& world, Group& group, float radius) {
  radius += world.tolerance;
  if (group.nearest_mark - world.watch.odometer > radius) return kNone;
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
  group.nearest_mark = gap + world.watch.odometer - world.tolerance;
  return gap <= radius ? nearest.id : kNone;
}

void rouse(World& world, GroupId id) {
  Group& group = world.groups[id];
  group.status = Group::Status::awake;
  world.crowd.stale = true;
  world.awake_groups.push_back(id);
  group.away_in = world.tick;
  const float slept =
      static_cast<float>(world.tick - group.asleep_since) * world.rules->tick_seconds;
  for_each_living(world, group, [&](UnitId member) {
    Unit& unit = world.units[member];
    unit.awake = true;
    unit.premise = {};
    unit.stamina = saturate(unit.stamina + slept * world.settings().terrain.stamina_recovery);
    update_speed(world, unit);
    world.awake[group.team].push_back(member);
  });
  world.emit({.type = EventType::wake, .position = group.home.position, .name = group.name});
}

[[gnu::noinline]] void check_sleepers(World& world) {
  SleepTracker& watch = world.watch;
  watch.next_check = kInfinity;
  for (const Team team : kTeams) {
    watch.sleeper_marks[team] = kInfinity;
    const std::size_t woken = std::erase_if(world.sleeping_groups[team], [&](GroupId id) {
      Group& group = world.groups[id];
      group.intruder = find_intruder(world, group, group.activation_radius);
      if (group.intruder != kNone || world.tick <= group.alert_until) {
        rouse(world, id);
        return true;
      }
      watch.next_check = std::min(watch.next_check,
                                  group.nearest_mark - group.activation_radius - world.tolerance);
      watch.sleeper_marks[team] =
          std::min(watch.sleeper_marks[team], group.nearest_mark - group.extent);
      return false;
    });
    if (woken > 0) std::ranges::sort(world.awake[team]);
  }
}

void keep_watch(const World& world, Group& group) {
  const float radius = std::max(group.activation_radius, group.leash);
  if (group.intruder != kNone) {
    const Unit& last = world.units[group.intruder];
    if (last.alive() && distance_squared(last.position, group.home.position) <= square(radius)) {
      return;
    }
  }
  group.intruder = find_intruder(world, group, radius);
}

// The members of a crowded camp jostle for their posts and never stand still, so it does not wait
// long for that.
bool has_settled(const World& world, Group& group) {
  constexpr Tick kSecondsToSettle = 2;
  bool home = group.intruder == kNone && world.tick > group.alert_until;
  bool still = true;
  if (home) {
    for_each_living(world, group, [&](UnitId id) {
      const Unit& unit = world.units[id];
      home = home && unit.state != State::cast && is_at_post(world, unit);
      still = still && length_squared(unit.velocity) <= square(unit.speed / 8);
    });
  }
  if (!home) group.away_in = world.tick;
  return home &&
         (still || world.tick - group.away_in >= kSecondsToSettle * world.settings().tick_rate);
}

void fall_asleep(World& world, GroupId id) {
  Group& group = world.groups[id];
  for_each_living(world, group, [&](UnitId member) {
    Unit& unit = world.units[member];
    unit.velocity = {};
    unit.nearest = unit.target = kNone;
    unit.returning = unit.healing = false;
    set_state(world, unit, State::idle);
  });
  put_to_sleep(world, id);
  std::erase_if(world.awake[group.team], [&](UnitId unit) { return !world.units[unit].awake; });
  world.emit({.type = EventType::sleep, .position = group.home.position, .name = group.name});
}

[[gnu::noinline]] void check_the_awake(World& world) {
  std::erase_if(world.awake_groups, [&](GroupId id) {
    Group& group = world.groups[id];
    if (group.seeks_when_alert() && world.tick == group.alert_until + 1) {
      reconsider_all(world, group);
    }
    if (!group.can_sleep()) return false;
    keep_watch(world, group);
    if (!has_settled(world, group)) return false;
    fall_asleep(world, id);
    return true;
  });
}

}  // namespace

void put_to_sleep(World& world, GroupId id) {
  Group& group = world.groups[id];
  group.status = Group::Status::asleep;
  world.crowd.stale = true;
  group.asleep_since = world.tick;
  group.extent = 0;
  for_each_living(world, group, [&](UnitId member) {
    Unit& unit = world.units[member];
    unit.awake = false;
    const float reach = distance(unit.position, group.home.position) + unit.radius;
    group.extent = std::max(group.extent, reach + world.tolerance);
  });
  world.sleeping_groups[group.team].push_back(id);
  world.watch.next_check = 0;
  for (Projectile& projectile : world.projectiles) projectile.near_sleepers = true;
}

void wake(World& world) {
  if (!world.awake_groups.empty()) check_the_awake(world);
  if (world.watch.odometer >= world.watch.next_check) check_sleepers(world);
  world.unit_steps += world.awake[Team::squad].size() + world.awake[Team::enemy].size();
}

}  // namespace skerry
