#pragma once

#include <array>
#include <cstdint>

#include "core/names.hpp"

namespace skerry {

enum class Biome : std::uint8_t {
  ocean,
  lake,
  beach,
  swamp,
  snow,
  tundra,
  bare,
  scorched,
  taiga,
  shrubland,
  temperate_desert,
  temperate_rain_forest,
  deciduous_forest,
  grassland,
  tropical_rain_forest,
  tropical_seasonal_forest,
  subtropical_desert,
};
inline constexpr auto kBiomeNames = std::to_array<std::string_view>(
    {"ocean", "lake", "beach", "swamp", "snow", "tundra", "bare", "scorched", "taiga", "shrubland",
     "temperate_desert", "temperate_rain_forest", "deciduous_forest", "grassland",
     "tropical_rain_forest", "tropical_seasonal_forest", "subtropical_desert"});
constexpr Names names_of(Biome /*unused*/) { return kBiomeNames; }

constexpr bool is_water(Biome biome) { return biome == Biome::ocean || biome == Biome::lake; }

/// What a biome means to a unit that stands in it.
enum class Terrain : std::uint8_t { plain, forest, desert, mountain, swamp };
inline constexpr auto kTerrainNames =
    std::to_array<std::string_view>({"plain", "forest", "desert", "mountain", "swamp"});
constexpr Names names_of(Terrain /*unused*/) { return kTerrainNames; }

/// The biome of land that is neither beach nor swamp.
Biome climate_biome(float elevation, float moisture);

/// Water counts as plain, for scenarios in which it does not block.
Terrain terrain_of(Biome biome);

}  // namespace skerry
