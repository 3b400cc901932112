// Stage 5: biomes.
#include "island/biome.hpp"

#include "island/graph.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

constexpr float kBeachBelow = 0.03F;
constexpr float kSwampBelow = 0.3F;
constexpr float kSwampWetterThan = 0.66F;
constexpr float kSwampShare = 0.05F;
constexpr float kArenaMoisture = 0.25F;  // Grassland, by the climate table.

void assign_by_climate(Island& island) {
  std::vector<CellId> marshy;
  std::vector<float> dryness(island.cells.size());
  float land_cells = 0;
  for (CellId id = 0; id < island.mesh->cell_count(); ++id) {
    Cell& cell = island.cells[id];
    if (cell.water) continue;
    ++land_cells;
    const bool beach = cell.coast && cell.elevation < kBeachBelow;
    cell.biome = beach ? Biome::beach : climate_biome(cell.elevation, cell.moisture);
    if (!beach && cell.elevation < kSwampBelow && cell.moisture > kSwampWetterThan) {
      marshy.push_back(id);
      dryness[id] = cell.elevation - cell.moisture;
    }
  }
  sort_by_value(marshy, dryness);
  marshy.resize(
      std::min(marshy.size(), static_cast<std::size_t>(std::lround(land_cells * kSwampShare))));
  for (const CellId id : marshy) island.cells[id].biome = Biome::swamp;
}

}  // namespace

Biome climate_biome(float elevation, float moisture) {
  using enum Biome;
  struct Row {
    float elevation_over;
    float moisture_over;
    Biome biome;
  };
  constexpr float kAny = -1;
  static constexpr auto kClimate = std::to_array<Row>({
      {0.8F, 0.50F, snow},
      {0.8F, 0.33F, tundra},
      {0.8F, 0.16F, bare},
      {0.8F, kAny, scorched},
      {0.6F, 0.66F, taiga},
      {0.6F, 0.33F, shrubland},
      {0.6F, kAny, temperate_desert},
      {0.3F, 0.83F, temperate_rain_forest},
      {0.3F, 0.50F, deciduous_forest},
      {0.3F, 0.16F, grassland},
      {0.3F, kAny, temperate_desert},
      {kAny, 0.66F, tropical_rain_forest},
      {kAny, 0.33F, tropical_seasonal_forest},
      {kAny, 0.16F, grassland},
  });
  for (const Row& row : kClimate) {
    if (elevation > row.elevation_over && moisture > row.moisture_over) return row.biome;
  }
  return subtropical_desert;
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
