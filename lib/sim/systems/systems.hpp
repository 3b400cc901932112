// The systems of a tick, in order.
#pragma once

#include "sim/crowd/gather.hpp"
#include "sim/queries.hpp"

namespace skerry {

void apply_input(World& world, const PlayerInput& input);
void wake(World& world);
void give_orders(World& world);  ///< Where the formation and each group want their members.
void sense(World& world);
void decide(World& world);
void steer(World& world);
void move(World& world);
void collide(World& world);
void attack(World& world);
void fly_projectiles(World& world);
void resolve(World& world);
void spawn_and_compact(World& world);
void judge_objective(World& world);

// `step` is `begin_tick` and then each of these. The benchmark and some tests look in between.
struct System {
  std::string_view name;
  void (*run)(World&);
};
inline constexpr std::size_t kSystemCount = 12;
extern const std::array<System, kSystemCount> kSystems;
void begin_tick(World& world, const PlayerInput& input);

/// Fires each waiting trigger whose condition holds, in order of name.
void fire_triggers(World& world);

/// Makes sleepers of a group's members. The caller takes them off the lists of the awake.
void put_to_sleep(World& world, GroupId id);

inline void reconsider_all(World& world, const Group& group) {
  for_each_living(world, group, [&](UnitId id) { reconsider(world, world.units[id]); });
}

inline UnitId id_of(const World& world, const Unit& unit) {
  return static_cast<UnitId>(&unit - world.units.data());
}

inline void set_state(World& world, Unit& unit, State state) {
  if (unit.state == state) return;
  unit.state = state;
  world.emit({.type = EventType::state, .unit = id_of(world, unit), .name = name_of(state)});
}

}  // namespace skerry
