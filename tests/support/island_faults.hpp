// What must hold of every generated island. It is optimised, since it sees ten thousand of them.
#pragma once

#include <string>

#include "island/island.hpp"

namespace skerry {

/// Empty if there is none. The camps must have the default settings.
std::string fault_in(const Island& island);

struct IslandAreas {
  double land = 0;
  double swamp = 0;
  double high_ground = 0;  ///< Above 0.8.
  std::array<double, kTerrainNames.size()> within_reach{};
};
IslandAreas measure_areas(const Island& island);

}  // namespace skerry
