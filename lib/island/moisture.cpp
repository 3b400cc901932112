// Stage 4: moisture.
#include "island/graph.hpp"
#include "island/noise.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

// Lakes, and the banks of rivers.
std::vector<CellId> fresh_water(const Island& island) {
  std::vector<Flag> on_bank(island.cells.size());
  for (const CornerId corner : river_corners(island)) {
    for (const CellId cell : island.mesh->corner_cells[corner]) on_bank[cell].value = true;
  }
  return cells_where(*island.mesh, [&](CellId id) {
    return !island.cells[id].ocean && (island.cells[id].water || on_bank[id].value);
  });
}

}  // namespace

void spread_moisture(Island& island) {
  const Mesh& mesh = *island.mesh;
  const std::vector<CellId> fresh = fresh_water(island);
  std::vector<float> dryness = distances_from(mesh, fresh);

  // A little noise makes the bands along a river uneven, and is all there is without fresh water.
  const float noise_distance = 0.03F * mesh.size;
  std::vector<CellId> land = island.land;
  const std::vector<float> rain =
      Noise(island.seed, "rain")
          .fractal(gather(mesh.sites, land), 7 / mesh.size, 1 + finer_octaves(mesh));
  for (std::size_t i = 0; i < land.size(); ++i) {
    dryness[land[i]] = (fresh.empty() ? 0 : dryness[land[i]]) + noise_distance * rain[i];
  }
  sort_by_value(land, dryness);

  for (Cell& cell : island.cells) cell.moisture = 1;
  for (std::uint32_t rank = 0; rank < land.size(); ++rank) {
    island.cells[land[rank]].moisture =
        1 - (static_cast<float>(rank) + 0.5F) / static_cast<float>(land.size());
  }
}

}  // namespace skerry
