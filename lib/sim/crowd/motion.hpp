#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Works out the unit's stats and speed again, after its cell, role or rage has changed.
void update_stats(World& world, Unit& unit);

/// Puts the unit somewhere else, and returns how far that is. The caller must note the drift.
float relocate(World& world, Unit& unit, Spot spot);

/// Loosens every bound on a distance, now that anyone may have moved so far.
void note_drift(World& world, float farthest);

}  // namespace skerry
