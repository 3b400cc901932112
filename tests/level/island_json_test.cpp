#include "level/export/island_json.hpp"

#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Point2 point_from(const Json& pair) { return {pair.at(0).get<float>(), pair.at(1).get<float>()}; }

bool holds(const Json& list, std::size_t value) {
  return std::find(list.begin(), list.end(), value) != list.end();
}

TEST_CASE("An exported island stands by itself") {
  const TestBattle battle("island: {cells: 1000, size: 2}");
  const Json json = Json::parse(island_json(battle.world(), 18446744073709551615U));
  CHECK(json.at("format") == 1);
  CHECK(json.at("seed") == "18446744073709551615");
  CHECK(json.at("size") == 2);
  const Json& cells = json.at("cells");
  const Json& corners = json.at("corners");
  REQUIRE(cells.size() == 1000);

  double area = 0;
  bool mutual = true;
  bool exact = true;
  bool water_is_named = true;
  std::vector<bool> wet_corners(corners.size());
  for (std::size_t id = 0; id < cells.size(); ++id) {
    const Json& cell = cells[id];
    const Point2 site = point_from(cell.at("site"));
    const auto offset = [&](std::size_t corner) {
      return point_from(corners.at(corner).at("position")) - site;
    };
    std::size_t previous = cell.at("corners").back();
    for (const std::size_t corner : cell.at("corners")) {
      area += cross(offset(std::exchange(previous, corner)), offset(corner)) / 2;
      if (cell.at("water") == true) wet_corners[corner] = true;
    }
    for (const std::size_t other : cell.at("neighbors")) {
      mutual &= holds(cells.at(other).at("neighbors"), id);
    }
    exact &= site == battle.world().mesh().sites[id] &&
             cell.at("elevation").get<float>() == battle.world().island->cells[id].elevation;
    water_is_named &= (cell.at("terrain") == "water") == cell.at("water").get<bool>();
  }
  CHECK(area == Approx(4));  // The polygons go clockwise, and tile the square.
  CHECK(mutual);
  CHECK(exact);
  CHECK(water_is_named);

  CHECK(json.at("rivers").size() == 12);
  for (const Json& river : json.at("rivers")) {
    CHECK_FALSE(wet_corners.at(river.at("corners").front()));
    CHECK(wet_corners.at(river.at("corners").back()));
  }
  CHECK(cells.at(json.at("start").at("cell").get<std::size_t>()).at("site") ==
        json["start"]["position"]);
  REQUIRE_FALSE(json.at("camps").empty());
  for (const Json& camp : json.at("camps")) {
    CHECK(cells.at(camp.at("cell").get<std::size_t>()).at("site") == camp.at("position"));
    CHECK(camp.at("spawn_radius") == 0.04);
    CHECK(camp.at("activation_radius") == 0.12);
    CHECK(camp.at("units").is_object());
  }
}

TEST_CASE("An export holds the scenario's groups, routes and zones") {
  const TestBattle battle(R"(
    island: {shape: flat, cells: 256}
    groups:
      watch: {behavior: patrol, route: [[0.2, 0.2], [0.8, 0.2], [0.5, 0.4]], units: {enemy_melee: 2}}
    zones: {ford: {at: [0.6, 0.7], radius: 0.1}}
    triggers: {wave: {when: {time: 3}, spawn: {at: [0.3, 0.9], units: {skeleton: 6}}}})");
  const Json json = Json::parse(island_json(battle.world(), 1));
  CHECK(json.at("camps") == Json::array());
  REQUIRE(json.at("groups").size() == 2);
  const Json& watch = json["groups"][0];
  CHECK(watch.at("name") == "watch");
  CHECK(watch.at("behavior") == "patrol");
  CHECK(watch.at("units") == Json{{"enemy_melee", 2}});
  CHECK(watch.at("route").size() > 3);
  CHECK(watch.at("triggered") == false);
  CHECK(json["groups"][1].at("triggered") == true);
  CHECK(json["groups"][1].at("position") == Json::array({0.3, 0.9}));

  const Json& ford = json.at("zones").at(0);
  for (std::size_t id = 0; id < 256; ++id) {
    const bool within = distance(point_from(json["cells"][id]["site"]), {0.6F, 0.7F}) <= 0.1F;
    CHECK(holds(ford.at("cells"), id) == within);
  }
}

}  // namespace
}  // namespace skerry
