// What an ability does to those whom it reaches. A new kind of effect is a field of the ability,
// and a row of the table in effects.cpp.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Whether it has any effect on a unit but damage and healing.
bool lands_effects(const AbilityRow& ability);

inline bool affects_anyone(const AbilityRow& ability) {
  return ability.damage > 0 || ability.heal > 0 || lands_effects(ability);
}

inline bool only_jumps(const AbilityRow& ability) {
  return !affects_anyone(ability) && ability.entry->summon.empty() &&
         ability.entry->then == kNone && !ability.is_lasting();
}

/// Whether it deals damage, at once or through a status.
bool hurts(const World& world, const AbilityRow& ability);

/// Whether reaching this unit would change anything.
bool is_of_use(const World& world, const AbilityRow& ability, const Unit& owner, const Unit& unit);

enum class EffectStage : std::uint8_t { before_hits, after_hits };

/// Applies the effects of one stage for all of this tick's landings.
void land_effects(World& world, EffectStage stage);

/// Carries out the jumps or the pushes that are waiting, all at once.
void carry_out_shoves(World& world, bool are_jumps);

/// A step along the line from `origin` through a unit. Towards it, the unit stops on contact.
Vec2 step_from(const World& world, const Unit& unit, Point2 origin, float contact, float distance);

}  // namespace skerry
