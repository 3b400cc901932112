#include "island/island.hpp"

#include "core/hash.hpp"
#include "island/graph.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

std::uint64_t pair_of(float a, float b) {
  return ordered_pair(a + 0.0F, std::bit_cast<std::uint32_t>(b + 0.0F));  // -0 becomes +0.
}

// A sum, whose terms the CPU can work on side by side, where a Hasher waits for each in turn.
template <class T, class Bits>
std::uint64_t digest(std::span<const T> items, Bits bits_of) {
  std::uint64_t sum = 0;
  std::uint64_t place = 0;
  for (const T& item : items) sum += scramble(bits_of(item) ^ (place += kGoldenRatio64));
  return sum;
}

}  // namespace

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
  const std::vector<std::uint32_t> heights = raise_land(island, settings);
  if (settings.shape != Shape::flat) {
    run_rivers(island, settings, heights);
    spread_moisture(island);
  }
  assign_biomes(island, settings);
  index_island(island);
  place_start(island);
  place_camps(island, camps);
  return island;
}

std::uint64_t hash_island(const Island& island) {
  const Mesh& mesh = *island.mesh;
  const auto place = [](Point2 point) { return pair_of(point.x, point.y); };
  Hasher hash;
  hash.add(digest<Point2>(mesh.sites, place), digest<Point2>(mesh.corners, place));
  hash.add(digest<Cell>(island.cells, [](const Cell& cell) {
    return pair_of(cell.elevation, cell.moisture) + scramble(static_cast<unsigned>(cell.biome));
  }));
  hash.add(digest<Corner>(island.corners, [](const Corner& corner) {
    return ordered_pair(corner.elevation + 0.0F, corner.downstream + 65537 * corner.flow);
  }));
  hash.add(island.river_width, island.start.position);
  for (const Camp& camp : island.camps) {
    hash.add(camp.home.position);
    for (const auto& [role, count] : camp.units.by_role) hash.add(lower_case(role), count);
  }
  return hash.value();
}

}  // namespace skerry
