// The abilities and statuses that a role's own keys stand for. No rule knows those keys.
#pragma once

#include "sim/config/entries.hpp"

namespace skerry {

// The rulebook's tables start with these.
inline constexpr AbilityId kAttack = 0;
inline constexpr AbilityId kRegen = 1;  ///< It only takes the credit for what `regen` restores.
inline constexpr AbilityId kEnrage = 2;
inline constexpr AbilityId kRally = 3;
inline constexpr AbilityId kInnateAbilities = 4;
inline constexpr StatusId kEnraged = 0;
inline constexpr StatusId kRallied = 1;
inline constexpr StatusId kInnateStatuses = 2;

std::vector<AbilityEntry> innate_abilities();
std::vector<StatusEntry> innate_statuses();

/// What `raises` stands for.
AbilityEntry raising(RoleId risen);

/// Calls `visit(id)` for the auras that a role's numbers give it.
template <class Visit>
void for_each_innate_aura(const RoleStats& role, Visit visit) {
  if (role.enrage.below > 0) visit(kEnrage);
  if (role.rally_cohesion > 0) visit(kRally);
}

}  // namespace skerry
