// Keeps the crowd's columns true to the units.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Fills the crowd afresh if someone has come or gone, or the grid has grown too loose.
void gather(World& world);

/// Takes out one who has fallen, and who is no longer in `World::awake`.
void vacate(World& world, const Unit& unit);

// Each copies one part of a unit into the crowd, unless it has no place there.
void copy_role(World& world, const Unit& unit);
void copy_motion(World& world, const Unit& unit);  ///< Position and velocity.
void copy_footing(World& world, const Unit& unit);
void copy_speed(World& world, const Unit& unit);  ///< Speed and stamina.
void copy_goal(World& world, const Unit& unit);   ///< The intent's goal, and the post.
void copy_mind(World& world, const Unit& unit);   ///< The rest: health, state, target, timers.

/// Call after changing anything that `copy_mind` copies or a decision reads.
inline void reconsider(World& world, Unit& unit) {
  unit.premise = {};
  copy_mind(world, unit);
}

/// In the grid's order, units lie all over memory, and waiting for them would be most of a tick.
inline void prefetch(const Unit& unit) {
  constexpr std::size_t kCacheLine = 64;
  const auto* bytes = reinterpret_cast<const char*>(&unit);
  for (std::size_t at = 0; at < sizeof(Unit); at += kCacheLine) __builtin_prefetch(bytes + at);
}

/// Calls `visit(unit)` for those at some places. It fetches each, and its nearest opponent, ahead.
template <class Visit>
void for_each_at(World& world, std::span<const std::int32_t> places, Visit visit) {
  constexpr std::size_t kAhead = 6;
  const Crowd& crowd = world.crowd;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (i + kAhead < places.size()) {
      const auto place = static_cast<std::size_t>(places[i + kAhead]);
      prefetch(world.units[crowd.unit_at(place)]);
      __builtin_prefetch(&world.units[static_cast<UnitId>(std::max(crowd.nearest[place], 0))]);
    }
    visit(world.units[crowd.unit_at(static_cast<std::size_t>(places[i]))]);
  }
}

}  // namespace skerry
