// Statuses come and go here, whether they are applied or held by an aura.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Adds a stack of a status, unless the bearer is immune. It counts once `restack` has been called.
/// Null if it is immune.
ActiveStatus* grant_status(World& world, const Unit& bearer, StatusId status, GrantKind kind,
                           const Unit& giver, const AbilityRow& ability);

/// Makes a status what its grants come to, from a moment on. Returns whether that has changed it.
bool restack(World& world, ActiveStatus& active, Microticks from);

/// Ends the stacks that were applied, with this tick. An aura may still hold the status.
void end_applied(World& world, ActiveStatus& active);

void announce_status(World& world, const ActiveStatus& active);

/// Call when something has changed that the `if` of a unit's auras may test.
inline void review_auras(World& world, UnitId id) {
  if (world.triggers_held.has(AbilityTrigger::always) && world.slots.has_any(id)) {
    world.scratch.reviews.push_back(id);
  }
}

/// Turns a unit's auras on and off. Those with a radius reach others at the next *auras*.
void switch_auras(World& world, const Unit& owner, Microticks from);

/// Has auras with a radius looked at in the next tick, unless the battle is too large for that.
void hasten_auras(World& world);

/// Does the reviews and refits that are waiting.
void settle_statuses(World& world, Microticks from);

}  // namespace skerry
