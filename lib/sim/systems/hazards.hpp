#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Whether the unit would be hurt if it stood there.
bool threatens(const World& world, const GroundArea& area, const Unit& unit);

/// Changes a destination so that the unit leaves ground that would hurt it, walks round such
/// ground, or waits at its edge. Returns whether it has. It is good at any time.
bool keep_off_hazards(const World& world, const Unit& unit, Destination& destination);

}  // namespace skerry
