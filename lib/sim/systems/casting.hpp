// One use of an ability, from its start to its release. An attack is such a use too.
#pragma once

#include "sim/ability_queries.hpp"

namespace skerry {

/// Releases it, or starts to cast it, at an exact moment. The target may be none.
void begin_use(World& world, const Unit& owner, const AbilityRow& ability, UnitId target,
               Microticks moment);

void announce_lost_cast(World& world, const Unit& owner);

/// For one whose cast is over.
void finish_cast(World& world, const Unit& owner);

/// Sends out an ability that is paid for. Its owner may be dead by now.
void release(World& world, const Unit& owner, const AbilityRow& ability, UnitId target,
             Microticks at, bool is_reaction);

/// Makes the jumps and uses the `then`s of all that has been released.
void finish_releases(World& world);

/// Rolls an ability's `chance`, from a stream of its own.
bool wins_roll(const World& world, AbilitySlot& slot, const AbilityRow& ability);

/// Counts a use, and starts the cooldown.
void note_use(World& world, AbilitySlot& slot, const AbilityRow& ability);

void announce_use(World& world, const Unit& owner, const AbilityRow& ability, UnitId target);

}  // namespace skerry
