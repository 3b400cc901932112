// The stages of `generate_island`, in order. Each reads what the earlier ones left in the island,
// applies its own kind of paint, and draws from a random stream of its own.
#pragma once

#include <bit>

#include "island/island.hpp"

namespace skerry {

void shape_land(Island& island, const IslandSettings& settings);

/// Lists the land, and marks ocean, coast and shore, given which cells are water.
void classify_water(Island& island);

/// Returns how long a climb each corner is from the sea, which paint does not change.
std::vector<std::uint32_t> raise_land(Island& island, const IslandSettings& settings);

void run_rivers(Island& island, const IslandSettings& settings,
                std::span<const std::uint32_t> heights);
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

/// How many more octaves of noise a mesh has room for than the default one. Without them, a fine
/// mesh would only trace smooth curves more closely.
inline int finer_octaves(const Mesh& mesh) {
  return (static_cast<int>(std::bit_width(mesh.cell_count() / 4096 | 1)) - 1) / 2;
}

bool touches_water(const Island& island, CornerId corner);

}  // namespace skerry
