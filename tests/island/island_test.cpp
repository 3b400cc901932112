#include <set>

#include "core/errors.hpp"
#include "support/catch.hpp"
#include "support/island_faults.hpp"
#include "support/scenarios.hpp"

namespace skerry {

TEST_CASE("ten thousand default islands hold their invariants") {
  constexpr int kIslands = 10'000;
  const PreparedScenario prepared(scenario_from(""));
  std::set<std::uint64_t> hashes;
  double with_every_terrain = 0;
  double camps = 0;
  double swamp = 0;
  double high_ground = 0;
  double melee = 0;
  double members = 0;
  for (std::uint64_t seed = 1; seed <= kIslands; ++seed) {
    CAPTURE(seed);
    const auto island = prepared.island_for(seed);
    REQUIRE_THAT(fault_in(*island), Catch::Matchers::Equals(""));
    const IslandAreas areas = measure_areas(*island);
    REQUIRE(areas.land == Approx(0.45).margin(0.001));
    REQUIRE(island->rivers.size() == 12);
    hashes.insert(hash_island(*island));
    with_every_terrain += std::ranges::min(areas.within_reach) > 0 ? 1 : 0;
    camps += static_cast<double>(island->camps.size());
    swamp += areas.swamp / 0.45;
    high_ground += areas.high_ground / 0.45;
    for (Camp camp : island->camps) {
      members += static_cast<double>(camp.units.total());
      melee += camp.units.by_role["enemy_melee"];
    }
  }
  CHECK(hashes.size() == kIslands);
  CHECK(with_every_terrain / kIslands >= 0.95);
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
  const PreparedScenario prepared(scenario_from("island: {shape: " + shape + ", " + setting + "}"));
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    CAPTURE(shape, setting, seed);
    REQUIRE_THAT(fault_in(*prepared.island_for(seed)), Catch::Matchers::Equals(""));
  }
}

TEST_CASE("islands hold their invariants with any number of cells") {
  const std::string settings =
      GENERATE("cells: 64, land: 0.01", "cells: 64, land: 0.55, rivers: 100000", "cells: 65",
               "cells: 100000, land: 0.95, shape: square, rivers: 100000",
               "cells: 100000, land: 0.01, shape: archipelago", "cells: 1000000");
  CAPTURE(settings);
  const PreparedScenario prepared(scenario_from("island: {" + settings + "}"));
  const auto island = prepared.island_for(1);
  CHECK_THAT(fault_in(*island), Catch::Matchers::Equals(""));
  CHECK(measure_areas(*island).land == Approx(prepared.scenario().island.land).margin(0.02));
}

TEST_CASE("an island that cannot be made is refused with the reason") {
  const auto make = [](const std::string& settings) {
    PreparedScenario(scenario_from("island: {" + settings + "}")).island_for(1);
  };
  CHECK_THROWS_WITH(make("cells: 64, land: 0.9"), has_text("always sea, so 64 cells have room"));
  CHECK_THROWS_WITH(make("cells: 200000, rivers: 100000, river_width: 0.05"),
                    has_text("this wide overlap too much on 200,000 cells"));
}

TEST_CASE("every bit of the seed shapes the island") {
  const PreparedScenario prepared(scenario_from("island: {cells: 256}"));
  std::set<std::uint64_t> hashes{hash_island(*prepared.island_for(0))};
  for (int bit = 0; bit < 64; ++bit) hashes.insert(hash_island(*prepared.island_for(1ULL << bit)));
  CHECK(hashes.size() == 65);
}

TEST_CASE("a batch shares one mesh, and one island if it is pinned or flat") {
  const PreparedScenario own(scenario_from(""));
  CHECK(own.island_for(1)->mesh == own.island_for(2)->mesh);
  const PreparedScenario pinned(scenario_from("island: {seed: 2}"));
  CHECK(pinned.island_for(7) == pinned.island_for(8));
  CHECK(hash_island(*pinned.island_for(7)) == hash_island(*own.island_for(2)));
  const PreparedScenario flat(scenario_from("{island: {shape: flat}, objective: survive}"));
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
  const PreparedScenario prepared(scenario_from(R"(
objective: survive
island:
  shape: flat
  paint:
    - {circle: [0.2, 0.2, 0.05], water: true}
    - {rect: [0.9, 0, 1, 1], water: true}
    - {circle: [0.5, 0.8, 0.1], elevation: 0.9}
    - {rect: [0.6, 0.1, 0.8, 0.3], biome: taiga}
)"));
  const auto island = prepared.island_for(1);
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
  const PreparedScenario prepared(scenario_from(
      "island: {paint: [{circle: [0.5, 0.5, 0.08], water: false, elevation: 0.95}]}"));
  const auto island = prepared.island_for(1);
  CHECK(island->cells[island->start.cell].elevation == 0.95F);
  CHECK(island->cells[island->start.cell].terrain == Terrain::mountain);

  const PreparedScenario flooded(
      scenario_from("island: {paint: [{rect: [0, 0, 1, 1], water: true}]}"));
  CHECK_THROWS_AS(flooded.island_for(1), InputError);
}

}  // namespace skerry
