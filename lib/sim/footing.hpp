// What the ground under a unit does to it.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Where the unit may walk: its landmass, its territory, or anywhere if water does not block.
inline Walkable walkable_for(const World& world, const Unit& unit) {
  if (unit.duty == Duty::territory) return region_at(world.island->stretches, unit.cell);
  if (!world.settings().terrain.water_blocks) return {};
  return region_at(world.island->landmasses, unit.cell);
}

/// Call when the unit's cell, role or rage has changed.
void update_stats(World& world, Unit& unit);

/// Call when its stamina has changed, or it has moved near a river.
void update_speed(World& world, Unit& unit);

/// Puts the unit somewhere else, and returns how far that is.
float relocate(World& world, Unit& unit, Spot spot);

}  // namespace skerry
