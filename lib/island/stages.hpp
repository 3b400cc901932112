// The stages of `generate_island`, in order. Each reads what the earlier ones left in the island,
// applies its own kind of paint, and draws from a random stream of its own.
#pragma once

#include "island/island.hpp"

namespace skerry {

void shape_land(Island& island, const IslandSettings& settings);

/// Marks ocean, coast and shore, given which cells are water.
void classify_water(Island& island);

/// Returns, for each corner, the next one on its way to the sea.
std::vector<CornerId> raise_land(Island& island, const IslandSettings& settings);

void run_rivers(Island& island, const IslandSettings& settings, std::span<const CornerId> seaward);
void spread_moisture(Island& island);
void assign_biomes(Island& island, const IslandSettings& settings);
void place_start(Island& island);
void place_camps(Island& island, const CampSettings& settings);

/// Calls `edit(cell, value)` for each cell under each paint that sets the given member.
template <class T, class Edit>
void apply_paint(const Mesh& mesh, const IslandSettings& settings, std::optional<T> Paint::*member,
                 Edit edit) {
  for (const Paint& paint : settings.paint) {
    const std::optional<T>& value = paint.*member;
    if (!value) continue;
    for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
      if (paint.covers(mesh.sites[cell])) edit(cell, *value);
    }
  }
}

/// A point as a share of the map, so that `size` scales an island and does not reshape it.
inline Point2 on_unit_square(const Mesh& mesh, Point2 point) {
  return {point.x / mesh.size, point.y / mesh.size};
}

bool touches_water(const Island& island, CornerId corner);

}  // namespace skerry
