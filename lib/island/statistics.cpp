#include "island/statistics.hpp"

#include "core/numbers.hpp"
#include "island/graph.hpp"

namespace skerry {
namespace {

double count_lakes(IslandGauge& gauge) {
  const Island& island = gauge.island;
  const auto is_lake = [&](CellId cell) { return island.cells[cell].biome == Biome::lake; };
  std::vector<Flag> seen(island.cells.size());
  double lakes = 0;
  std::vector<CellId> lake;
  for (const CellId first : cells_where(*island.mesh, is_lake)) {
    if (!seen[first].raise()) continue;
    ++lakes;
    lake.assign(1, first);
    flood(*island.mesh, lake,
          [&](CellId /*from*/, CellId to) { return is_lake(to) && seen[to].raise(); });
  }
  return lakes;
}

double coastline_length(IslandGauge& gauge) {
  const Island& island = gauge.island;
  const Mesh& mesh = *island.mesh;
  double total = 0;
  for (const CellId cell : island.land) {
    if (!island.cells[cell].coast) continue;
    for (const Side& side : mesh.sides[cell]) {
      if (side.neighbor == kNoCell || !island.cells[side.neighbor].ocean) continue;
      total += distance(mesh.corners[side.corner], mesh.corners[mesh.end_of(cell, side)]);
    }
  }
  return total;
}

double river_length(IslandGauge& gauge) {
  const Island& island = gauge.island;
  double total = 0;
  for (const CornerId corner : river_corners(island)) {
    const CornerId next = island.corners[corner].downstream;
    if (next != kNoCorner) {
      total += distance(island.mesh->corners[corner], island.mesh->corners[next]);
    }
  }
  return total;
}

double count_camp_units(IslandGauge& gauge) {
  double total = 0;
  for (const Camp& camp : gauge.island.camps) total += static_cast<double>(camp.units.total());
  return total;
}

double walk_to_farthest_camp(IslandGauge& gauge) {
  const Island& island = gauge.island;
  if (island.camps.empty()) return 0;
  const std::vector<float> walks = walking_distances(island, island.start.cell);
  float farthest = 0;
  for (const Camp& camp : island.camps) farthest = std::max(farthest, walks[camp.home.cell]);
  return farthest;
}

double reachable_share(IslandGauge& gauge) {
  const auto& areas = gauge.areas().terrains_in_reach;
  return std::accumulate(areas.begin(), areas.end(), 0.0) / gauge.areas().land;
}

double count_terrains_in_reach(IslandGauge& gauge) {
  const auto& areas = gauge.areas().terrains_in_reach;
  return static_cast<double>(std::ssize(areas) - std::ranges::count(areas, 0));
}

template <class T>
double size_of(const std::vector<T>& list) {
  return static_cast<double>(list.size());
}

std::vector<IslandStatistic> list_statistics() {
  using enum IslandStatistic::Kind;
  using Gauge = IslandGauge&;
  std::vector<IslandStatistic> all{
      {"cells", count, "in the mesh", [](Gauge g) { return size_of(g.island.cells); }},
      {"land", share, "share of the map", [](Gauge g) { return g.areas().land / g.areas().map; }},
      {"landmasses", count, "separate pieces of land",
       [](Gauge g) { return size_of(g.island.landmasses.areas); }},
      {"reachable", share, "share of the land, on foot from the start", reachable_share},
      {"coastline", length, "length of the ocean's shore", coastline_length},
      {"lakes", count, "bodies of water cut off from the ocean", count_lakes},
      {"rivers", count, "springs", [](Gauge g) { return size_of(g.island.rivers); }},
      {"river_length", length, "of them all together", river_length},
      {"camps", count, "that found room", [](Gauge g) { return size_of(g.island.camps); }},
      {"camp_units", count, "enemies in those camps", count_camp_units},
      {"farthest_camp", length, "the walk to it from the start", walk_to_farthest_camp},
      {"tour", length, "the walk round all the camps, always to the nearest left",
       [](Gauge g) { return g.tour().length; }},
      {"river_crossings", count, "on that tour", [](Gauge g) { return g.tour().river_crossings; }},
      {"chokepoints", count, "narrow necks between open ground, with no wider way round",
       [](Gauge g) { return size_of(find_chokepoints(g.island)); }},
      {"terrains", count, "terrain classes within reach, of 5", count_terrains_in_reach},
  };
  for (std::size_t i = 0; i < kTerrainNames.size(); ++i) {
    all.push_back({kTerrainNames[i], share, "terrain class, share of the land",
                   [i](Gauge g) { return g.areas().terrains[i] / g.areas().land; }});
  }
  for (std::size_t i = 0; i < kBiomeNames.size(); ++i) {
    if (Biome(i) == Biome::swamp) continue;  // It is the terrain class of the same name.
    const bool wet = is_water(Biome(i));
    all.push_back({kBiomeNames[i], share,
                   wet ? "biome, share of the map" : "biome, share of the land", [i, wet](Gauge g) {
                     return g.areas().biomes[i] / (wet ? g.areas().map : g.areas().land);
                   }});
  }
  return all;
}

}  // namespace

const IslandGauge::Areas& IslandGauge::areas() {
  if (areas_) return *areas_;
  Areas& areas = areas_.emplace(Areas{});
  std::array<double, kBiomeNames.size()> in_reach{};
  for (CellId id = 0; id < island.mesh->cell_count(); ++id) {
    const auto biome = static_cast<std::size_t>(island.cells[id].biome);
    const float area = island.mesh->shapes[id].area;
    areas.biomes[biome] += area;
    if (island.reachable(id)) in_reach[biome] += area;
  }
  for (std::size_t biome = 0; biome < kBiomeNames.size(); ++biome) {
    areas.map += areas.biomes[biome];
    if (is_water(Biome(biome))) continue;
    const auto terrain = static_cast<std::size_t>(terrain_of(Biome(biome)));
    areas.land += areas.biomes[biome];
    areas.terrains[terrain] += areas.biomes[biome];
    areas.terrains_in_reach[terrain] += in_reach[biome];
  }
  return areas;
}

const Tour& IslandGauge::tour() { return tour_ ? *tour_ : tour_.emplace(tour_camps(island)); }

double IslandStatistic::measure(IslandGauge& gauge) const {
  return widen(static_cast<float>(formula(gauge)));
}

std::span<const IslandStatistic> island_statistics() {
  static const std::vector<IslandStatistic> all = list_statistics();
  return all;
}

}  // namespace skerry
