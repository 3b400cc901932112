// Camps wake when an opponent comes near or hits them, and sleep when they are home and alone.
#include "sim/systems/orders.hpp"
#include "sim/systems/statuses.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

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

[[gnu::noinline]] void rouse(World& world, std::span<const GroupId> ids) {
  wake_up(world, ids);
  for (const GroupId id : ids) {
    Group& group = world.groups[id];
    group.away_in = world.tick;
    keep_watch(world, group);
    const float slept =
        static_cast<float>(world.tick - group.asleep_since) * world.rules->tick_seconds;
    const float recovered = slept * world.settings().terrain.stamina_recovery;
    for_each_living(world, group, [&](UnitId member) {
      set_stamina(world, world.units[member], saturate(world.units[member].stamina + recovered));
    });
    world.emit({.type = EventType::wake, .position = group.home.position, .name = group.name});
  }
}

// The members of a crowded camp jostle for their posts and never stand still, so it does not wait
// long for that.
bool has_settled(const World& world, Group& group) {
  constexpr Tick kSecondsToSettle = 2;
  bool home = group.intruder == kNone && world.tick > group.alert.until;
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
  const Group& group = world.groups[id];
  for_each_living(world, group, [&](UnitId member) {
    change_mind(world, world.units[member], [](Mind& mind) {
      mind = {.ready_at = mind.ready_at,
              .post = mind.post,
              .slot = mind.slot,
              .intent = {},
              .route = {}};
    });
    review_auras(world, member);
  });
  put_to_sleep(world, id);
  world.emit({.type = EventType::sleep, .position = group.home.position, .name = group.name});
}

[[gnu::noinline]] void check_the_awake(World& world) {
  for (std::size_t index = 0; index < world.awake_groups.size();) {
    const GroupId id = world.awake_groups[index];
    Group& group = world.groups[id];
    if (group.can_sleep()) keep_watch(world, group);
    if (group.can_sleep() && has_settled(world, group)) {
      fall_asleep(world, id);  // Which takes it off the list.
    } else {
      ++index;
    }
  }
}

}  // namespace

void wake(World& world) {
  if (!world.awake_groups.empty()) check_the_awake(world);
  if (const auto disturbed = find_disturbed_sleepers(world); !disturbed.empty()) {
    rouse(world, disturbed);
  }
  world.unit_steps += world.awake[Team::squad].size() + world.awake[Team::enemy].size();
}

}  // namespace skerry
