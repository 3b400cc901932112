// A map for the Tiled editor, in its JSON format.
#pragma once

#include <string>

#include "core/image.hpp"
#include "sim/world.hpp"

namespace skerry {

inline constexpr int kTilePixels = 16;
inline constexpr int kMaxTiles = 2048;

/// `tiles` on a side, of a battle that has just been set up. `tileset_file` is where the picture of
/// `tiled_tileset` will be, relative to the map.
std::string island_tiled(const World& world, std::uint64_t seed, int tiles,
                         const std::string& tileset_file);

/// A plain tile for each biome, in their order, and then one for rivers.
Image tiled_tileset();

}  // namespace skerry
