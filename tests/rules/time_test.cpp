// Space, time and chance.
#include "support/stage.hpp"

namespace skerry {
namespace {

Ticks melee_attacks(Tick ticks, const Sets& sets) {
  auto battle = stage({ours("melee", 0.5), theirs("dummy", 0.512)}, sets);
  return ticks_of(battle.run_ticks(ticks), EventType::attack, 0);
}

TEST_CASE("attack k falls in tick 1 + ceil(k x cooldown x rate)") {
  CHECK(melee_attacks(100, {}) == Ticks{1, 49, 97});
  // 48.6, 97.2, 145.8, 194.4 and exactly 243.
  CHECK(melee_attacks(250, {"roles.melee.cooldown=0.81"}) == Ticks{1, 50, 99, 147, 196, 244});
  // 5.6, 11.2, 16.8, 22.4 and exactly 28.
  CHECK(melee_attacks(30, {"tick_rate=7"}) == Ticks{1, 7, 13, 18, 24, 29});
}

TEST_CASE("a unit attacks at most once a tick") {
  CHECK(melee_attacks(4, {"roles.melee.cooldown=0.001"}) == Ticks{1, 2, 3, 4});
}

TEST_CASE("waiting for a target banks nothing") {
  auto battle =
      stage({ours("melee", 0.5)}, {"triggers.late={when: {time: 10}, spawn: {at: [0.512, 0.5], "
                                   "spawn_radius: 0, behavior: hold, units: {dummy: 1}}}"});
  // It appears late in tick 601, after that tick's attacks.
  CHECK(ticks_of(battle.run_ticks(700), EventType::attack, 0) == Ticks{602, 650, 698});
}

TEST_CASE("something set for a time happens in the first tick that starts at or after it") {
  auto battle = stage({ours("dummy", 0.5)}, {"triggers.x={when: {time: 0}, perk: rally}",
                                             "triggers.y={when: {time: 0.51}, perk: rally}",
                                             "triggers.z={when: {time: 1}, perk: rally}"});
  // Tick 31 starts at 0.5 s, tick 32 at 0.517 s and tick 61 at 1 s.
  CHECK(ticks_of(battle.run_ticks(100), EventType::trigger) == Ticks{1, 32, 61});
}

TEST_CASE("a battle lasts at most ceil(time_limit x rate) ticks") {
  auto battle = stage({ours("dummy", 0.5)}, {"time_limit=0.51"});
  CHECK(battle.run_ticks(100).world().tick == 31);  // 30.6
}

TEST_CASE("a range runs from centre to centre and includes its end") {
  CHECK(hp_lost(stage({ours("melee", 0.5), theirs("dummy", 0.515)}).run_ticks(1), 1) == 18);
  CHECK(hp_lost(stage({ours("melee", 0.5), theirs("dummy", 0.5151)}).run_ticks(1), 1) == 0);
  // 0.009, 0.012 and 0.015 make a right triangle.
  CHECK(hp_lost(stage({ours("melee", 0.5), theirs("dummy", 0.509, 0.512)}).run_ticks(1), 1) == 18);
}

TEST_CASE("the edge of the world blocks, and y points down") {
  // With a pond the cells differ, so each step is traced through them.
  const Sets ground = GENERATE(Sets{}, Sets{paint("{circle: [0.2, 0.2, 0.05], water: true}")});
  auto battle =
      stage_with_player({}, ground + Sets{"island.size=2", "player.at=[1.95, 1.9]",
                                          script("{time: 0, keys: sd}, {time: 3, ability: true}")});
  battle.run_seconds(4);
  CHECK(battle.unit(0).position.x == about(2));
  CHECK(battle.unit(0).position.y == about(2));
}

TEST_CASE("nobody moves first") {
  auto battle = stage({ours("enemy_melee", 0.4).as("charge"),  //
                       theirs("enemy_melee", 0.6).as("charge")});
  battle.run_seconds(3);
  CHECK(0.5 - battle.unit(0).position.x == about(battle.unit(1).position.x - 0.5));
  REQUIRE(battle.totals(0).by_attack.uses > 0);
  CHECK(ticks_of(battle, EventType::attack, 0) == ticks_of(battle, EventType::attack, 1));
}

TEST_CASE("units attack after they have moved") {
  // The player starts 0.021 away, steps 0.08 / 60 = 0.0013, and so is within its 0.02.
  auto battle = stage_with_player({theirs("dummy", 0.521)}, {script("{time: 0, keys: d}")});
  CHECK(hp_lost(battle.run_ticks(1), 1) == 20);
}

TEST_CASE("two units can kill each other") {
  auto battle = stage({ours("enemy_melee", 0.5), theirs("enemy_melee", 0.512)});
  battle.run_to_end();
  for (const UnitId id : {0U, 1U}) {
    CHECK(battle.totals(id).died_in == 301);  // The sixth hit of 10: 1 + 5 x 60.
    CHECK(battle.totals(id).killed_by == 1 - id);
  }
}

TEST_CASE("the damage and healing of a tick take effect together") {
  const auto hp_left = [](double health) {
    auto battle = stage(
        {ours("dummy", 0.5).at_health(health), ours("healer", 0.46), theirs("enemy_melee", 0.512)});
    return battle.run_ticks(1).unit(0).hp;
  };
  CHECK(hp_left(0.008) == about(3));  // 8 + 5 - 10: the hit alone would have killed it.
  CHECK(hp_left(0.005) == 0);         // 5 + 5 - 10
}

TEST_CASE("adding an archer changes neither the island, the camps nor any other group") {
  const std::string yaml = R"(
    seed: 5
    island: {cells: 1024}
    camps: {count: 4}
    groups:
      allies: {team: squad, in: plain, units: {melee: 2}}
      crypt: {in: forest, units: {enemy_melee: 3}}
      watch: {in: desert, behavior: patrol, units: {enemy_ranged: 2}}
  )";
  const TestBattle before(yaml);
  const TestBattle after(yaml, {"squad.archer=2", "groups.allies.units.archer=1",
                                "groups.added={at: [0.5, 0.5], units: {archer: 1}}"});
  CHECK(hash_island(*before.world().island) == hash_island(*after.world().island));
  REQUIRE(before.world().groups.size() > 3);
  for (const Group& group : before.world().groups) {
    CAPTURE(group.name);
    const std::vector<UnitId> old_ids = before.members(group.name);
    std::vector<UnitId> new_ids = after.members(group.name);
    std::erase_if(new_ids, [&](UnitId id) { return after.world().role_name(id) == "archer"; });
    REQUIRE(new_ids.size() == old_ids.size());
    for (std::size_t i = 0; i < old_ids.size(); ++i) {
      CHECK(gap_to(after, new_ids[i], before.unit(old_ids[i]).position) == 0);
    }
    CHECK(after.group(group.name).route == group.route);
  }
}

TEST_CASE("adding an archer changes nobody else's rolls of damage") {
  const auto dealt_by_melee = [](const Sets& sets) {
    auto battle = stage({ours("dummy", 0.45), ours("melee", 0.5), theirs("dummy", 0.512)},
                        sets + Sets{"combat.damage_spread=0.5"});
    return battle.run_seconds(5).totals(battle.members("b").front()).damage_dealt;
  };
  CHECK(dealt_by_melee({"groups.a.units.archer=1"}) == dealt_by_melee({}));
  CHECK(dealt_by_melee({"seed=2"}) != dealt_by_melee({}));
}

TEST_CASE("ids go to the player, the squad and the groups, each in order of name") {
  auto battle = stage_with_player({theirs("skeleton", 0.9), theirs("enemy_mage", 0.1)},
                                  {"squad={melee: 1, archer: 1}", "groups.a.units.dummy=1"});
  CHECK(names_in(battle, EventType::spawn) ==
        Words{"player", "archer", "melee", "dummy", "skeleton", "enemy_mage"});
}

}  // namespace
}  // namespace skerry
