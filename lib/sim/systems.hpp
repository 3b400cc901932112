// The systems of a tick, in order.
#pragma once

#include "sim/world.hpp"

namespace skerry {

void apply_input(World& world, const PlayerInput& input);
void wake(World& world);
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

/// Fires each waiting trigger whose condition holds, in order of name.
void fire_triggers(World& world);

/// Makes sleepers of a group's members. The caller takes them off the lists of the awake.
void put_to_sleep(World& world, GroupId id);

/// Calls `visit(unit, crowd, place)` for every awake unit, in the crowds' order.
template <class Visit>
void for_each_in_crowds(World& world, Visit visit) {
  for (Crowd& crowd : world.scratch.crowds.values) {
    for (std::uint32_t place = 0; place < crowd.size; ++place) {
      crowd.prefetch_ahead(world.units, place);
      visit(world.units[crowd.unit_at(place)], crowd, place);
    }
  }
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
