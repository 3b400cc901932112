// How well a fight is going, for a pilot that looks ahead.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// About how many hit points it deals or restores in a second.
double output_of(const World& world, const Unit& unit);

/// The higher, the better for the squad. `trial` was played on from `start`, up to a tick at most.
double outlook_of(const World& trial, const World& start, Tick last);

}  // namespace skerry
