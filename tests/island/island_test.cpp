#include <set>

#include "core/errors.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

// The flags and tables of the island are under test, so these work from the mesh alone.
template <class Passable>
std::vector<bool> reach_from(const Mesh& mesh, std::vector<CellId> pending, Passable passable) {
  std::vector<bool> reached(mesh.cell_count());
  while (!pending.empty()) {
    const CellId cell = pending.back();
    pending.pop_back();
    if (reached[cell] || !passable(cell)) continue;
    reached[cell] = true;
    mesh.for_each_neighbor(cell, [&](CellId next) { pending.push_back(next); });
  }
  return reached;
}

std::string fault_in_cells(const Island& island) {
  const Mesh& mesh = *island.mesh;
  const auto is_water = [&](CellId cell) { return island.cells[cell].water; };
  const std::vector<bool> ocean = reach_from(mesh, {0}, is_water);
  for (CellId id = 0; id < mesh.cell_count(); ++id) {
    const Cell& cell = island.cells[id];
    if (cell.ocean != ocean[id]) return "water joined to the edge is not the ocean";
    if (!kShare.allow(cell.elevation)) return "elevation is out of range";
    if (!kShare.allow(cell.moisture)) return "moisture is out of range";
    if (cell.water != (cell.biome == Biome::ocean || cell.biome == Biome::lake))
      return "a wrong biome";
    bool beside_ocean = false;
    for (const Side& side : mesh.sides[id]) {
      if (side.neighbor == kNoCell && !cell.water) return "land touches the edge";
      if (side.neighbor == kNoCell) continue;
      beside_ocean |= ocean[side.neighbor];
      const bool level = island.cells[side.neighbor].elevation == cell.elevation;
      if (cell.water && is_water(side.neighbor) && !level) return "water is not level";
    }
    if (cell.coast != (beside_ocean && !cell.water)) return "a wrong coast";
  }
  return {};
}

std::string fault_in_rivers(const Island& island) {
  const Mesh& mesh = *island.mesh;
  for (const River& river : island.rivers) {
    for (std::size_t i = 1; i < river.corners.size(); ++i) {
      const Corner& above = island.corners[river.corners[i - 1]];
      const Corner& below = island.corners[river.corners[i]];
      if (below.elevation > above.elevation) return "a river rises";
      if (below.flow < above.flow) return "a river narrows";
      if (std::ranges::count(mesh.corner_links[river.corners[i - 1]], river.corners[i]) != 1) {
        return "a river leaves the cells' edges";
      }
    }
    if (std::ranges::none_of(mesh.corner_cells[river.corners.back()],
                             [&](CellId cell) { return island.cells[cell].water; })) {
      return "a river ends on dry land";
    }
  }
  return {};
}

std::string fault_in_camps(const Island& island) {
  const std::vector<bool> reachable = reach_from(
      *island.mesh, {island.start.cell}, [&](CellId cell) { return !island.cells[cell].water; });
  if (!reachable[island.start.cell]) return "the start is in water";
  for (const Camp& camp : island.camps) {
    const Cell& cell = island.cells[camp.home.cell];
    if (!reachable[camp.home.cell]) return "a camp cannot be reached";
    if (cell.coast || cell.elevation < 0.15F || cell.elevation > 0.6F)
      return "a camp is on wrong ground";
    if (distance(camp.home.position, island.start.position) <= 0.12F + 0.025F)
      return "a camp would wake";
    if (camp.units.total() < 3 || camp.units.total() > 5) return "a camp has the wrong size";
    for (const Camp& other : island.camps) {
      if (&other != &camp && distance(camp.home.position, other.home.position) < 0.15F)
        return "camps crowd";
    }
  }
  return {};
}

std::string fault_in(const Island& island) {
  return fault_in_cells(island) + fault_in_rivers(island) + fault_in_camps(island);
}

template <class Predicate>
double area_where(const Island& island, Predicate counts) {
  double area = 0;
  for (CellId id = 0; id < island.mesh->cell_count(); ++id) {
    if (counts(island.cells[id])) area += island.mesh->shapes[id].area;
  }
  return area;
}

}  // namespace

TEST_CASE("a thousand default islands hold their invariants") {
  constexpr int kIslands = 1000;
  const Arena arena(scenario_from(""));
  std::set<std::uint64_t> hashes;
  double camps = 0;
  double swamp = 0;
  double high_ground = 0;
  double melee = 0;
  double members = 0;
  for (std::uint64_t seed = 1; seed <= kIslands; ++seed) {
    CAPTURE(seed);
    const auto island = arena.island_for(seed);
    REQUIRE_THAT(fault_in(*island), Catch::Matchers::Equals(""));
    REQUIRE(area_where(*island, [](const Cell& c) { return !c.water; }) ==
            Approx(0.45).margin(0.001));
    REQUIRE(island->rivers.size() == 12);
    hashes.insert(hash_island(*island));
    camps += static_cast<double>(island->camps.size());
    swamp += area_where(*island, [](const Cell& c) { return c.biome == Biome::swamp; }) / 0.45;
    high_ground +=
        area_where(*island, [](const Cell& c) { return !c.water && c.elevation > 0.8F; }) / 0.45;
    for (Camp camp : island->camps) {
      members += static_cast<double>(camp.units.total());
      melee += camp.units.by_role["enemy_melee"];
    }
  }
  CHECK(hashes.size() == kIslands);
  CHECK(camps / kIslands == Approx(13).margin(1.5));
  CHECK(swamp / kIslands == Approx(0.05).margin(0.01));
  CHECK(high_ground / kIslands < 0.1);
  CHECK(melee / members == Approx(0.6).margin(0.01));
  CHECK(members / camps == Approx(4).margin(0.05));
}

TEST_CASE("islands hold their invariants at the extremes") {
  const std::string shape = GENERATE("round", "square", "archipelago");
  const std::string setting = GENERATE(
      "cells: 64", "land: 0.01", "land: 0.95", "rivers: 0", "rivers: 100000", "size: 64",
      "size: 0.01",
      "paint: [{circle: [0.5, 0.5, 0.1], water: true}, {rect: [0, 0, 0.3, 1], water: false}]",
      "paint: [{circle: [0.5, 0.4, 0.1], elevation: 0}, {rect: [0, 0.6, 1, 0.7], elevation: 1}]");
  const Arena arena(scenario_from("island: {shape: " + shape + ", " + setting + "}"));
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    CAPTURE(shape, setting, seed);
    REQUIRE_THAT(fault_in(*arena.island_for(seed)), Catch::Matchers::Equals(""));
  }
}

TEST_CASE("every bit of the seed shapes the island") {
  const Arena arena(scenario_from("island: {cells: 256}"));
  std::set<std::uint64_t> hashes{hash_island(*arena.island_for(0))};
  for (int bit = 0; bit < 64; ++bit) hashes.insert(hash_island(*arena.island_for(1ULL << bit)));
  CHECK(hashes.size() == 65);
}

TEST_CASE("a batch shares one mesh, and one island if it is pinned or flat") {
  const Arena own(scenario_from(""));
  CHECK(own.island_for(1)->mesh == own.island_for(2)->mesh);
  const Arena pinned(scenario_from("island: {seed: 2}"));
  CHECK(pinned.island_for(7) == pinned.island_for(8));
  CHECK(hash_island(*pinned.island_for(7)) == hash_island(*own.island_for(2)));
  const Arena flat(scenario_from("{island: {shape: flat}, objective: survive}"));
  CHECK(flat.island_for(7) == flat.island_for(8));
}

TEST_CASE("biomes follow the climate table") {
  using enum Biome;
  const auto [elevation, moisture, biome] = GENERATE(table<float, float, Biome>({
      {0.9F, 0.51F, snow},
      {0.9F, 0.5F, tundra},
      {0.9F, 0.2F, bare},
      {0.9F, 0.1F, scorched},
      {0.8F, 0.7F, taiga},
      {0.7F, 0.4F, shrubland},
      {0.7F, 0.3F, temperate_desert},
      {0.6F, 0.9F, temperate_rain_forest},
      {0.4F, 0.6F, deciduous_forest},
      {0.4F, 0.2F, grassland},
      {0.4F, 0.1F, temperate_desert},
      {0.3F, 0.7F, tropical_rain_forest},
      {0.1F, 0.4F, tropical_seasonal_forest},
      {0.1F, 0.2F, grassland},
      {0, 0, subtropical_desert},
  }));
  CHECK(climate_biome(elevation, moisture) == biome);
}

TEST_CASE("on a flat island, paint changes only what it names") {
  const Arena arena(scenario_from(R"(
objective: survive
island:
  shape: flat
  paint:
    - {circle: [0.2, 0.2, 0.05], water: true}
    - {rect: [0.9, 0, 1, 1], water: true}
    - {circle: [0.5, 0.8, 0.1], elevation: 0.9}
    - {rect: [0.6, 0.1, 0.8, 0.3], biome: taiga}
)"));
  const auto island = arena.island_for(1);
  const auto at = [&](float x, float y) { return island->cells[island->locate({x, y}).cell]; };
  CHECK(at(0.2F, 0.2F).biome == Biome::lake);
  CHECK(at(0.95F, 0.5F).biome == Biome::ocean);
  CHECK(at(0.5F, 0.8F).elevation == 0.9F);
  CHECK(at(0.5F, 0.8F).biome == Biome::grassland);
  CHECK(at(0.7F, 0.2F).terrain == Terrain::forest);
  CHECK(at(0.7F, 0.2F).elevation == 0);
  CHECK(at(0, 0).biome == Biome::grassland);
  CHECK(island->rivers.empty());
}

TEST_CASE("on a generated island, later stages agree with the paint") {
  const Arena arena(scenario_from(
      "island: {paint: [{circle: [0.5, 0.5, 0.08], water: false, elevation: 0.95}]}"));
  const auto island = arena.island_for(1);
  CHECK(island->cells[island->start.cell].elevation == 0.95F);
  CHECK(island->cells[island->start.cell].terrain == Terrain::mountain);

  const Arena flooded(scenario_from("island: {paint: [{rect: [0, 0, 1, 1], water: true}]}"));
  CHECK_THROWS_AS(flooded.island_for(1), InputError);
}

}  // namespace skerry
