// Turning a scenario's places into spots on one island.
#pragma once

#include "island/island.hpp"
#include "sim/config/settings.hpp"
#include "sim/group.hpp"

namespace skerry {

/// The point itself if it is on land, and otherwise the nearest land that a cell connects to.
Spot place_on_land(const Island& island, Point2 point, CellId connected_to);

struct Placement {
  Spot spot;
  bool misplaced = false;  ///< The island has none of the terrain within reach.
};

/// A site deep inside the largest stretch of a terrain that the player can reach, and at least
/// `keep_off` from the player if it can be. `key` picks among the good ones, so that two groups
/// seldom share a spot.
Placement place_in_terrain(const Island& island, Terrain terrain, std::uint64_t key, Spot player,
                           float keep_off);

/// The corners that a patrol walks, from its stops or round its home. It is never empty.
std::vector<Point2> plan_patrol(const Island& island, const GroupSettings& settings,
                                const Group& group, float handedness);

}  // namespace skerry
