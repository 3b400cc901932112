#include "level/file/island_file.hpp"

#include "core/errors.hpp"
#include "island/stored.hpp"
#include "os/json.hpp"
#include "scenario/advice.hpp"
#include "scenario/dump.hpp"
#include "scenario/load.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Island island_of(const std::string& yaml, std::uint64_t seed) {
  return *PreparedScenario(scenario_from(yaml)).island_for(seed);
}

// A moat cuts off the right quarter, and a lake lies in the left part.
const Island& moated_island() {
  static const Island island = island_of(R"(
    island:
      cells: 400
      land: 0.8
      shape: square
      rivers: 3
      paint:
        - {rect: [0, 0, 1, 1], water: false}
        - {rect: [0.68, 0, 0.78, 1], water: true}
        - {circle: [0.3, 0.3, 0.05], water: true})",
                                         5);
  return island;
}

std::string refusal_of_island(const std::string& text) {
  try {
    read_island(text, "level.json");
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

std::string refusal_after(const std::function<void(Json&)>& edit) {
  static const Json original = Json::parse(write_island(moated_island()));
  Json json = original;
  edit(json);
  return refusal_of_island(json.dump());
}

std::uint64_t hash_after_battle(const Scenario& scenario, std::uint64_t seed) {
  const PreparedScenario prepared(scenario);
  Battle battle(prepared);
  battle.start(seed);
  battle.finish();
  return hash_state(battle.world());
}

TEST_CASE("a saved island reads back bit for bit") {
  const std::string settings = GENERATE(
      "{cells: 64}", "{cells: 900, size: 7.3, shape: archipelago, rivers: 200}",
      "{cells: 300, size: 0.01, river_width: 0.05}", "{cells: 100, size: 64, shape: flat}");
  const Island island = island_of("objective: survive\ncamps: {count: 5}\nisland: " + settings,
                                  18446744073709551615U);
  const std::string text = write_island(island);
  const Island loaded = read_island(text, "").island;
  CHECK(loaded.seed == 18446744073709551615U);
  CHECK(hash_island(loaded) == hash_island(island));
  CHECK(loaded.water_distance == island.water_distance);
  CHECK((write_island(loaded) == text));
  CHECK((write_island(restore_island(store_island(island))) == text));
}

TEST_CASE("island.file gives the battles that the seed gave, from any folder") {
  const std::string island = GENERATE("{cells: 900, size: 1.3}", "{cells: 300, shape: flat}");
  const Sandbox box;
  box.write("base.yaml", "time_limit: 25\ncamps: {count: 4}\nisland: " + island + R"(
groups:
  watch: {in: plain, behavior: patrol, units: {enemy_melee: 2}}
zones: {hill: {in: forest}})");
  const Scenario seeded = load_scenario({box.path("base.yaml"), {"island.seed=7"}, {}});
  std::filesystem::create_directories(box.path("levels"));
  std::filesystem::create_directories(box.path("deep/down"));
  box.write("levels/seven.json",
            "\xEF\xBB\xBF" + write_island(*PreparedScenario(seeded).island_for(0)));
  box.write("levels/seven.yaml", "extends: ../base.yaml\nisland: {file: seven.json}");
  box.write("deep/down/child.yaml", "extends: ../../levels/seven.yaml");

  std::vector<std::filesystem::path> files_read;
  const Scenario saved = load_scenario({box.path("deep/down/child.yaml"), {}, {}}, &files_read);
  CHECK(files_read.back().filename() == "seven.json");
  CHECK(PreparedScenario(saved).island_seed(3) == 7);
  const Scenario dumped = scenario_from(scenario_as_yaml(saved));
  for (const std::uint64_t seed : {7U, 8U}) {
    const std::uint64_t expected = hash_after_battle(seeded, seed);
    CHECK(hash_after_battle(saved, seed) == expected);
    CHECK(hash_after_battle(dumped, seed) == expected);
  }
}

TEST_CASE("a scenario and its saved island must agree") {
  const Sandbox box;
  Json json = Json::parse(write_island(moated_island()));
  REQUIRE(json["camps"].size() > 2);
  json["camps"][1]["units"] = {{"Ogre", 2}};
  json["rules"] = 0;
  box.write("level.json", json.dump());
  const std::string file = "island.file=" + box.path("level.json").string();
  const std::string ogre = "roles: {ogre: {hp: 500}}";

  CHECK_THAT(refusal_of("", {file}), has_text("camps[1].units: the scenario has no role 'Ogre'"));
  CHECK(scenario_from("", {file, "camps.count=1"}).saved_island->camps.size() == 1);
  const Scenario scenario = scenario_from(ogre, {"island.land=0.3", file});
  CHECK(scenario.saved_island->camps.size() == json["camps"].size());
  CHECK(scenario.saved_island->camps[1].units.by_role.begin()->first == "ogre");
  CHECK_THAT(advise(scenario_from(ogre, {file, "camps.max_size=9"})).back(),
             has_text("change nothing"));
  CHECK_THAT(advise(scenario).at(0), has_text("saved under rules 0"));
  CHECK_THAT(refusal_of(ogre, {file, "island.land=0.3"}),
             has_text("island.land: it cannot change"));
  CHECK_FALSE(scenario_from("", {file, "island.file=none", "island.land=0.3"}).saved_island);
  CHECK_THAT(refusal_of("island: {file: nowhere.json}"), has_text("cannot read nowhere.json"));
  CHECK_THROWS_WITH(PreparedScenario(scenario_from(""), scenario.saved_island), has_text("'ogre'"));
}

TEST_CASE("a fault in a saved island is named by its place") {
  const Island& island = moated_island();
  const CellId inner = island.mesh->locate({0.5F, 0.7F});
  const std::string cell = "cells[" + std::to_string(inner) + "]";
  const auto edit_cell = [&](const char* key, const Json& value) {
    return refusal_after([&](Json& json) { json["cells"][inner][key] = value; });
  };
  const auto edit = [](const std::string& pointer, const Json& value) {
    return refusal_after([&](Json& json) { json[Json::json_pointer(pointer)] = value; });
  };
  CHECK(refusal_after([](Json& /*json*/) {}).empty());
  CHECK_THAT(edit("/format", 2), has_text("format 2 needs a newer Skerry"));
  CHECK_THAT(edit("/size", 2), has_text("one other cell must share the edge"));
  CHECK_THAT(edit("/cells/3/corners/1", 99999),
             has_text("cells[3].corners[1]: there is no corner"));
  CHECK_THAT(edit_cell("corners", {1, -2, 3}),
             has_text(cell + ".corners: expected a list of whole"));
  CHECK_THAT(edit_cell("elevation", 1.5), has_text(cell + ".elevation: expected 0 to 1"));
  CHECK_THAT(edit_cell("biome", "tiaga"), has_text("did you mean 'taiga'"));
  CHECK_THAT(edit_cell("biome", "ocean"), has_text(cell + ".biome: water that is cut off"));
  CHECK_THAT(edit_cell("water", true), has_text(cell + ".water: by the biome it is false"));
  CHECK_THAT(edit_cell("neighbors", {1, 2}), has_text(cell + ".neighbors: the cells that share"));
  CHECK_THAT(edit_cell("site", json_point(island.mesh->sites[inner] + Vec2{0.002F, 0})),
             has_text("neither can be moved alone"));
  CHECK_THAT(refusal_after([&](Json& json) {
               Json& corners = json["cells"][inner]["corners"];
               std::reverse(corners.begin(), corners.end());
             }),
             has_text(cell + ".corners: they must go clockwise"));
  CHECK_THAT(refusal_after([](Json& json) { json["cells"][9].erase("moisture"); }),
             has_text("cells[9].moisture: it is missing"));
  CHECK_THAT(edit("/rivers/0/corners/1", island.rivers[0].corners[0]),
             has_text("rivers[0].corners[1]: no cell edge joins"));
  CHECK_THAT(edit("/start/position", {0.3, 0.3}), has_text("start.position: it is in water"));
  CHECK_THAT(edit("/camps/0/position", {0.86, 0.5}),
             has_text("camps[0].position: it cannot be reached"));
  CHECK_THAT(edit("/camps/0/position", {1.5, 0.5}), has_text("[1.5, 0.5] is off the map"));
  CHECK_THAT(edit("/camps/0/units", Json::object()), has_text("camps[0].units: a camp holds 1 to"));
}

TEST_CASE("a fault in a saved island has its line") {
  std::string text = write_island(moated_island());
  // Seven lines and the list's own come before the first cell.
  text.replace(text.find(R"("ocean","terrain")"), 7, "\"sea\"");
  CHECK_THAT(refusal_of_island(text), has_text("level.json:9: cells[0].biome: "));
  CHECK_THAT(refusal_of_island("{\n\"seed\": 1,\n}"),
             has_text("level.json:3: this is not valid JSON"));
  CHECK_THAT(refusal_of_island(R"({"seed": 1, "seed": 2})"), has_text("'seed' is given twice"));
  CHECK_THAT(refusal_of_island(R"({"islands": []})"), has_text("this is no island"));
  CHECK_THAT(refusal_of_island("[1]"), has_text("expected an object"));
  CHECK_THAT(refusal_of_island(R"({"a": )" + std::string(99, '[')), has_text("levels deep"));
}

TEST_CASE("what follows from the rest of a saved island may be left out") {
  CHECK(refusal_after([](Json& json) {
          for (Json& cell : json["cells"]) {
            for (const char* key : {"neighbors", "water", "ocean", "coast", "terrain"}) {
              cell.erase(key);
            }
          }
          json["cells"][moated_island().mesh->locate({0.5F, 0.7F})]["biome"] = "Snow";
          json["author"] = "a key of the user's own";
        }).empty());
}

}  // namespace
}  // namespace skerry
