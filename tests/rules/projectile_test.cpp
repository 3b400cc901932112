// Shots, blasts and casts. A projectile flies 0.3 / 60 = 0.005 a tick, and touches a unit
// whose centre is within 0.002 + 0.005 of its own.
#include "support/stage.hpp"

namespace skerry {
namespace {

TEST_CASE("a shot starts at the shooter's centre and moves in the tick that it is fired") {
  auto battle = stage({ours("archer", 0.5), theirs("dummy", 0.56)});
  REQUIRE(battle.run_ticks(1).world().projectiles.size() == 1);
  CHECK(battle.world().projectiles[0].position.x == about(0.505));
  CHECK(ticks_of(battle.run_ticks(20), EventType::hit) == Ticks{11});  // 0.053 / 0.005 = 10.6
  CHECK(battle.world().projectiles.empty());
}

TEST_CASE("a shot leads a steady runner, who must turn to dodge it") {
  const auto damage = [](const std::string& steps) {
    auto battle = stage_with_player({theirs("enemy_ranged", 0.55)}, {script(steps)});
    CHECK(battle.run_seconds(1).totals(1).by_attack.uses == 1);
    return hp_lost(battle, 0);
  };
  // In the 9 ticks that the shot takes, the player moves 0.012 aside.
  CHECK(damage("{time: 0, keys: s}") == 8);
  CHECK(damage("{time: 0, keys: s}, {time: 0.03, keys: w}") == 0);
}

// The archer aims at the weakest, who is unit 1, 0.07 away.
TestBattle shoot_past(const std::vector<Piece>& others, const Sets& sets = {}) {
  std::vector pieces{ours("archer", 0.5), theirs("dummy", 0.57).at_health(0.5)};
  pieces.insert(pieces.end(), others.begin(), others.end());
  return stage(pieces, sets + Sets{"roles.archer.targeting=weakest"});
}

TEST_CASE("a shot hits the first opponent on its path, and passes through allies") {
  const std::string speed = GENERATE("0.3", "600");  // At 600, the whole path is one tick's.
  auto battle = shoot_past(
      {theirs("dummy", 0.55, 0.5069), theirs("dummy", 0.535, 0.4929), ours("dummy", 0.515)},
      {"roles.archer.projectile_speed=" + speed});
  battle.run_seconds(1);
  CHECK(hp_lost(battle, 1) == 0);
  CHECK(hp_lost(battle, 2) == 12);  // Grazed.
  CHECK(hp_lost(battle, 3) == 0);   // Just missed.
  CHECK(hp_lost(battle, 4) == 0);
}

TEST_CASE("with pierce n, a shot goes on through n more, each once") {
  const std::string speed = GENERATE("0.3", "600");
  auto battle = shoot_past({theirs("dummy", 0.53), theirs("dummy", 0.6), theirs("dummy", 0.63)},
                           {"roles.archer.pierce=2", "roles.archer.projectile_speed=" + speed});
  battle.run_seconds(1);
  for (const UnitId id : {1U, 2U, 3U}) CHECK(hp_lost(battle, id) == 12);
  CHECK(hp_lost(battle, 4) == 0);
}

TEST_CASE("a shot with an arc passes over everyone and lands where it was aimed") {
  auto battle = shoot_past({theirs("dummy", 0.53)}, {"roles.archer.arc=true"});
  CHECK(ticks_of(battle.run_seconds(1), EventType::hit) == Ticks{14});  // 0.07 / 0.005
  CHECK(hp_lost(battle, 1) == 12);
  CHECK(hp_lost(battle, 2) == 0);
}

TEST_CASE("a shot flies for its life, and its last tick counts") {
  const auto hits = [](double gap) {
    auto battle = stage({ours("archer", 0.1), theirs("dummy", 0.1 + gap)},
                        {"roles.archer={range: 1, cooldown: 10}"});
    CHECK(battle.run_ticks(119).world().projectiles.size() == 1);
    CHECK(battle.run_ticks(1).world().projectiles.empty());
    return ticks_of(battle, EventType::hit);
  };
  CHECK(hits(0.606) == Ticks{120});  // It reaches 2 x 0.3 + 0.007.
  CHECK(hits(0.608).empty());
}

TEST_CASE("a shot outlives its shooter") {
  auto battle = stage({ours("archer", 0.5).at_health(0.1), theirs("dummy", 0.56).at_health(0.01),
                       theirs("enemy_melee", 0.5, 0.512), ours("dummy", 0.1)},
                      {"roles.archer.targeting=weakest"});
  battle.run_seconds(1);
  CHECK(battle.totals(0).died_in == 1);
  CHECK(battle.totals(1).died_in == 11);
  CHECK(battle.totals(1).killed_by == 0);
}

TEST_CASE("a stray shot hits a sleeper") {
  auto battle = shoot_past({theirs("dummy", 0.8).as("camp")}, {"roles.archer.pierce=1"});
  CHECK(ticks_of(battle.run_ticks(70), EventType::hit) == Ticks{13, 59});  // 0.293 / 0.005 = 58.6
}

TEST_CASE("a blast gives its whole damage to every opponent within its radius") {
  auto battle = stage({ours("mage", 0.5), theirs("dummy", 0.56), theirs("dummy", 0.59),
                       theirs("dummy", 0.56, 0.531), ours("dummy", 0.56, 0.48)},
                      {"roles.mage.targeting=nearest"});
  // Released after 24 ticks, in tick 25, which is the first of 0.06 / 0.005 = 12 in flight.
  CHECK(ticks_of(battle.run_seconds(1), EventType::hit) == Ticks{36, 36});
  CHECK(hp_lost(battle, 1) == 25);
  CHECK(hp_lost(battle, 2) == 25);
  CHECK(hp_lost(battle, 3) == 0);
  CHECK(hp_lost(battle, 4) == 0);
}

TEST_CASE("without an arc, a blast bursts on the first opponent in its way") {
  const std::vector pieces{ours("mage", 0.5), theirs("dummy", 0.57).at_health(0.5),
                           theirs("dummy", 0.52), theirs("dummy", 0.53, 0.527)};
  const auto losses = [&](const Sets& sets) {
    auto battle = stage(pieces, sets + Sets{"roles.mage.targeting=weakest"});
    battle.run_seconds(1);
    return std::vector{hp_lost(battle, 1), hp_lost(battle, 2), hp_lost(battle, 3)};
  };
  CHECK(losses({}) == std::vector<double>{25, 0, 0});
  // The last stands 0.029 from the one in the way.
  CHECK(losses({"roles.mage.arc=false"}) == std::vector<double>{0, 25, 25});
  // However small the blast, it hurts the one whom it bursts on.
  CHECK(losses({"roles.mage={arc: false, blast_radius: 0.004}"}) == std::vector<double>{0, 25, 0});
}

TEST_CASE("a caster stands still, and its cooldown runs from the start of the cast") {
  auto battle = stage({ours("mage", 0.5).as("charge"), theirs("dummy", 0.569)});
  const Point2 start = battle.run_ticks(1).unit(0).position;
  CHECK(state_of(battle, 0) == "cast");
  CHECK(state_of(battle.run_ticks(23), 0) == "cast");
  CHECK(battle.world().projectiles.empty());
  CHECK(state_of(battle.run_ticks(1), 0) == "attack");
  CHECK(battle.world().projectiles.size() == 1);
  CHECK(gap_to(battle, 0, start) == 0);
  CHECK(gap_to(battle.run_ticks(5), 0, start) > 0);
  CHECK(ticks_of(battle.run_ticks(200), EventType::attack, 0) == Ticks{1, 181});
}

TEST_CASE("a cast is aimed when it is released") {
  auto battle = stage_with_player({theirs("mage", 0.45)}, {script("{time: 0, keys: s}")});
  REQUIRE(battle.run_ticks(25).world().projectiles.size() == 1);
  // It meets the player, who is 0.05 east and 25 steps south, less half a tick.
  const Projectile& blast = battle.world().projectiles[0];
  const double lead = (blast.aim.y - (0.5 + 25 * 0.08 / 60)) / 0.08;
  const double flight = distance(battle.unit(1).position, blast.aim) / (blast.step * 60);
  CHECK(lead == about(flight - 0.5 / 60, 0.003));
}

TEST_CASE("a cast at one who has died goes to its last position") {
  auto battle = stage({ours("mage", 0.5), theirs("dummy", 0.56).at_health(0.01),
                       ours("melee", 0.56, 0.488), theirs("dummy", 0.585)});
  CHECK(battle.run_seconds(1).totals(1).died_in == 1);
  CHECK(hp_lost(battle, 3) == 25);
}

TEST_CASE("a cast is lost when the caster dies") {
  auto battle = stage({ours("mage", 0.5).at_health(0.1), theirs("enemy_melee", 0.512),  //
                       ours("dummy", 0.1)});
  CHECK(battle.run_seconds(1).totals(0).by_attack.uses == 1);
  CHECK(hp_lost(battle, 1) == 0);
}

}  // namespace
}  // namespace skerry
