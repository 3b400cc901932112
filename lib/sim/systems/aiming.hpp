// Whether an ability can be used, and on whom. Units, pilots and `--inspect` all ask these, which
// are good at any time.
#pragma once

#include "sim/ability_queries.hpp"

namespace skerry {

/// What keeps a unit from using an ability, whoever the target.
enum class Hindrance : std::uint8_t { none, used_up, unseen, cooldown, blocked, mana, condition };

Hindrance hindrance_to(const World& world, const AbilitySlot& slot, const AbilityRow& ability,
                       Microticks moment);

/// The key in `if` that fails on the ability's owner; empty if none does.
std::string_view failed_condition(const World& world, const Unit& owner, const AbilityRow& ability);

bool meets_target_conditions(const World& world, const Unit& target, const AbilityRow& ability);

/// Sums of mana round, and three costs of 0.1 must still fit in 0.3.
inline bool can_pay(const World& world, const Unit& unit, double cost, Microticks moment) {
  return cost == 0 || mana_of(world, unit, moment) >= cost * (1 - 1e-9);
}

inline bool takes_in(Affects affects, const Unit& owner, Team team) {
  return affects == Affects::all || (affects == Affects::allies) == (team == owner.team);
}

inline bool takes_in(const AbilityStats& ability, const Unit& owner, const Unit& unit) {
  return takes_in(ability.affected(), owner, unit.team) &&
         (ability.include_self || &unit != &owner);
}

/// Calls `visit(unit)` for each whom an ability's area round a point takes in, hidden ones too.
template <class Visit>
void for_each_in_area(const World& world, const Unit& owner, const AbilityStats& ability,
                      Point2 center, Visit visit) {
  for (const Team team : kTeams) {
    if (!takes_in(ability.affected(), owner, team)) continue;
    for_each_found_alive(world, team, {center, ability.radius + world.tolerance},
                         [&](const Unit& unit, float /*squared*/) {
                           if (ability.include_self || &unit != &owner) visit(unit);
                         });
  }
}

enum class Waste : std::uint8_t { avoided, allowed };

/// Whether the unit will do as the target, at any distance.
bool suits(const World& world, const Unit& owner, const AbilityRow& ability, const Unit& target,
           Waste waste);

/// The best target in range; or none.
UnitId find_aim(const World& world, const Unit& owner, const AbilityRow& ability, Waste waste);

/// The same, but it settles for a target on whom the ability is wasted.
UnitId find_any_aim(const World& world, const Unit& owner, const AbilityRow& ability);

/// The target of a `then`, whose parent had a target; or none.
UnitId find_follow_up_aim(const World& world, const Unit& owner, const AbilityRow& ability,
                          UnitId parents_target);

struct Approach {
  UnitId target = kNone;
  float range = 0;
};

/// For an ability with no target in range: one in sight that is worth walking to, if any.
Approach find_approach(const World& world, const Unit& owner, const AbilityRow& ability);

/// Has others who bring the same help or control in this tick look for another target first.
void claim_target(World& world, const AbilityRow& ability, UnitId target);

}  // namespace skerry
