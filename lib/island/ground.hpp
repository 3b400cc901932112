// Moving and seeing in straight lines over the cells.
#pragma once

#include "island/island.hpp"

namespace skerry {

/// The cells that a walker may enter: one region, or by default the whole map.
struct Walkable {
  const Regions* regions = nullptr;
  RegionId id = kNoRegion;
  const float* water_distance = nullptr;  ///< The island's, if only water bounds the region.

  bool contains(CellId cell) const { return regions == nullptr || regions->of_cell[cell] == id; }
  friend bool operator==(const Walkable&, const Walkable&) = default;
};

inline Walkable region_at(const Regions& regions, CellId cell) {
  return {&regions, regions.of_cell[cell]};
}

inline Walkable landmass_at(const Island& island, CellId cell) {
  return {&island.landmasses, island.landmasses.of_cell[cell], island.water_distance.data()};
}

/// A straight walk from anywhere in a cell meets no water within this distance. The water's is
/// between two sites, and each cell reaches some way from its own.
inline float clearance_of(const Mesh& mesh, float water_distance) {
  return water_distance - 2 * mesh.spacing;
}

/// Walkers keep this share of the map's size clear of walls, so rounding never puts them inside.
inline constexpr float kSkin = 4e-6F;

/// The same, as a difference between the squared distances to the sites on either side of a wall.
inline float squared_skin(const Mesh& mesh) { return 2 * kSkin * mesh.size * mesh.spacing; }

/// `Mesh::locate` for a point that has probably stayed in the cell where it was.
inline CellId locate_again(const Mesh& mesh, Point2 point, CellId last) {
  const float inner_radius = 0.99F * mesh.shapes[last].inner_radius;
  return distance_squared(point, mesh.sites[last]) < square(inner_radius)
             ? last
             : mesh.locate(point, last);
}

struct Walk {
  Spot end;
  bool blocked = false;
  Vec2 wall;  ///< If blocked: the unit vector that points into what blocked it.
};

/// Goes straight towards a point on the map, through every cell on the way, and stops just short
/// of one that is not walkable. So no step is long enough to jump water.
Walk walk_straight(const Mesh& mesh, Walkable walkable, Spot from, Point2 to);

/// The same, but it spends what is left of a blocked step sliding along the obstacle.
Walk walk_sliding(const Mesh& mesh, Walkable walkable, Spot from, Point2 to);

/// Whether `walk_straight` would get there. Far from water it need not look at the cells between.
bool is_in_plain_sight(const Mesh& mesh, Walkable walkable, Spot from, Spot to);

/// The point itself, kept on the map, if it is walkable; otherwise the nearest that is.
Spot nearest_walkable(const Mesh& mesh, Walkable walkable, Point2 point);

/// From a spot to the nearest bank of a river that may cover its cell; negative in the river.
float distance_to_river(const Island& island, Spot spot);

inline bool in_river(const Island& island, Spot spot) {
  return distance_to_river(island, spot) <= 0;
}

/// Whether the straight line crosses the middle of a river.
bool river_between(const Island& island, Spot from, Point2 to);

}  // namespace skerry
