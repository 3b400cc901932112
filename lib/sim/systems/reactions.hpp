// Abilities that events set off. Each is decided at the event, and released in the next tick.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// `other` is the other party to the event, or none.
void set_off(World& world, UnitId id, AbilityTrigger trigger, UnitId other);

/// For the `death`, the `kill` and the `ally_death` of one who fell in this tick.
void set_off_by_death(World& world, const Unit& fallen);

/// What the last of a group summons as it falls comes at once, or the group would count as
/// defeated.
void hasten_last_summons(World& world);

void release_reactions(World& world);

}  // namespace skerry
