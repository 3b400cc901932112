// The only ways in which a rule changes a unit. Each keeps true all that is derived from it: its
// stats, the lists of the awake, the crowd's columns, and the bounds on distances. `validate`
// checks that in tests.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Adds a unit, awake, whose body, role row and cell are filled in.
UnitId add_unit(World& world, const Unit& unit, const UnitTotals& totals);

/// Takes the dead, given in order of id, off the lists of the living.
void remove_units(World& world, std::span<const UnitId> fallen);

void put_to_sleep(World& world, GroupId id);
void wake_up(World& world, std::span<const GroupId> ids);

/// Moves it at once, however far.
void teleport(World& world, const Unit& unit, Spot spot);

/// The same for many, given in order of id, who each go straight until a shore stops them. With
/// `walks`, that counts towards their `distance`.
void teleport_all(World& world, std::span<const Shove> shoves, bool walks);

/// At 0 it is dead, and must be given to `remove_units` before the tick ends.
void set_hp(World& world, const Unit& unit, double hp);

void set_stamina(World& world, const Unit& unit, float stamina);
void set_duty(World& world, const Unit& unit, Duty duty);

/// For `change_mind` alone.
void finish_change(World& world, const Unit& unit, State state_before, const Intent& intent_before);

/// Calls `change(mind)` with the unit's own mind, to write to. A new state is an event, and
/// one who starts to cast stops dead.
template <class Change>
void change_mind(World& world, const Unit& unit, Change change) {
  const State state = unit.state;
  const Intent intent = unit.intent;
  change(static_cast<Mind&>(world.units.writable()[world.id_of(unit)]));
  finish_change(world, unit, state, intent);
}

/// It thinks at the next *decide*, whatever its clock says.
void think_soon(World& world, const Unit& unit);

/// Gives it a row of `World::roles`, or its own again after a change. It keeps its share of health.
void set_profile(World& world, const Unit& unit, std::uint32_t row);

/// Empties a world, apart from the room in its buffers.
void clear_world(World& world);

/// So that waking, dying and arriving allocate nothing.
void reserve_units(World& world, std::size_t count);

}  // namespace skerry
