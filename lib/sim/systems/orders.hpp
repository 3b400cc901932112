// Where a unit's duty and its group's tactic send it.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Whom it has been told to attack, if anyone.
UnitId ordered_target(const World& world, const Unit& unit);

/// Whether the opponent stands where a camp's leash keeps the unit from hitting it.
bool is_beyond_leash(const World& world, const Unit& unit, const Unit& opponent);

// These two write to the mind's own destination: copying one costs more than working it out.

/// Sends it after an opponent, unless its duty forbids the chase.
bool chase(const World& world, const Unit& unit, const Unit& opponent, Destination& destination);

/// Sends it to attack or heal another.
void close_on(const World& world, const Unit& unit, const Unit& other, Destination& destination);

/// Where it belongs when it is after nobody.
Destination station_of(const World& world, const Unit& unit);

bool is_at_post(const World& world, const Unit& unit);

}  // namespace skerry
