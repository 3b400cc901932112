#include "core/random.hpp"
#include "island/ground.hpp"
#include "render/canvas/contact_sheet.hpp"
#include "render/map/island_picture.hpp"
#include "render/map/map_key.hpp"
#include "render/map/map_tiles.hpp"
#include "render/map/markers.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

bool looks_wet(Color color) { return color.blue > color.green && color.blue > color.red + 40; }

float distance_to_shore(const Island& island, Spot spot) {
  const Mesh& mesh = *island.mesh;
  float nearest = kInfinity;
  const auto measure = [&](CellId cell) {
    for (const Side& side : mesh.sides[cell]) {
      if (side.neighbor == kNoCell) continue;
      if (island.cells[cell].water == island.cells[side.neighbor].water) continue;
      const Point2 foot = nearest_on_segment(spot.position, mesh.corners[side.corner],
                                             mesh.corners[mesh.end_of(cell, side)]);
      nearest = std::min(nearest, distance(spot.position, foot));
    }
  };
  measure(spot.cell);
  mesh.for_each_neighbor(spot.cell, measure);
  return nearest;
}

TEST_CASE("The drawn shore keeps to the edges that stop units") {
  const std::string cells = GENERATE("64", "4096", "20000");
  const PreparedScenario prepared(
      scenario_from("island: {shape: archipelago, cells: " + cells + "}"));
  const auto island = prepared.island_for(3);
  const Surface surface(*island);
  Surface::Probe probe(surface);
  Random random(1, "points");
  float worst = 0;
  for (int trial = 0; trial < 40'000; ++trial) {
    const Spot spot = island->locate({random.unit(), random.unit()});
    const bool drawn_wet = probe.at(spot.position).inland < 0;
    if (drawn_wet == island->cells[spot.cell].water) continue;
    worst = std::max(worst, distance_to_shore(*island, spot));
  }
  CHECK(worst <= kShoreTolerance);
}

TEST_CASE("Water and rivers look wet, and land does not") {
  constexpr int kSide = 512;
  const PreparedScenario prepared(scenario_from("island: {river_width: 0.008}"));
  const auto island = prepared.island_for(7);
  const Mesh& mesh = *island->mesh;
  const Image map = MapPainter(*island).paint({kSide, 0, 0, kSide, kSide});
  const auto wet_at = [&](Point2 place) {
    return looks_wet(map.at(static_cast<int>(place.x * kSide), static_cast<int>(place.y * kSide)));
  };
  int wrong = 0;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (!island->rivers_near[cell].empty()) continue;
    wrong += wet_at(mesh.sites[cell]) != island->cells[cell].water ? 1 : 0;
  }
  CHECK(wrong == 0);
  for (const River& river : island->rivers) {
    CHECK(wet_at(mix(mesh.corners[river.corners[0]], mesh.corners[river.corners[1]], 0.5F)));
  }
}

TEST_CASE("Tiles join without a seam, also beyond the map's corner") {
  const PreparedScenario prepared(scenario_from("{}"));
  const auto island = prepared.island_for(7);
  const View view = GENERATE(View{2400, 700, 1100, 300, 200}, View{400, -70, -30, 300, 200});
  const Image whole = MapPainter(*island).paint(view);
  const Image tiled = MapTiles(*island).picture(view);
  int worst = 0;
  for (std::size_t i = 0; i < whole.pixels.size(); ++i) {
    worst = std::max(worst, std::abs(whole.pixels[i].green - tiled.pixels[i].green));
  }
  CHECK(worst <= 1);  // Scenery is placed from the view's corner, which may round differently.
}

TEST_CASE("The island's picture covers the map exactly, with y down") {
  const TestBattle battle(R"(
    objective: survive
    player: none
    groups: {post: {team: squad, at: [1.5, 0.3], units: {melee: 1}}}
    island: {shape: flat, size: 2, paint: [{rect: [0, 1, 1, 2], water: true}]})");
  const Image picture = draw_island(battle.world(), 200, 2);
  REQUIRE(picture.width == 200);
  REQUIRE(picture.height == 200);
  CHECK(looks_wet(picture.at(0, 199)));
  CHECK(looks_wet(picture.at(94, 106)));
  CHECK_FALSE(looks_wet(picture.at(106, 106)));
  CHECK_FALSE(looks_wet(picture.at(94, 94)));
  CHECK_FALSE(looks_wet(picture.at(0, 0)));
}

TEST_CASE("A route does not hide a zone's name") {
  const auto pixels_of_zone = [](const std::string& y) {
    const TestBattle battle(R"(
      island: {shape: flat, cells: 1024}
      zones: {northern_bridge: {at: [0.5, 0.6], radius: 0.1}}
      groups: {watch: {behavior: patrol, units: {enemy_melee: 1}, route: [[0.2, )" +
                            y + "], [0.8, " + y + "]]}}");
    return std::ranges::count(draw_island(battle.world(), 1024, 1).pixels, kFreeZoneColor);
  };
  CHECK(pixels_of_zone("0.487") == pixels_of_zone("0.3"));  // Through the name, and far from it.
}

TEST_CASE("Each layer shows its own quantity") {
  // The right third is an island of its own. The upper left is high forest.
  const TestBattle battle(R"(
    objective: survive
    island:
      shape: flat
      paint:
        - {rect: [0.6, 0, 0.7, 1], water: true}
        - {rect: [0, 0, 0.3, 0.3], elevation: 0.9, biome: taiga})");
  const auto picture = [&](MapLayer layer) { return draw_island(battle.world(), 100, 1, {layer}); };
  const Image elevation = picture(MapLayer::elevation);
  CHECK(elevation.at(15, 15).red > elevation.at(15, 85).red + 100);
  CHECK(elevation.at(15, 85) == elevation.at(85, 85));
  CHECK(looks_wet(elevation.at(65, 50)));
  const Image moisture = picture(MapLayer::moisture);
  CHECK(moisture.at(15, 15) == moisture.at(15, 85));
  const Image terrain = picture(MapLayer::terrain);
  CHECK(terrain.at(15, 15).green < terrain.at(15, 85).green);
  const Image walk = picture(MapLayer::distance);
  CHECK(walk.at(45, 45).green > walk.at(30, 30).green);
  CHECK(walk.at(30, 30).green > walk.at(3, 3).green);
  CHECK(walk.at(80, 10) == walk.at(90, 50));  // Both are out of reach.
}

TEST_CASE("The legend lists what the map has, at the edge where it hides no mark") {
  const float y = GENERATE(0.02F, 0.98F);
  const TestBattle battle(
      "island: {shape: flat, paint: [{circle: [0.3, 0.3, 0.1], biome: snow}]}\n"
      "groups: {den: {behavior: ambush, units: {skeleton: 1}, at: [0.5, " +
      std::to_string(y) + "]}}");
  const World& world = battle.world();
  const Coloring coloring = color_cells(*world.island, MapLayer::biome, 0);
  const auto words = [&](bool legend) {
    std::map<std::string, float> heights;
    const DrawList list =
        sketch_marks(world, view_of_map(world.mesh(), 1000), coloring, {MapLayer::biome, legend});
    for (const auto& item : list.items) {
      if (const auto* text = std::get_if<DrawList::Text>(&item)) {
        heights[text->text] = text->anchor.y;
      }
    }
    return heights;
  };
  const auto shown = words(true);
  for (const char* word : {"snow", "grassland", "ambush", "start", "den"}) {
    CHECK(shown.contains(word));
  }
  for (const char* word : {"ocean", "river", "patrol", "zone"}) CHECK_FALSE(shown.contains(word));
  CHECK(std::abs(shown.at("snow") - 1000 * y) > 900);
  CHECK_FALSE(words(false).contains("snow"));
}

TEST_CASE("A contact sheet holds every map whole, within the largest picture") {
  ContactSheet sheet(7, 40, 2);
  for (int i = 0; i < 7; ++i) {
    sheet.put(i, Image(40, 40, {static_cast<std::uint8_t>(i), 255, 0}), {"seed", "camps"});
  }
  for (std::uint8_t i = 0; i < 7; ++i) {
    CHECK(std::ranges::count(sheet.image().pixels, Color{i, 255, 0}) == 1600);
  }
  const ContactSheet large(2, kMaxImageSide, 1);
  CHECK(large.image().width <= kMaxImageSide);
  CHECK(large.map_side() > 4000);
}

TEST_CASE("A zone's outline encloses the area of its cells") {
  const TestBattle battle("zones: {ford: {at: [0.5, 0.5], radius: 0.08}}");
  const Mesh& mesh = battle.world().mesh();
  const Zone& zone = battle.world().zones.at(0);
  double enclosed = 0;
  for (const Segment& edge : zone_outline(mesh, zone)) {
    enclosed += cross(edge.from - zone.center.position, edge.to - zone.center.position) / 2;
  }
  double area = 0;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (zone.contains(mesh, cell)) area += mesh.shapes[cell].area;
  }
  CHECK(enclosed == Approx(area).epsilon(1e-4));
}

TEST_CASE("Groups with one home get a badge each, side by side and on the map") {
  const TestBattle battle(R"(
    island: {shape: flat}
    groups:
      one: {at: [0.99, 0.5], units: {enemy_melee: 1}}
      two: {at: [0.99, 0.5], units: {enemy_melee: 1}})");
  const std::vector<Badge> badges = list_badges(battle.world(), MapLayer::biome);
  CHECK(badges.at(0).place == Point2{0.99F, 0.5F});
  // A badge is 18 pixels across, in a picture of 720.
  CHECK(badges.at(0).place.x - badges.at(1).place.x >= 18.0F / 720);
}

}  // namespace
}  // namespace skerry
