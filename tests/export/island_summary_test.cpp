#include "export/island_summary.hpp"

#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

TEST_CASE("The statistics of a painted arena follow from its paint") {
  // A strait parts a strip of 0.1 from a mainland of 0.8, which has two lakes and a forest.
  const Arena arena(scenario_from(R"(
    objective: survive
    island:
      shape: flat
      paint:
        - {rect: [0.1, 0, 0.2, 1], water: true}
        - {rect: [0.3, 0.1, 0.4, 0.2], water: true}
        - {rect: [0.3, 0.7, 0.4, 0.8], water: true}
        - {rect: [0.8, 0, 1, 1], biome: taiga})"));
  const Json json = Json::parse(island_summary_json(*arena.island_for(5), 5));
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
  CHECK(stats.at("coastline") >= 2);  // Both sides of the strait, and neither is straight.
  CHECK(stats.at("coastline") < 3.5);
}

TEST_CASE("Every {seed} in a name stands for the seed") {
  CHECK(name_for_seed("{seed}/map-{seed}.png", 42) == "42/map-42.png");
  CHECK(name_for_seed("{other}.png", 42) == "{other}.png");
}

}  // namespace
}  // namespace skerry
