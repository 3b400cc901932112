// Camps and ambushes: waking, the leash, the walk home and sleep.
#include "support/stage.hpp"

namespace skerry {
namespace {

Piece camp_at(double x) { return theirs("enemy_melee", x).as("camp"); }

TEST_CASE("a camp sleeps until an opponent is within its activation radius of home") {
  CHECK(ticks_of(stage_with_player({camp_at(0.62)}).run_ticks(9), EventType::wake) == Ticks{1});
  CHECK(ticks_of(stage_with_player({camp_at(0.621)}).run_ticks(9), EventType::wake).empty());

  // 0.281 at 0.08 / 60 a tick takes 210.75 ticks, and the next tick finds the player there.
  auto battle = stage_with_player({camp_at(0.901).times(3)}, {script("{time: 0, keys: d}")});
  CHECK(ticks_of(battle.run_ticks(212), EventType::wake) == Ticks{212});
  CHECK(battle.metric("unit_steps") == 212 + 3);
}

TEST_CASE("a dash or a newcomer wakes a camp at once") {
  auto dash = stage_with_player({camp_at(0.649)}, {script("{time: 1, ability: true}")});
  CHECK(ticks_of(dash.run_seconds(2), EventType::wake) == Ticks{61});

  auto newcomer = stage_with_player(
      {camp_at(0.9)},
      {"triggers.drop={when: {time: 1}, spawn: {team: squad, at: [0.9, 0.6], spawn_radius: 0, "
       "behavior: hold, units: {dummy: 1}}}"});
  CHECK(ticks_of(newcomer.run_seconds(2), EventType::wake) == Ticks{62});
}

TEST_CASE("every member of a woken camp goes for the nearest opponent, seen or not") {
  auto battle = stage({camp_at(0.5), ours("dummy", 0.61), ours("dummy", 0.5, 0.4)});
  battle.run_ticks(10);
  CHECK(battle.unit(0).velocity.x == 0);
  CHECK(battle.unit(0).velocity.y < 0);
}

TEST_CASE("a member waits at the end of its leash") {
  const auto check_leash = [](double leash, const Sets& sets) {
    CAPTURE(leash);
    auto battle =
        stage({camp_at(0.5), ours("dummy", 0.8)}, sets + Sets{"groups.a.activation_radius=0.3"});
    CHECK(gap_to(battle.run_seconds(9), 0, {0.5F, 0.5F}) == about(leash, 0.001));
    CHECK(length(battle.unit(0).velocity) == 0);
  };
  check_leash(0.03, {});
  check_leash(0.12, {"groups.a.spawn_radius=0.04"});
  check_leash(0.2, {"groups.a.leash=0.2"});
}

TEST_CASE("a camp chases while an opponent is within either radius, then goes home to sleep") {
  auto battle = stage_with_player(
      {camp_at(0.4)}, {"groups.a.leash=0.2", script("{time: 0, move_to: [0.601, 0.5]}")});
  // The player leaves the leash's radius after 1.25 s, when the chaser is only 0.06 from home.
  CHECK(battle.run_seconds(1.25).unit(1).velocity.x == about(0.05));
  CHECK(battle.run_seconds(0.25).unit(1).velocity.x < 0);
  CHECK(battle.run_seconds(3).events(EventType::sleep).size() == 1);
  CHECK(gap_to(battle, 1, {0.4F, 0.5F}) < 0.002F);
  CHECK(state_of(battle, 1) == "idle");

  const double steps = battle.metric("unit_steps");
  CHECK(battle.run_ticks(10).metric("unit_steps") == steps + 10);  // The player's alone.
}

TEST_CASE("a camp of any size finds its way back to sleep, and wakes again") {
  const int size = GENERATE(2, 5, 12, 40);
  const std::string spawn_radius = GENERATE("0", "0.04");
  const std::string tactic = GENERATE("swarm", "leader");
  CAPTURE(size, spawn_radius, tactic);
  auto battle = stage_with_player(
      {camp_at(0.39).times(size)},
      {"groups.a.spawn_radius=" + spawn_radius, "groups.a.tactic=" + tactic,
       script("{time: 0.5, move_to: [0.6, 0.5]}, {time: 12, move_to: [0.505, 0.5]}")});
  CHECK(battle.run_seconds(12).events(EventType::sleep).size() == 1);
  CHECK(battle.run_seconds(2).events(EventType::wake).size() == 2);
}

TEST_CASE("a hit wakes a camp, and overrides its leash while the attacker could hit again") {
  const std::vector pieces{camp_at(0.5), ours("archer", 0.8)};
  const Sets sniper{"roles.archer={range: 0.3, projectile_speed: 100, damage: 1}"};

  auto once = stage(pieces, sniper + Sets{"roles.archer.cooldown=100"});
  CHECK(ticks_of(once.run_ticks(9), EventType::wake) == Ticks{2});
  CHECK(run_until(once, 6, [&] { return hp_lost(once, 1) > 0; }));

  // The archer is struck dead in the same tick, so the alert lasts 2 s.
  auto avenged = stage(
      {camp_at(0.5), ours("archer", 0.8).at_health(0.01), theirs("enemy_melee", 0.812),
       ours("dummy", 0.95)},
      sniper + Sets{"roles.archer={cooldown: 100, targeting: weakest}", "groups.a.health=0.5"});
  CHECK(avenged.run_seconds(2).unit(0).velocity.x > 0.049F);
  CHECK(avenged.run_seconds(0.5).unit(0).velocity.x < 0);
  CHECK(avenged.run_seconds(4).events(EventType::sleep).size() == 1);

  auto steadily = stage(pieces, sniper);
  CHECK(run_until(steadily, 6, [&] { return hp_lost(steadily, 1) > 0; }));  // 0.285 / 0.05 = 5.7
}

TEST_CASE("a camp can be on the squad's team, and two camps wake each other") {
  auto battle = stage({ours("melee", 0.5).as("camp"), camp_at(0.55)}, {"groups.a.leash=0.1"});
  CHECK(ticks_of(battle.run_seconds(6), EventType::wake) == Ticks{1, 1});
  CHECK_FALSE(battle.unit(1).alive());
  CHECK(names_in(battle, EventType::sleep) == Words{"a"});
}

TEST_CASE("sleepers can be seen and shot, unless they lie in ambush") {
  const auto is_shot = [](const std::string& behavior) {
    auto battle = stage({ours("archer", 0.5), theirs("dummy", 0.55).as(behavior)},
                        {"groups.b.activation_radius=0.01"});
    CHECK((state_of(battle.run_ticks(1), 0) == "attack") == (behavior == "camp"));
    return hp_lost(battle.run_seconds(1), 1) > 0;
  };
  CHECK(is_shot("camp"));
  CHECK_FALSE(is_shot("ambush"));
}

TEST_CASE("an ambush springs at a short distance, and can then be targeted") {
  CHECK(stage({ours("archer", 0.5), theirs("dummy", 0.541).as("ambush")})
            .run_ticks(9)
            .events(EventType::wake)
            .empty());
  auto battle = stage({ours("archer", 0.5), theirs("dummy", 0.54).as("ambush")});
  CHECK(ticks_of(battle.run_ticks(9), EventType::wake) == Ticks{1});
  CHECK(ticks_of(battle, EventType::attack) == Ticks{1});
}

TEST_CASE("a blast that happens to catch an ambush wakes it") {
  auto battle =
      stage({ours("mage", 0.5), theirs("dummy", 0.56), theirs("dummy", 0.58).as("ambush")});
  CHECK(ticks_of(battle.run_seconds(1), EventType::wake) == Ticks{37});  // It bursts in tick 36.
}

TEST_CASE("a generated camp is 3 to 5 enemies, 60% of them melee, within 0.04 of home") {
  double melee = 0;
  double all = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    TestBattle battle("island: {cells: 1024}", {"seed=" + std::to_string(seed)});
    CHECK(battle.run_ticks(1).events(EventType::wake).empty());
    for (const Group& camp : battle.world().groups) {
      CHECK(camp.living == about(4, 1));
      for (const UnitId id : battle.members(camp.name)) {
        CHECK(gap_to(battle, id, camp.home.position) <= 0.04F);
        melee += battle.world().role_name(id) == "enemy_melee" ? 1 : 0;
        all += 1;
      }
    }
  }
  REQUIRE(all > 300);
  CHECK(melee / all == about(0.6, 4 * std::sqrt(0.6 * 0.4 / all)));
}

}  // namespace
}  // namespace skerry
