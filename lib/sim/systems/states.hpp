#pragma once

#include "sim/queries.hpp"

namespace skerry {

/// Sets the mind's state, once it has its target and its destination. It takes a more urgent state
/// at once, and a calmer one only after half a second without cause for its own.
void update_state(const World& world, const Unit& unit, Mind& mind, const Senses& senses,
                  bool retreats);

}  // namespace skerry
