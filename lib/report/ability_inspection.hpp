#pragma once

#include "os/json.hpp"
#include "sim/world.hpp"

namespace skerry {

/// The abilities that a unit holds, in order of priority, each with why it is not being used.
Json abilities_json(const World& world, UnitId id);

}  // namespace skerry
