#include "island/island.hpp"

#include "core/hash.hpp"
#include "island/stages.hpp"

namespace skerry {

std::shared_ptr<const Mesh> build_mesh(const IslandSettings& settings) {
  return std::make_shared<const Mesh>(
      build_mesh(settings.cells, settings.mesh_seed, static_cast<float>(settings.size)));
}

Island generate_island(std::shared_ptr<const Mesh> mesh, const IslandSettings& settings,
                       const CampSettings& camps, std::uint64_t seed) {
  Island island;
  island.mesh = std::move(mesh);
  island.seed = seed;
  island.cells.resize(island.mesh->cell_count());
  island.corners.resize(island.mesh->corner_count());
  island.river_width = static_cast<float>(settings.river_width * settings.size);

  shape_land(island, settings);
  classify_water(island);
  const std::vector<CornerId> seaward = raise_land(island, settings);
  if (settings.shape != Shape::flat) {
    run_rivers(island, settings, seaward);
    spread_moisture(island);
  }
  assign_biomes(island, settings);
  index_island(island);
  place_start(island);
  place_camps(island, camps);
  return island;
}

std::uint64_t hash_island(const Island& island) {
  Hasher hash;
  for (const Point2 site : island.mesh->sites) hash.add(site);
  for (const Cell& cell : island.cells) hash.add(cell.elevation, cell.moisture, cell.biome);
  for (const Corner& corner : island.corners) hash.add(corner.elevation, corner.flow);
  hash.add(island.river_width, island.start.position);
  for (const Camp& camp : island.camps) {
    hash.add(camp.home.position);
    for (const auto& [role, count] : camp.units.by_role) hash.add(lower_case(role), count);
  }
  return hash.value();
}

}  // namespace skerry
