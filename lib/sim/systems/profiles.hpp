// Works out what perks, the command and statuses make of each unit's role and abilities.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Call when a unit has arrived, or its statuses have changed.
void refit(World& world, const Unit& unit);

/// The unit's slot for an ability, which is added if it has none. That may move all the others.
AbilitySlot& slot_for(World& world, UnitId id, AbilityId ability);

inline AbilityTotals& totals_for(World& world, UnitId id, AbilityId ability) {
  return ability == kAttack ? world.totals[id].by_attack : slot_for(world, id, ability).totals;
}

/// A role's number for a tag or a type.
inline double column_of(const World& world, const Unit& unit, std::size_t column) {
  return world.role_columns[unit.role_row * world.rules->columns.size() + column];
}

/// Settles what it has regained up to a moment, and takes off a cost.
void spend_mana(World& world, const Unit& unit, double cost, Microticks moment);

}  // namespace skerry
