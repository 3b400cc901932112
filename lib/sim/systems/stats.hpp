// What the ground under a unit does to it.
#pragma once

#include "sim/world.hpp"

namespace skerry {

inline bool is_on_territory(const World& world, const Group& group, const Unit& unit) {
  const std::vector<RegionId>& stretches = world.island->stretches.of_cell;
  return stretches[unit.cell] == stretches[group.home.cell];
}

/// Where the unit may walk: its landmass, or anywhere if water does not block. A territory keeps to
/// its own stretch unless it is alert.
inline Walkable walkable_for(const World& world, const Unit& unit) {
  if (unit.duty == Duty::territory && !world.is_alert(unit) &&
      is_on_territory(world, world.groups[unit.group], unit)) {
    return region_at(world.island->stretches, unit.cell);
  }
  if (!world.settings().terrain.water_blocks) return {};
  return landmass_at(*world.island, unit.cell);
}

EffectiveStats stats_of(const World& world, const Unit& unit);

/// That of its stats, less what rivers and tiredness take.
float speed_of(const World& world, const Unit& unit, bool wades);

float stamina_after_step(const World& world, const Unit& unit);

}  // namespace skerry
