// Each returns what is wrong, or nothing.
#pragma once

#include <string>

#include "sim/world.hpp"

namespace skerry {

/// Everyone awake is on the map, on land, and has finite numbers.
std::string fault_in_units(const World& world);

/// Hit points agree with the damage and healing counted, for units that started in full health.
std::string fault_in_books(const World& world);

}  // namespace skerry
