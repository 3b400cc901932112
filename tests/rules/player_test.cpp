// The scripted pilot, and the player's three abilities.
#include "support/stage.hpp"

namespace skerry {
namespace {

Vec2 scripted_walk(const std::string& steps, double duration) {
  auto battle = stage_with_player({}, {script(steps)});
  return battle.run_seconds(duration).unit(0).position - Point2{0.5F, 0.5F};
}

void check_walk(const std::string& steps, double duration, double east, double south) {
  CAPTURE(steps);
  const Vec2 walked = scripted_walk(steps, duration);
  CHECK(walked.x == about(east));
  CHECK(walked.y == about(south));
}

TEST_CASE("keys move the player at once, and diagonals are no faster") {
  check_walk("", 1, 0, 0);
  check_walk("{time: 0, keys: w}", 1, 0, -0.08);
  check_walk("{time: 0, keys: a}", 1, -0.08, 0);
  check_walk("{time: 0, keys: sd}", 1, 0.08 / std::sqrt(2), 0.08 / std::sqrt(2));
  check_walk("{time: 0, keys: ad}", 1, 0, 0);
}

TEST_CASE("keys are held until the next keys or move_to") {
  check_walk("{time: 0, keys: d}, {time: 0.5, keys: none}", 1, 0.04, 0);
  check_walk("{time: 0.5, keys: s}, {time: 0, keys: d}", 1, 0.04, 0.04);
  check_walk("{time: 0, keys: d}, {time: 0.5, command: spread}", 1, 0.08, 0);
  check_walk("{time: 0, keys: d}, {time: 0.5, move_to: [0.54, 0.52]}", 2, 0.04, 0.02);
  check_walk("{time: 0, move_to: [0.9, 0.5]}, {time: 0.5, keys: s}", 1, 0.04, 0.04);
}

TEST_CASE("move_to walks straight there at full speed, and stops") {
  check_walk("{time: 0, move_to: [0.62, 0.66]}", 1, 0.08 * 0.6, 0.08 * 0.8);
  check_walk("{time: 0, move_to: [0.62, 0.66]}", 4, 0.12, 0.16);
}

TEST_CASE("the player attacks as it walks, and never retreats") {
  auto battle = stage_with_player({theirs("enemy_melee", 0.5, 0.512)},
                                  {"roles.enemy_melee.damage=140", script("{time: 0, keys: d}")});
  CHECK(battle.run_ticks(30).unit(0).position.x == about(0.54));
  CHECK(hp_lost(battle, 1) == 20);
  CHECK(state_of(battle, 0) == "attack");
}

TEST_CASE("an input's direction is capped at full speed, and its focus picks the player's target") {
  const auto battle = stage_with_player({theirs("dummy", 0.512), theirs("dummy", 0.482)});
  World world = battle.world();
  step(world, {.move = {0, 50}, .focus = 2});
  CHECK(world.units[0].position.y == about(0.5 + 0.08 / 60));
  CHECK(world.totals[1].damage_taken == 0);
  CHECK(world.totals[2].damage_taken == 20);
}

TEST_CASE("a dash goes 0.03 the way that the player last moved") {
  check_walk("{time: 0, ability: true}", 1.0 / 60, 0.03, 0);
  check_walk("{time: 0, keys: w}, {time: 0.5, keys: none}, {time: 1, ability: true}", 2, 0, -0.07);
}

TEST_CASE("a dash stops at a shore, however narrow the water") {
  auto battle =
      stage_with_player({}, {paint("{rect: [0.6, 0, 0.65, 1], water: true}"),
                             "abilities.dash.distance=0.3", script("{time: 0, ability: true}")});
  CHECK(battle.run_ticks(1).unit(0).position.x == about(0.6, 0.03));
  CHECK_FALSE(stands_in_water(battle, 0));
}

TEST_CASE("a press during the cooldown does nothing") {
  const auto uses = [](const std::string& ability) {
    auto battle =
        stage_with_player({}, {"player.ability=" + ability,
                               script("{time: 0, ability: true}, {time: 2.98, ability: true}, "
                                      "{time: 3, ability: true}, {time: 7.98, ability: true}, "
                                      "{time: 8, ability: true}")});
    return ticks_of(battle.run_seconds(9), EventType::ability);
  };
  CHECK(uses("dash") == Ticks{1, 181, 480});
  CHECK(uses("shield") == Ticks{1, 481});
  CHECK(uses("burst") == Ticks{1, 481});
}

TEST_CASE("a shield absorbs 40 for 2 s") {
  const auto shielded = [](const std::string& damage) {
    return stage_with_player({theirs("enemy_melee", 0.512)},
                             {"player.ability=shield", "abilities.shield={absorb: 40, duration: 2}",
                              "roles.player.damage=0", "roles.enemy_melee.damage=" + damage,
                              script("{time: 0, ability: true}")});
  };
  // Hits come in ticks 1, 61 and 121, and the last is just too late.
  auto light = shielded("10");
  CHECK(hp_lost(light.run_ticks(120), 0) == 0);
  CHECK(hp_lost(light.run_ticks(1), 0) == 10);

  auto heavy = shielded("25");
  CHECK(hp_lost(heavy.run_ticks(61), 0) == 2 * 25 - 40);
  CHECK(heavy.totals(1).damage_dealt == 10);
}

TEST_CASE("a burst hits every opponent within 0.04") {
  auto battle =
      stage_with_player({theirs("dummy", 0.54), theirs("dummy", 0.47), theirs("dummy", 0.5, 0.541),
                         ours("dummy", 0.5, 0.48)},
                        {"player.ability=burst", "abilities.burst={damage: 30, radius: 0.04}",
                         script("{time: 0, ability: true}")});
  CHECK(ticks_of(battle.run_seconds(1), EventType::hit) == Ticks{1, 1});
  CHECK(hp_lost(battle, 1) == 30);
  CHECK(hp_lost(battle, 2) == 30);
}

}  // namespace
}  // namespace skerry
