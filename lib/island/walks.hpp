// How an island is to walk: its distances, its tour of the camps, and its narrow places.
#pragma once

#include "island/island.hpp"

namespace skerry {

/// By cell, the length of the walk from site to site; infinite where there is none.
std::vector<float> walking_distances(const Island& island, CellId origin);

/// The walk from the start that always goes on to the nearest camp left, as the autopilots do.
struct Tour {
  double length = 0;
  int river_crossings = 0;
};
Tour tour_camps(const Island& island);

inline constexpr float kChokepointWidth = 0.06F;
inline constexpr float kOpenGroundWidth = 0.1F;

/// Within reach of the start, the narrowest cell of each neck of land that is narrower than
/// `kChokepointWidth`, and yet the widest way between two pieces of open ground.
std::vector<CellId> find_chokepoints(const Island& island);

}  // namespace skerry
