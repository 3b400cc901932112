// Keeps the crowd's columns true to the units.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Fills the crowd afresh from the awake units.
void gather(World& world);

// Each copies one part of a unit into the crowd, unless it has no place there.
void copy_motion(World& world, const Unit& unit);   ///< Position and velocity.
void copy_footing(World& world, const Unit& unit);  ///< Footing and speed.
void copy_goal(World& world, const Unit& unit);     ///< The intent's goal, and the post.
void copy_mind(World& world, const Unit& unit);     ///< The rest: health, state, target, timers.

/// Call after changing anything that `copy_mind` copies or a decision reads.
inline void reconsider(World& world, Unit& unit) {
  unit.premise = {};
  copy_mind(world, unit);
}

/// In the grid's order, units lie all over memory, and waiting for them would be most of a tick.
inline void prefetch_unit(const World& world, std::uint32_t place, std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  if (place >= world.crowd.size) return;
  const auto* unit = reinterpret_cast<const char*>(&world.units[world.crowd.unit_at(place)]);
  for (std::size_t at = 0; at < bytes; at += kCacheLine) __builtin_prefetch(unit + at);
}

}  // namespace skerry
