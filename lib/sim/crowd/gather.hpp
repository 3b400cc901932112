// Keeps the crowd's columns true to the units.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Fills the crowd afresh if someone has come or gone, or the grid has grown too loose.
void gather(World& world);

/// Takes out one who has fallen, and who is no longer in `World::awake`.
void vacate(World& world, const Unit& unit);

// Each copies one part of a unit into the crowd, unless it has no place there.
void copy_motion(World& world, const Unit& unit);                ///< Position and velocity.
void copy_speed(World& world, const Unit& unit, float to_bank);  ///< And stamina.
void copy_stats(World& world, const Unit& unit);  ///< Its role's numbers, its stats and its cell.
void copy_health(World& world, const Unit& unit);
void copy_clock(World& world, const Unit& unit);  ///< When it next thinks.
void copy_mind(World& world, const Unit& unit);

/// In the grid's order, units lie all over memory, and waiting for them would be most of a tick.
template <class Record>
void prefetch(const Record& record) {
  constexpr std::size_t kCacheLine = 64;
  const auto* bytes = reinterpret_cast<const char*>(&record);
  for (std::size_t at = 0; at < sizeof(Record); at += kCacheLine) __builtin_prefetch(bytes + at);
}

}  // namespace skerry
