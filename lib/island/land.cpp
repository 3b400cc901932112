// Stage 1: land and water.
#include <fmt/format.h>

#include "core/errors.hpp"
#include "island/graph.hpp"
#include "island/noise.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

struct Outline {
  float falloff;     // How strongly the rim is pushed under water, against noise of about 1.
  float squareness;  // Whether that goes by the distance from the centre, 0, or the border, 1.
  float frequency;   // Of the coast's largest features, across the map.
  float lakes;       // How deeply hollows are cut.
  float straits;     // How deeply winding channels are cut, to part the land into islands.
};

constexpr Outline outline_of(Shape shape) {
  switch (shape) {
    case Shape::square: return {8.0F, 1, 5.0F, 20.0F, 0};
    case Shape::archipelago: return {1.5F, 0, 6.0F, 0, 3.4F};
    default: return {2.5F, 0, 3.4F, 12.0F, 0};
  }
}

// These two have no comparison in them, which would keep the loops below from being vectorised.
float above_zero(float value) { return (value + std::abs(value)) / 2; }
float ramp(float from, float to, float value) {
  const float t = (above_zero(value - from) - above_zero(value - to)) * (1 / (to - from));
  return t * t * (3 - 2 * t);
}

// The cells with the lowest values become land.
std::vector<float> depths(const Mesh& mesh, Shape shape, std::uint64_t seed) {
  const Outline outline = outline_of(shape);
  const float per_map = 1 / mesh.size;  // So that `size` scales an island and does not reshape it.
  const auto noise = [&](std::string_view purpose, float frequency, int octaves) {
    if (octaves > 0) octaves += finer_octaves(mesh);
    return Noise(seed, purpose).fractal(mesh.sites, frequency * per_map, octaves);
  };
  std::vector<float> result = noise("coast", outline.frequency, 4);
  const std::vector<float> hollows = noise("lakes", 7.5F, outline.lakes > 0 ? 1 : 0);
  const std::vector<float> channels = noise("straits", 2.8F, outline.straits > 0 ? 2 : 0);
  for (std::size_t cell = 0; cell < result.size(); ++cell) {
    const float x = std::abs(mesh.sites[cell].x * per_map * 2 - 1);
    const float y = std::abs(mesh.sites[cell].y * per_map * 2 - 1);
    const float to_border = x + above_zero(y - x);
    const float reach = mix(length({x, y}), to_border, outline.squareness);
    // Without a steep rim, the edge of the map would cut the coast off in straight lines.
    const float rim = 4 * square(ramp(0.72F, 1.05F, to_border - 0.07F * result[cell]));
    // A hollow near the coast would only bite a bay out of it.
    const float hollow = above_zero(hollows[cell] - 0.48F) * (1 - ramp(0.4F, 0.65F, reach));
    // The zeros of a noise are lines that never end, so they cut right across the land.
    const float strait = square(above_zero(1 - 3 * std::abs(channels[cell])));
    result[cell] = outline.falloff * square(reach) + rim + outline.lakes * hollow +
                   outline.straits * strait - result[cell];
  }
  return result;
}

void check_land_fits(const IslandSettings& settings, double inland_area) {
  constexpr double kNearEnough = 0.02;
  const double most = inland_area / (settings.size * settings.size);
  if (settings.land <= most + kNearEnough) return;
  throw InputError(fmt::format(
      "island.land is {}, but the cells along the edge are always sea, so {} cells have room for "
      "{:.2f} at most; lower island.land, or raise island.cells",
      settings.land, settings.cells, most));
}

// Sorting every cell would be slow, so it sorts only the band of depths that the coast falls in.
void raise_from_sea(Island& island, const IslandSettings& settings) {
  constexpr int kBands = 1024;
  const Mesh& mesh = *island.mesh;
  const std::vector<float> depth = depths(mesh, settings.shape, island.seed);
  std::vector<std::uint32_t> band_of(depth.size());
  std::vector<double> areas(kBands + 1);
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    const int band = std::clamp(static_cast<int>((depth[cell] + 3) * 64), 0, kBands - 1);
    band_of[cell] = static_cast<std::uint32_t>(mesh.shapes[cell].on_border ? kBands : band);
    areas[band_of[cell]] += mesh.shapes[cell].area;
  }
  check_land_fits(settings, settings.size * settings.size - areas[kBands]);

  const double enough = square(mesh.spacing) / 2;
  double wanted = settings.land * settings.size * settings.size;
  std::uint32_t coastal = 0;
  while (coastal < kBands - 1 && (areas[coastal] == 0 || wanted - areas[coastal] > enough)) {
    wanted -= areas[coastal++];
  }
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    island.cells[cell].water = band_of[cell] >= coastal;
  }
  auto undecided = cells_where(mesh, [&](CellId cell) { return band_of[cell] == coastal; });
  sort_by_value(undecided, depth);
  for (const CellId cell : undecided) {
    island.cells[cell].water = false;
    wanted -= mesh.shapes[cell].area;
    if (wanted <= enough) break;
  }
}

}  // namespace

void shape_land(Island& island, const IslandSettings& settings) {
  const Mesh& mesh = *island.mesh;
  const bool flat = settings.shape == Shape::flat;
  if (!flat) raise_from_sea(island, settings);
  apply_paint(mesh, settings, &Paint::water, [&](CellId cell, bool water) {
    island.cells[cell].water = water || (!flat && mesh.shapes[cell].on_border);
  });
  if (std::ranges::all_of(island.cells, &Cell::water)) {
    throw InputError("island.paint floods all the land; leave some to stand on");
  }
}

void classify_water(Island& island) {
  const Mesh& mesh = *island.mesh;
  const std::span<Cell> cells = island.cells;
  island.land = cells_where(mesh, [&](CellId cell) { return !cells[cell].water; });
  if (island.land.size() == cells.size()) return;

  std::vector<Flag> closed(cells.size());
  for (const CellId cell : island.land) closed[cell].value = true;
  auto ocean = cells_where(
      mesh, [&](CellId cell) { return mesh.shapes[cell].on_border && closed[cell].raise(); });
  flood_without_branches(mesh, ocean,
                         [&](CellId /*from*/, CellId to) { return closed[to].raise(); });
  for (const CellId cell : ocean) cells[cell].ocean = true;
  for (const CellId cell : island.land) {
    bool shore = false;
    bool coast = false;
    mesh.for_each_around(cell, [&](CellId other) {
      shore |= cells[other].water;
      coast |= cells[other].ocean;
    });
    cells[cell].shore = shore;
    cells[cell].coast = coast;
  }
}

bool touches_water(const Island& island, CornerId corner) {
  return std::ranges::any_of(island.mesh->corner_cells[corner],
                             [&](CellId cell) { return island.cells[cell].water; });
}

}  // namespace skerry
