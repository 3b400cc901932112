// What the ground does to speed, sight, blasts and healing; water and rivers.
#include "support/stage.hpp"

#include <fmt/format.h>

#include "island/ground.hpp"

namespace skerry {
namespace {

// The player's own speed is 0.08.
double walk_in_a_second(const Sets& sets) {
  auto battle = stage_with_player({}, sets + Sets{script("{time: 0, keys: d}")});
  return battle.run_seconds(1).unit(0).position.x - 0.5;
}

bool archer_shoots_at(double gap, const Sets& sets) {
  auto battle = stage({ours("archer", 0.5), theirs("dummy", 0.5 + gap)}, sets);
  return battle.run_ticks(1).totals(0).by_attack.uses == 1;
}

TEST_CASE("each biome belongs to its class of terrain") {
  const std::vector<std::pair<std::string, Words>> classes = {
      {"forest",
       {"temperate_rain_forest", "deciduous_forest", "tropical_rain_forest",
        "tropical_seasonal_forest", "taiga"}},
      {"desert", {"temperate_desert", "subtropical_desert"}},
      {"mountain", {"snow", "tundra", "bare", "scorched"}},
      {"swamp", {"swamp"}},
      {"plain", {"beach", "grassland", "shrubland"}}};
  for (const auto& [terrain, biomes] : classes) {
    for (const std::string& biome : biomes) {
      CAPTURE(biome);
      const Sets sets{paint_all("biome: " + biome), "terrain." + terrain + ".speed=0.25",
                      "terrain.desert.stamina_drain=0"};
      CHECK(walk_in_a_second(sets) == about(0.08 * 0.25));
    }
  }
}

TEST_CASE("speed is the role's, less for elevation, times the terrain's factor") {
  CHECK(walk_in_a_second({}) == about(0.08));
  CHECK(walk_in_a_second({paint_all("biome: taiga")}) == about(0.08));
  CHECK(walk_in_a_second({paint_all("biome: swamp")}) == about(0.08 * 0.85));
  CHECK(walk_in_a_second({paint_all("elevation: 0.4")}) == about(0.08 * 0.8));
  CHECK(walk_in_a_second({paint_all("elevation: 0.9, biome: snow")}) == about(0.08 * 0.55 * 0.7));
  CHECK(walk_in_a_second({paint_all("elevation: 0.5"), "terrain.elevation_slowdown=1"}) ==
        about(0.08 * 0.5));
}

TEST_CASE("a unit feels the cell that it stands in") {
  auto battle = stage_with_player(
      {}, {paint("{rect: [0.6, 0, 1, 1], biome: snow}"), script("{time: 0, keys: d}")});
  CHECK(battle.run_seconds(0.5).unit(0).velocity.x == about(0.08));
  CHECK(battle.run_seconds(2).unit(0).velocity.x == about(0.08 * 0.7));
}

TEST_CASE("forest cuts the vision of whoever stands in it, and so its reach") {
  const Sets forest{paint_all("biome: taiga")};
  CHECK(archer_shoots_at(0.048, forest));  // 0.08 x 0.6
  CHECK_FALSE(archer_shoots_at(0.049, forest));

  // Those in the open see into it as far as ever.
  auto battle = stage({ours("archer", 0.46), theirs("archer", 0.54)},
                      {paint("{rect: [0.5, 0, 1, 1], biome: taiga}")});
  battle.run_ticks(1);
  CHECK(battle.totals(0).by_attack.uses == 1);
  CHECK(battle.totals(1).by_attack.uses == 0);
}

TEST_CASE("a unit sees as far as its range, before terrain applies") {
  CHECK(archer_shoots_at(0.2, {"roles.archer.range=0.2"}));
  CHECK(archer_shoots_at(0.12, {"roles.archer.range=0.2", paint_all("biome: taiga")}));
  CHECK_FALSE(archer_shoots_at(0.121, {"roles.archer.range=0.2", paint_all("biome: taiga")}));
}

TEST_CASE("height lengthens the archer's range and vision, and nobody else's") {
  const Sets hill{paint_all("elevation: 0.5")};
  CHECK(archer_shoots_at(0.1, hill));  // 0.08 x (1 + 0.5 x 0.5)
  CHECK_FALSE(archer_shoots_at(0.101, hill));
  CHECK(stage({ours("mage", 0.5), theirs("dummy", 0.571)}, hill)
            .run_ticks(1)
            .totals(0)
            .by_attack.uses == 0);
}

TEST_CASE("mountains strengthen the blasts that are cast from them") {
  const auto damage = [](const std::string& role, double from, double to) {
    auto battle = stage({ours(role, from), theirs("dummy", to)},
                        {paint("{rect: [0.5, 0, 1, 1], biome: bare}")});
    return hp_lost(battle.run_seconds(1), 1);
  };
  CHECK(damage("mage", 0.534, 0.466) == 25 * 1.25);
  CHECK(damage("mage", 0.466, 0.534) == 25);
  CHECK(damage("archer", 0.534, 0.466) == 12);
}

TEST_CASE("swamps strengthen the healing that is given from them") {
  const auto healing = [](double from, double to) {
    auto battle = stage({ours("healer", from), ours("dummy", to).at_health(0.5)},
                        {paint("{rect: [0.5, 0, 1, 1], biome: swamp}")});
    return battle.run_ticks(1).totals(0).healing;
  };
  CHECK(healing(0.529, 0.471) == 5 * 1.5);
  CHECK(healing(0.471, 0.529) == 5);
}

TEST_CASE("every class of terrain has all five factors") {
  const Sets plain{"terrain.plain={speed: 0.5, vision: 0.5, spell: 2, healing: 3}"};
  CHECK(walk_in_a_second(plain) == about(0.04));
  CHECK(archer_shoots_at(0.04, plain));
  CHECK_FALSE(archer_shoots_at(0.041, plain));

  auto battle = stage({ours("mage", 0.5).at_health(0.5), ours("healer", 0.48),  //
                       theirs("dummy", 0.53)},
                      plain);
  CHECK(hp_lost(battle.run_seconds(1), 2) == 50);
  CHECK(battle.totals(1).healing == 15);

  // Stamina falls evenly from 1 to 0.5, so over the 60 ticks it averages 1 - 0.5 x 29.5 / 60.
  CHECK(walk_in_a_second({"terrain.plain.stamina_drain=0.5"}) ==
        about(0.08 * (0.6 + 0.4 * (1 - 0.5 * 29.5 / 60))));
}

TEST_CASE("moving in the desert drains stamina, and standing restores it") {
  auto battle = stage_with_player({}, {paint_all("biome: temperate_desert"), "player.at=[0.1, 0.5]",
                                       script("{time: 0, keys: d}, {time: 12, keys: none}")});
  CHECK(battle.run_seconds(5).unit(0).stamina == about(0.5, 1e-4));
  CHECK(battle.run_ticks(1).unit(0).velocity.x == about(0.08 * (0.6 + 0.4 * 0.5)));
  CHECK(battle.run_ticks(419).unit(0).stamina == 0);  // Since 10 s.
  CHECK(battle.unit(0).velocity.x == about(0.08 * 0.6));
  CHECK(battle.run_seconds(2).unit(0).stamina == about(0.4, 1e-4));
  CHECK(battle.run_seconds(4).unit(0).stamina == 1);
}

TEST_CASE("a camp gets its stamina back while it sleeps") {
  auto battle =
      stage_with_player({theirs("enemy_melee", 0.6).as("camp")},
                        {paint_all("biome: temperate_desert"), "terrain.desert.stamina_drain=0.5",
                         script("{time: 0.5, move_to: [0.45, 0.5]}, {time: 20, keys: d}")});
  REQUIRE(run_until(battle, 10, [&] { return !battle.events(EventType::sleep).empty(); }));
  REQUIRE(battle.unit(1).stamina < 0.7F);
  REQUIRE(run_until(battle, 30, [&] { return battle.unit(1).awake; }));
  CHECK(battle.unit(1).stamina == about(1 - 0.5 / 60));  // Full, less its first step.
}

const std::string kSea = paint("{rect: [0.6, 0, 1, 1], water: true}");

TEST_CASE("water blocks, unless the scenario says that it does not") {
  auto blocked = stage_with_player({}, {kSea, script("{time: 0, keys: d}")});
  CHECK_FALSE(run_until(blocked, 4, [&] { return stands_in_water(blocked, 0); }));
  CHECK(blocked.unit(0).position.x == about(0.6, 0.03));  // The shore is ragged by about a cell.

  auto wading =
      stage_with_player({}, {kSea, script("{time: 0, keys: d}"), "terrain.water_blocks=false"});
  CHECK(wading.run_seconds(4).unit(0).position.x == about(0.5 + 4 * 0.08));
}

TEST_CASE("a unit slides along the shore") {
  auto battle = stage_with_player({}, {kSea, script("{time: 0, keys: d}")});
  REQUIRE(run_until(battle, 4, [&] { return battle.world().squad.player_was_blocked; }));

  // What is left of its velocity is the part along the wall.
  const World& world = battle.world();
  const Unit& player = battle.unit(0);
  const CellId sea = world.mesh().locate(player.position + Vec2{1e-4F, 0});
  REQUIRE(world.island->cells[sea].water);
  const Vec2 wall = normalized(world.mesh().sites[sea] - world.mesh().sites[player.cell]);
  const Vec2 along = Vec2{0.08F, 0} - wall * (0.08F * wall.x);
  REQUIRE(length(along) > 0.005F);
  battle.run_ticks(1);
  CHECK(player.velocity.x == about(along.x, 5e-4));
  CHECK(player.velocity.y == about(along.y, 5e-4));
}

TEST_CASE("a position in water moves to the nearest land") {
  auto battle = stage_with_player({theirs("dummy", 0.7, 0.2)}, {kSea, "player.at=[0.9, 0.8]"});
  for (const UnitId id : {0U, 1U}) {
    CHECK_FALSE(stands_in_water(battle, id));
    CHECK(battle.unit(id).position.x == about(0.6, 0.03));
  }
  CHECK(battle.unit(1).position.y == about(0.2, 0.06));
}

// A real island on which nothing but the rivers affects anyone.
const Sets kRiverIsland{"island={shape: round, seed: 7}", "camps.count=0",
                        "terrain={elevation_slowdown: 0, forest: {vision: 1}, swamp: {speed: 1}, "
                        "mountain: {speed: 1}}",
                        "roles.archer.height_bonus=0"};

// A line across the longest edge of any river that has dry ground on both sides.
struct Ford {
  Point2 middle;
  Vec2 across;
  float width = 0;

  Point2 at(float offset) const { return middle + across * offset; }
};

Ford find_ford() {
  const TestBattle battle = stage_with_player({}, kRiverIsland);
  const Island& island = *battle.world().island;
  Ford best;
  float longest = 0;
  for (const River& river : island.rivers) {
    for (std::size_t i = 0; i + 1 < river.corners.size(); ++i) {
      const Point2 from = island.mesh->corners[river.corners[i]];
      const Point2 to = island.mesh->corners[river.corners[i + 1]];
      const Ford ford{mix(from, to, 0.5F), rotated(normalized(to - from), {0, 1}),
                      island.river_width_at(river.corners[i])};
      const auto is_dry = [&](float offset) {
        return island.reachable(island.locate(ford.at(offset)).cell);
      };
      if (distance(from, to) <= longest || !is_dry(-0.012F) || !is_dry(0.012F)) continue;
      longest = distance(from, to);
      best = ford;
    }
  }
  REQUIRE(longest > 0.025F);
  return best;
}

TEST_CASE("within a river's width, speed is halved") {
  const Ford ford = find_ford();
  const auto first_step = [&](float offset) {
    const Point2 at = ford.at(offset);
    auto battle =
        stage_with_player({}, kRiverIsland + Sets{fmt::format("player.at=[{}, {}]", at.x, at.y),
                                                  script("{time: 0, keys: d}")});
    return battle.run_ticks(1).unit(0).velocity.x;
  };
  for (const float side : {-1.0F, 1.0F}) {
    CHECK(first_step(side * 0.45F * ford.width) == about(0.04));
    CHECK(first_step(side * 0.55F * ford.width) == about(0.08));
  }
}

TEST_CASE("rivers block sight only when the scenario says so") {
  const Ford ford = find_ford();
  const Point2 here = ford.at(-0.012F);
  const Point2 there = ford.at(0.012F);
  const Piece archer = ours("archer", here.x, here.y);
  const Piece foe = theirs("dummy", there.x, there.y);
  const Sets blocking = kRiverIsland + Sets{"terrain.rivers_block_sight=true"};

  CHECK(stage({archer, foe}, kRiverIsland).run_ticks(1).totals(0).by_attack.uses == 1);
  CHECK(stage({archer, foe}, blocking).run_seconds(2).totals(0).by_attack.uses == 0);

  SECTION("nor is anyone healed across one") {
    const std::vector pieces{ours("healer", here.x, here.y),
                             ours("dummy", there.x, there.y).at_health(0.5)};
    CHECK(stage(pieces, kRiverIsland).run_ticks(1).totals(0).healing > 0);
    CHECK(stage(pieces, blocking).run_ticks(1).totals(0).healing == 0);
  }
  SECTION("an archer repositions until it has its line of sight") {
    auto battle = stage({archer.as("charge"), foe}, blocking);
    CHECK(state_of(battle.run_ticks(1), 0) == "reposition");
    REQUIRE(run_until(battle, 3, [&] { return battle.totals(0).by_attack.uses > 0; }));
    CHECK(dot(battle.unit(0).position - ford.middle, ford.across) > 0);
  }
}

}  // namespace
}  // namespace skerry
