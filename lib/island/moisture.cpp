// Stage 4: moisture.
#include "island/graph.hpp"
#include "island/noise.hpp"
#include "island/stages.hpp"

namespace skerry {

void spread_moisture(Island& island) {
  const Mesh& mesh = *island.mesh;
  auto& cells = island.cells;
  const auto fresh = cells_where(mesh, [&](CellId cell) {
    if (cells[cell].water) return !cells[cell].ocean;
    return std::ranges::any_of(
        mesh.sides[cell], [&](const Side& side) { return island.corners[side.corner].flow > 0; });
  });
  std::vector<float> dryness = distances_from(mesh, fresh);

  // A little noise makes the bands along a river uneven, and is all there is without fresh water.
  constexpr float kNoiseDistance = 0.03F;
  const Noise rain(island.seed, "rain");
  auto land = cells_where(mesh, [&](CellId cell) { return !cells[cell].water; });
  for (const CellId cell : land) {
    const float noise = rain.fractal(on_unit_square(mesh, mesh.sites[cell]), 7, 1);
    dryness[cell] = (fresh.empty() ? 0 : dryness[cell] / mesh.size) + kNoiseDistance * noise;
  }
  sort_by_value(land, dryness);

  for (Cell& cell : cells) cell.moisture = 1;
  for (std::size_t rank = 0; rank < land.size(); ++rank) {
    cells[land[rank]].moisture =
        1 - (static_cast<float>(rank) + 0.5F) / static_cast<float>(land.size());
  }
}

}  // namespace skerry
