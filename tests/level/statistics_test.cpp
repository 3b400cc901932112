#include "island/graph.hpp"
#include "island/paths.hpp"
#include "level/export/level_formats.hpp"
#include "os/json.hpp"
#include "report/islands.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Json report_of(const PreparedScenario& prepared, std::uint64_t seed) {
  return Json::parse(search_json(search_islands(prepared, Seeds(seed, 1), {}, 1, [] {})));
}

Island prepared_with(const std::string& paint) {
  return *PreparedScenario(
              scenario_from("{objective: survive, island: {shape: flat, paint: " + paint + "}}"))
              .island_for(1);
}

double statistic_of(const Island& island, std::string_view name) {
  IslandGauge gauge(island);
  return find_statistic(name, "").measure(gauge);
}

void add_camp(Island& island, Point2 place) {
  island.camps.push_back({island.site(island.locate(place).cell), {}});
}

TEST_CASE("The statistics of a painted arena follow from its paint") {
  // A strait parts a strip of 0.1 from a mainland of 0.8, which has two lakes and a forest.
  const PreparedScenario prepared(scenario_from(R"(
    objective: survive
    island:
      shape: flat
      paint:
        - {rect: [0.1, 0, 0.2, 1], water: true}
        - {rect: [0.3, 0.1, 0.4, 0.2], water: true}
        - {rect: [0.3, 0.7, 0.4, 0.8], water: true}
        - {rect: [0.8, 0, 1, 1], biome: taiga})"));
  const Json json = report_of(prepared, 5);
  CHECK(json.at("islands").at(0).at("seed") == "5");
  const Json& stats = json["islands"][0].at("stats");
  const auto share = [&](const char* name) {
    return Approx(stats.at(name).get<double>()).margin(0.01);
  };
  CHECK(stats.at("cells") == 4096);
  CHECK(stats.at("lakes") == 2);
  CHECK(stats.at("landmasses") == 2);
  CHECK(stats.at("rivers") == 0);
  CHECK(stats.at("camps") == 0);
  CHECK(share("land") == 0.88);
  CHECK(share("reachable") == 0.78 / 0.88);
  CHECK(share("forest") == 0.2 / 0.88);
  CHECK(share("plain") == 0.68 / 0.88);
  CHECK(share("taiga") == 0.2 / 0.88);
  CHECK(share("grassland") == 0.68 / 0.88);
  CHECK(share("ocean") == 0.1);
  CHECK(share("lake") == 0.02);
  CHECK(stats.at("terrains") == 2);
  CHECK(stats.at("tour") == 0);
  CHECK(stats.at("coastline") >= 2);  // Both sides of the strait, and neither is straight.
  CHECK(stats.at("coastline") < 3.5);
}

TEST_CASE("Walks go round water, and on to the camp that is nearest on foot") {
  // The camp at the right is nearest as the crow flies, but a wall of water stands before it.
  Island island = prepared_with("[{rect: [0.53, 0.1, 0.57, 1], water: true}]");
  add_camp(island, {0.6F, 0.5F});
  add_camp(island, {0.2F, 0.5F});
  const auto via_the_gap = [](Point2 from) {
    return distance(from, {0.53F, 0.1F}) + 0.04 + distance({0.57F, 0.1F}, {0.6F, 0.5F});
  };
  // From site to site is up to a tenth longer than straight.
  CHECK(statistic_of(island, "farthest_camp") ==
        Approx(1.06 * via_the_gap({0.5F, 0.5F})).epsilon(0.06));
  CHECK(statistic_of(island, "tour") ==
        Approx(1.06 * (0.3 + via_the_gap({0.2F, 0.5F}))).epsilon(0.06));
}

TEST_CASE("The tour is the one that the battles' own path search gives") {
  const std::string shape = GENERATE("round", "archipelago");
  const PreparedScenario prepared(scenario_from("island: {shape: " + shape + "}"));
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const auto island = prepared.island_for(seed);
    std::vector<CellId> left;
    for (const Camp& camp : island->camps) left.push_back(camp.home.cell);
    PathField field;
    Tour expected;
    for (CellId here = island->start.cell; !left.empty(); std::erase(left, here)) {
      field.reset(*island->mesh, region_at(island->landmasses, here), here);
      here = std::ranges::min(left, {}, [&](CellId camp) { return field.distance_to(camp); });
      expected.length += field.distance_to(here);
      for (CellId cell = here; field.step_from(cell) != kNoCell; cell = field.step_from(cell)) {
        const auto has_river = [&](const Side& side) {
          const CornerId end = island->mesh->end_of(cell, side);
          return side.neighbor == field.step_from(cell) &&
                 (island->corners[side.corner].downstream == end ||
                  island->corners[end].downstream == side.corner);
        };
        expected.river_crossings +=
            std::ranges::any_of(island->mesh->sides[cell], has_river) ? 1 : 0;
      }
    }
    CAPTURE(shape, seed);
    CHECK(statistic_of(*island, "tour") == Approx(expected.length).epsilon(1e-5));
    CHECK(statistic_of(*island, "river_crossings") == expected.river_crossings);
  }
}

TEST_CASE("A chokepoint is a narrow way between open ground, with no wider way round") {
  const auto with_gaps = [](const std::string& gaps) {
    const Island island = prepared_with("[{rect: [0.6, 0, 0.7, 1], water: true}, " + gaps + "]");
    return gather(island.mesh->sites, find_chokepoints(island));
  };
  const std::string narrow = "{rect: [0.6, 0.28, 0.7, 0.32], water: false}";
  const std::string wide = "{rect: [0.6, 0.7, 0.7, 0.8], water: false}";
  REQUIRE(with_gaps(narrow).size() == 1);
  CHECK(distance(with_gaps(narrow).front(), {0.65F, 0.3F}) < 0.06F);
  CHECK(with_gaps(wide).empty());
  CHECK(with_gaps(narrow + ", " + wide).empty());
  CHECK(with_gaps("{rect: [0.6, 0.28, 0.66, 0.32], water: false}").empty());  // A dead end.
  CHECK(find_chokepoints(prepared_with("[]")).empty());
}

TEST_CASE("Every {seed} in a name stands for the seed") {
  CHECK(name_for_seed("{seed}/map-{seed}.png", 42) == "42/map-42.png");
  CHECK(name_for_seed("{other}.png", 42) == "{other}.png");
}

}  // namespace
}  // namespace skerry
