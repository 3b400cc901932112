// The steering behaviours. A thought blends most of them into an intent; in each tick, the kernel
// of *steer* adds separation and the pull of the destination, and calls back for the shore.
#pragma once

#include "sim/queries.hpp"

namespace skerry {

constexpr Force force_of(Purpose purpose) {
  if (purpose == Purpose::retreat) return Force::retreat;
  return purpose == Purpose::attack ? Force::attack : Force::follow;
}

enum class Manner : std::uint8_t {
  usual,
  headlong,     ///< It minds neither opponents nor its slot.
  approaching,  ///< The same, on its way into the range of an ability.
};

/// Fills in the rest of the intent, once it has its state and destination. It may bring the next
/// thought forward.
void plan_steering(World& world, const Unit& unit, Mind& mind, Manner manner);

/// What a unit in a cell by the water wishes instead.
Vec2 mind_the_shore(World& world, const Unit& unit, Vec2 wish, bool arriving);

}  // namespace skerry
