// Stage 5: biomes.
#include "island/biome.hpp"

#include "island/graph.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

constexpr float kBeachBelow = 0.03F;
constexpr float kSwampShare = 0.05F;
constexpr float kArenaMoisture = 0.25F;  // Grassland, by the climate table.

// The climate table, as a grid: by band of elevation, and then of moisture, from the lowest.
constexpr std::array kElevationBands{0.3F, 0.6F, 0.8F};
constexpr std::array kMoistureBands{0.16F, 0.33F, 0.50F, 0.66F, 0.83F};
constexpr auto kClimate = [] {
  using enum Biome;
  return std::to_array<std::array<Biome, kMoistureBands.size() + 1>>({
      {subtropical_desert, grassland, tropical_seasonal_forest, tropical_seasonal_forest,
       tropical_rain_forest, tropical_rain_forest},
      {temperate_desert, grassland, grassland, deciduous_forest, deciduous_forest,
       temperate_rain_forest},
      {temperate_desert, temperate_desert, shrubland, shrubland, taiga, taiga},
      {scorched, bare, tundra, snow, snow, snow},
  });
}();

std::size_t band_of(float value, std::span<const float> bounds) {
  std::size_t band = 0;
  for (const float bound : bounds) band += static_cast<std::size_t>(value > bound);
  return band;
}

void assign_by_climate(Island& island) {
  std::vector<CellId> marshy;
  std::vector<float> dryness(island.cells.size());
  for (const CellId id : island.land) {
    Cell& cell = island.cells[id];
    const bool beach = cell.coast && cell.elevation < kBeachBelow;
    cell.biome = beach ? Biome::beach : climate_biome(cell.elevation, cell.moisture);
    if (cell.biome == Biome::tropical_rain_forest) {  // Low and very wet.
      marshy.push_back(id);
      dryness[id] = cell.elevation - cell.moisture;
    }
  }
  sort_by_value(marshy, dryness);
  const long wanted = std::lround(static_cast<float>(island.land.size()) * kSwampShare);
  marshy.resize(std::min(marshy.size(), static_cast<std::size_t>(wanted)));
  for (const CellId id : marshy) island.cells[id].biome = Biome::swamp;
}

}  // namespace

Biome climate_biome(float elevation, float moisture) {
  return kClimate[band_of(elevation, kElevationBands)][band_of(moisture, kMoistureBands)];
}

Terrain terrain_of(Biome biome) {
  using enum Biome;
  switch (biome) {
    case taiga:
    case temperate_rain_forest:
    case deciduous_forest:
    case tropical_rain_forest:
    case tropical_seasonal_forest: return Terrain::forest;
    case temperate_desert:
    case subtropical_desert: return Terrain::desert;
    case snow:
    case tundra:
    case bare:
    case scorched: return Terrain::mountain;
    case swamp: return Terrain::swamp;
    default: return Terrain::plain;
  }
}

void assign_biomes(Island& island, const IslandSettings& settings) {
  if (settings.shape == Shape::flat) {
    for (Cell& cell : island.cells) cell.moisture = cell.water ? 1 : kArenaMoisture;
  } else {
    assign_by_climate(island);
  }
  apply_paint(*island.mesh, settings, &Paint::biome,
              [&](CellId cell, Biome biome) { island.cells[cell].biome = biome; });
  for (Cell& cell : island.cells) {
    if (cell.water) cell.biome = cell.ocean ? Biome::ocean : Biome::lake;
    cell.terrain = terrain_of(cell.biome);
  }
}

}  // namespace skerry
