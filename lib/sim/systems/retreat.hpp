// When a unit leaves a fight, and where it goes.
#pragma once

#include "sim/systems/targeting.hpp"

namespace skerry {

/// Whether the opponent is going for the unit and is about to have it in range, or has it within
/// reach of a slam.
bool is_hunting(const World& world, const Unit& opponent, const Unit& unit);

/// Whether the opponent is taken up with someone else, so that a hurt unit can risk a blow at it.
bool is_busy(const World& world, const Unit& opponent, const Unit& unit);

/// The way straight out of an opponent's range, as far as the ground allows.
Destination flee_from(const World& world, const Unit& unit, const Unit& threat);

/// Whether it is hurt, or wary, with an opponent in sight.
bool may_retreat(const World& world, const Unit& unit);

/// For one who may: sends it back, unless it does better to stay. `quarry` is whom it would fight.
bool plan_retreat(World& world, const Unit& unit, Mind& mind, const Prospect& quarry);

/// One who shoots at the unit or its group from where the unit cannot answer; or none.
UnitId find_sniper(World& world, const Unit& unit);

}  // namespace skerry
