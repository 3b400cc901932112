// An island: a mesh and what lies on it. It never changes once it is made.
#pragma once

#include <memory>
#include <vector>

#include "island/biome.hpp"
#include "island/mesh.hpp"
#include "island/settings.hpp"

namespace skerry {

/// A point and the cell that holds it.
struct Spot {
  Point2 position;
  CellId cell = kNoCell;
};

struct Cell {
  float elevation = 0;
  float moisture = 0;
  Biome biome = Biome::grassland;
  Terrain terrain = Terrain::plain;
  bool water = false;
  bool ocean = false;
  bool coast = false;  ///< Land beside the ocean.
  bool shore = false;  ///< Land beside any water.
};

/// The terrain class, or "water".
inline std::string_view terrain_name(const Cell& cell) {
  return cell.water ? "water" : name_of(cell.terrain);
}

struct Corner {
  float elevation = 0;
  std::uint32_t flow = 0;           ///< How many springs feed the river here.
  CornerId downstream = kNoCorner;  ///< Where that river goes next.
};

/// From a spring to the water. Rivers that join share the rest of their corners.
struct River {
  std::vector<CornerId> corners;
};

struct Camp {
  Spot home;
  HeadCount units;
};

using RegionId = std::uint32_t;
inline constexpr RegionId kNoRegion = std::numeric_limits<RegionId>::max();

/// The connected parts of the land, under some rule of what connects.
struct Regions {
  std::vector<RegionId> of_cell;  ///< None for water.
  std::vector<float> areas;
};

struct Island {
  std::shared_ptr<const Mesh> mesh;
  std::uint64_t seed = 0;
  std::vector<Cell> cells;
  std::vector<Corner> corners;
  std::vector<River> rivers;
  float river_width = 0;  ///< At a spring.
  Spot start;
  std::vector<Camp> camps;

  // The rest is derived from the above.
  std::vector<CellId> land;  ///< Every cell that is not water, in order.
  Regions landmasses;
  Regions stretches;                  ///< Connected land of one terrain class.
  std::vector<float> water_distance;  ///< From each site to about the nearest site in water.
  Lists<CornerId> rivers_near;        ///< By cell: where the river edges that may cover it begin.
  bool featureless = false;  ///< Every cell is alike, so it matters not which one is which.

  Spot site(CellId cell) const { return {mesh->sites[cell], cell}; }
  Spot locate(Point2 point) const { return {point, mesh->locate(point)}; }
  bool reachable(CellId cell) const {
    return landmasses.of_cell[cell] == landmasses.of_cell[start.cell];
  }

  /// The width of the river on the edge that leaves a corner downstream.
  float river_width_at(CornerId corner) const {
    return river_width * std::sqrt(static_cast<float>(std::min(corners[corner].flow, 16U)));
  }
};

std::shared_ptr<const Mesh> build_mesh(const IslandSettings& settings);

/// Runs every stage. Throws InputError if the paint leaves no land.
Island generate_island(std::shared_ptr<const Mesh> mesh, const IslandSettings& settings,
                       const CampSettings& camps, std::uint64_t seed);

/// Fills in the look-up tables that follow from the cells, corners and rivers.
void index_island(Island& island);

/// Each corner that a river runs through, once.
std::vector<CornerId> river_corners(const Island& island);

/// Covers everything but the seed.
std::uint64_t hash_island(const Island& island);

}  // namespace skerry
