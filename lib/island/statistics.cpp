#include "island/statistics.hpp"

#include "island/graph.hpp"

namespace skerry {
namespace {

template <class Predicate>
double area_where(const Island& island, Predicate wanted) {
  double area = 0;
  for (const CellId cell : cells_where(*island.mesh, wanted))
    area += island.mesh->shapes[cell].area;
  return area;
}

template <class Predicate>
double share_of_land(const Island& island, Predicate wanted) {
  const auto is_land = [&](CellId cell) { return !island.cells[cell].water; };
  return area_where(island, [&](CellId cell) { return is_land(cell) && wanted(cell); }) /
         area_where(island, is_land);
}

double land_share(const Island& island) {
  return area_where(island, [&](CellId cell) { return !island.cells[cell].water; }) /
         area_where(island, [](CellId /*cell*/) { return true; });
}

double reachable_share(const Island& island) {
  return share_of_land(island, [&](CellId cell) { return island.reachable(cell); });
}

template <Terrain Class>
double terrain_share(const Island& island) {
  return share_of_land(island, [&](CellId cell) { return island.cells[cell].terrain == Class; });
}

double count_lakes(const Island& island) {
  std::vector<bool> seen(island.cells.size());
  const auto take = [&](CellId cell) {
    if (island.cells[cell].biome != Biome::lake || seen[cell]) return false;
    seen[cell] = true;
    return true;
  };
  double lakes = 0;
  std::vector<CellId> lake;
  for (CellId first = 0; first < island.mesh->cell_count(); ++first) {
    if (!take(first)) continue;
    ++lakes;
    lake.assign(1, first);
    flood(*island.mesh, lake, [&](CellId /*from*/, CellId to) { return take(to); });
  }
  return lakes;
}

double coastline_length(const Island& island) {
  const Mesh& mesh = *island.mesh;
  double total = 0;
  for (const CellId cell : cells_where(mesh, [&](CellId id) { return island.cells[id].coast; })) {
    for (const Side& side : mesh.sides[cell]) {
      if (side.neighbor == kNoCell || !island.cells[side.neighbor].ocean) continue;
      total += distance(mesh.corners[side.corner], mesh.corners[mesh.end_of(cell, side)]);
    }
  }
  return total;
}

double count_camp_units(const Island& island) {
  double total = 0;
  for (const Camp& camp : island.camps) total += static_cast<double>(camp.units.total());
  return total;
}

template <auto List>
double count_in(const Island& island) {
  return static_cast<double>((island.*List).size());
}

double count_landmasses(const Island& island) {
  return static_cast<double>(island.landmasses.areas.size());
}

constexpr auto kIslandStatistics = std::to_array<IslandStatistic>({
    {"cells", "in the mesh", count_in<&Island::cells>},
    {"land", "share of the map", land_share},
    {"landmasses", "separate pieces of land", count_landmasses},
    {"reachable", "share of the land, on foot from the start", reachable_share},
    {"coastline", "length of the ocean's shore", coastline_length},
    {"lakes", "bodies of water cut off from the ocean", count_lakes},
    {"rivers", "springs", count_in<&Island::rivers>},
    {"camps", "that found room", count_in<&Island::camps>},
    {"camp_units", "enemies in those camps", count_camp_units},
    {"plain", "share of the land", terrain_share<Terrain::plain>},
    {"forest", "share of the land", terrain_share<Terrain::forest>},
    {"desert", "share of the land", terrain_share<Terrain::desert>},
    {"mountain", "share of the land", terrain_share<Terrain::mountain>},
    {"swamp", "share of the land", terrain_share<Terrain::swamp>},
});

}  // namespace

std::span<const IslandStatistic> island_statistics() { return kIslandStatistics; }

}  // namespace skerry
