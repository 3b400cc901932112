// Stage 1: land and water.
#include "core/errors.hpp"
#include "island/graph.hpp"
#include "island/noise.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

struct Outline {
  float falloff;    // How strongly the rim is pushed under water, against noise of about 1.
  float frequency;  // Of the coast's largest features, across the map.
  float lakes;      // How deeply hollows are cut.
  float straits;    // How deeply winding channels are cut, to part the land into islands.
};

constexpr Outline outline_of(Shape shape) {
  switch (shape) {
    case Shape::square: return {8.0F, 5.0F, 20.0F, 0};
    case Shape::archipelago: return {0.9F, 6.0F, 0, 3.2F};
    default: return {2.5F, 3.4F, 12.0F, 0};
  }
}

// The cells with the lowest values become land.
std::vector<float> depths(const Mesh& mesh, Shape shape, std::uint64_t seed) {
  const Outline outline = outline_of(shape);
  const Noise coast(seed, "coast");
  const Noise hollows(seed, "lakes");
  const Noise channels(seed, "straits");
  std::vector<float> result(mesh.cell_count());
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    const Point2 site = on_unit_square(mesh, mesh.sites[cell]);
    const Vec2 from_center = (site - Point2{0.5F, 0.5F}) * 2;
    const float to_border = std::max(std::abs(from_center.x), std::abs(from_center.y));
    const float reach = shape == Shape::square ? to_border : length(from_center);
    // Without a steep rim, the edge of the map would cut the coast off in straight lines.
    const float rim = 4 * square(smoothstep(0.72F, 1.05F, to_border));
    // A hollow near the coast would only bite a bay out of it.
    const float hollow = std::max(0.0F, hollows.fractal(site, 7.5F, 1) - 0.48F) *
                         (1 - smoothstep(0.4F, 0.65F, reach));
    // The zeros of a noise are lines that never end, so they cut right across the land.
    const float strait = outline.straits > 0
                             ? square(saturate(1 - 3 * std::abs(channels.fractal(site, 2.8F, 2))))
                             : 0;
    result[cell] = outline.falloff * square(reach) + rim + outline.lakes * hollow +
                   outline.straits * strait - coast.fractal(site, outline.frequency, 4);
  }
  return result;
}

void raise_from_sea(Island& island, const IslandSettings& settings) {
  const Mesh& mesh = *island.mesh;
  for (Cell& cell : island.cells) cell.water = true;
  auto inland = cells_where(mesh, [&](CellId cell) { return !mesh.shapes[cell].on_border; });
  sort_by_value(inland, depths(mesh, settings.shape, island.seed));
  double wanted = settings.land * settings.size * settings.size;
  for (const CellId cell : inland) {
    island.cells[cell].water = false;
    wanted -= mesh.shapes[cell].area;
    if (wanted <= square(mesh.spacing) / 2) break;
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
  auto& cells = island.cells;
  auto ocean = cells_where(
      mesh, [&](CellId cell) { return cells[cell].water && mesh.shapes[cell].on_border; });
  for (const CellId cell : ocean) cells[cell].ocean = true;
  flood(mesh, ocean, [&](CellId /*from*/, CellId to) {
    return cells[to].water && !std::exchange(cells[to].ocean, true);
  });
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (cells[cell].water) continue;
    mesh.for_each_neighbor(cell, [&](CellId neighbor) {
      cells[cell].shore |= cells[neighbor].water;
      cells[cell].coast |= cells[neighbor].ocean;
    });
  }
}

bool touches_water(const Island& island, CornerId corner) {
  return std::ranges::any_of(island.mesh->corner_cells[corner],
                             [&](CellId cell) { return island.cells[cell].water; });
}

}  // namespace skerry
