// When an ability is used, and on whom.
#include "abilities/helpers.hpp"

namespace skerry {
namespace {

TestBattle facing_dummy(const Sets& sets) {
  return stage({ours("caster", 0.5), theirs("dummy", 0.55)}, sets);
}

TEST_CASE("a cooldown keeps its exact times, whatever the reaction") {
  const std::string reaction = GENERATE("0", "0.1", "2");
  TestBattle battle = facing_dummy(caster_with("zap", "zap: {cooldown: 0.81, damage: 1}") +
                                   Sets{"roles.caster.reaction=" + reaction});
  CHECK(ticks_of(battle.run_ticks(250), EventType::ability) == Ticks{1, 50, 99, 147, 196, 244});
}

TEST_CASE("a unit uses one ability in a tick, by priority, and attacks as well") {
  TestBattle battle =
      facing_dummy(caster_with("b, a", "a: {cooldown: 9, damage: 1}, b: {cooldown: 9, damage: 2}") +
                   Sets{"roles.caster.attack=strike"});
  CHECK(hits_on(battle.run_ticks(5), 1) == Amounts{2, 10, 1});
  CHECK(ticks_on(battle, EventType::hit, 1) == Ticks{1, 1, 2});
}

TEST_CASE("an ability waits for its mana") {
  TestBattle battle = facing_dummy(caster_with("zap", "zap: {cooldown: 1, cost: 20, damage: 1}") +
                                   Sets{"roles.caster={mana: 30, mana_regen: 5}"});
  // 10 are left at 0 s, so there are 20 at 2 s, and again every 4 s.
  CHECK(ticks_of(battle.run_seconds(11), EventType::ability) == Ticks{1, 121, 361, 601});
}

TEST_CASE("`first` runs from the first sight of an opponent") {
  TestBattle battle = stage({ours("caster", 0.5)},
                            caster_with("zap", "zap: {first: 1, uses: 1, damage: 1}") +
                                Sets{"roles.caster.reaction=0",
                                     "triggers.t={when: {time: 2}, spawn: {at: [0.55, 0.5], "
                                     "spawn_radius: 0, behavior: hold, units: {dummy: 1}}}"});
  // The dummy arrives at the end of tick 121.
  CHECK(ticks_of(battle.run_seconds(5), EventType::ability) == Ticks{122 + 60});
}

TEST_CASE("a `ready` ability's chance is rolled once for each cooldown") {
  TestBattle battle =
      facing_dummy(caster_with("zap", "zap: {cooldown: 0.1, chance: 0.3, damage: 0.1}"));
  const Ticks ticks = ticks_of(battle.run_seconds(100), EventType::ability);
  CHECK(std::ssize(ticks) == Approx(300).margin(58));  // Four standard deviations.
  CHECK(std::ranges::all_of(ticks, [](Tick tick) { return tick % 6 == 1; }));
}

TEST_CASE("each way of targeting picks its own") {
  const auto [targeting, target] = GENERATE(table<std::string, UnitId>(
      {{"nearest", 1}, {"farthest", 5}, {"strongest", 2}, {"weakest", 3}, {"most_hurt", 4}}));
  TestBattle battle = stage(
      {ours("caster", 0.5), theirs("melee", 0.52), theirs("dummy", 0.535), theirs("skeleton", 0.55),
       theirs("dummy", 0.565).at_health(0.1), theirs("melee", 0.58)},
      caster_with("zap", "zap: {damage: 1, targeting: " + targeting + "}"));
  CHECK(battle.run_ticks(1).events(EventType::ability).at(0).target == target);
}

TEST_CASE("nothing is spent on the unhurt, or on an area with too few in it") {
  TestBattle battle =
      stage({ours("caster", 0.5).as("hold"), theirs("dummy", 0.55), theirs("dummy", 0.59)},
            caster_with("mend, nova, pair",
                        "mend: {target: ally, heal: 5}, nova: {target: self, affects: enemies, "
                        "radius: 0.03, damage: 5},"
                        "pair: {radius: 0.02, if: {targets: 2}, damage: 5}"));
  CHECK(battle.run_seconds(1).events(EventType::ability).empty());
}

TEST_CASE("two units spread the same heal, shield or control over two targets") {
  const std::string effect =
      GENERATE("target: ally, heal: 5", "target: ally, absorb: 5", "apply: s");
  const auto side = effect.starts_with("target") ? ours : theirs;
  TestBattle battle =
      stage({ours("caster", 0.5), ours("caster", 0.48), side("dummy", 0.53, 0.5).at_health(0.2),
             side("dummy", 0.56, 0.5).at_health(0.4)},
            caster_with("x", "x: {cooldown: 9, " + effect + "}", "s: {duration: 1, blocks: move}"));
  const auto uses = battle.run_ticks(1).events(EventType::ability);
  REQUIRE(uses.size() == 2);
  CHECK(std::pair(uses[0].target, uses[1].target) == std::pair(2U, 3U));
}

TEST_CASE("`then` is free and at once, and starts where its parent's jump ended") {
  TestBattle battle = facing_dummy(
      caster_with("leap",
                  "leap: {uses: 1, distance: 0.1, then: quake},"
                  "quake: {cost: 99, target: self, affects: enemies, radius: 0.02, damage: 7}"));
  CHECK(hits_on(battle.run_ticks(1), 1) == Amounts{7});
}

TEST_CASE("what an event sets off lands in the next tick") {
  const auto [trigger, tick] = GENERATE(table<std::string, Tick>(
      {{"spawn", 1}, {"hit", 2}, {"hurt", 2}, {"kill", 62}, {"ally_death", 2}}));
  TestBattle battle = stage(
      {ours("caster", 0.5), theirs("skeleton", 0.512), ours("frail", 0.5, 0.55),
       theirs("melee", 0.5, 0.562)},
      caster_with("x", "x: {uses: 1, target: self, absorb: 1, trigger: " + trigger + "}") +
          Sets{"roles.caster={attack: strike, damage: 20}", "roles.frail={extends: dummy, hp: 1}"});
  CHECK(ticks_of(battle.run_seconds(2), EventType::shield) == Ticks{tick});
}

TEST_CASE("a battle ends with the tick in which its objective is met") {
  TestBattle battle = stage({ours("melee", 0.5), theirs("caster", 0.512)},
                            caster_with("x", "x: {trigger: death, damage: 999}") +
                                Sets{"roles.caster.hp=1", "objective=clear"});
  CHECK(ending_of(battle.run_to_end()) == "win: cleared");
  CHECK(hp_lost(battle, 0) == 0);
}

TEST_CASE("a battle ends when the time of the last enemy summon runs out") {
  TestBattle battle =
      stage({ours("melee", 0.5), theirs("caster", 0.512)},
            caster_with("x", "x: {trigger: spawn, target: self, summon: {dummy: 1}, duration: 2}") +
                Sets{"roles.caster.hp=1", "roles.melee.cooldown=9", "objective=clear"});
  CHECK(ending_of(battle.run_ticks(121)) == "win: cleared");
}

TEST_CASE("the last enemy's summons on death keep its group in the fight") {
  TestBattle battle =
      stage({ours("melee", 0.5), theirs("caster", 0.512)},
            caster_with("x", "x: {trigger: death, target: self, summon: {dummy: 2}}") +
                Sets{"roles.caster.hp=1", "objective=clear"});
  CHECK(ending_of(battle.run_ticks(5)) == "going on");
  CHECK(battle.members("b").size() == 3);
  CHECK(battle.events(EventType::cleared).empty());
}

TEST_CASE(
    "a status goes to those who lack it before it is renewed, and one with no end is never "
    "renewed") {
  const auto targets = [](const std::string& status) {
    TestBattle battle =
        stage({ours("caster", 0.5), theirs("dummy", 0.53), theirs("dummy", 0.56)},
              caster_with("x", "x: {cooldown: 1, apply: s}", "s: {" + status + "}"));
    std::vector<UnitId> ids;
    for (const auto& event : battle.run_seconds(3).events(EventType::ability)) {
      ids.push_back(event.target);
    }
    return ids;
  };
  CHECK(targets("duration: 30") == std::vector<UnitId>{1, 2, 1});
  CHECK(targets("blocks: move") == std::vector<UnitId>{1, 2});
}

TEST_CASE("a cast whose target has died is lost, and costs nothing") {
  TestBattle battle = stage({ours("caster", 0.5), theirs("skeleton", 0.55), ours("melee", 0.562)},
                            caster_with("x", "x: {cooldown: 9, cast_time: 2, cost: 5, damage: 1}") +
                                Sets{"roles.caster.mana=5"});
  CHECK(ticks_of(battle.run_seconds(3), EventType::interrupt) == Ticks{121});
  CHECK(mana_left(battle, 0) == 5);
}

TEST_CASE("a unit braves ground that does it little harm, to reach its target") {
  const auto blows = [](const Sets& sets) {
    return stage({theirs("caster", 0.56), ours("melee", 0.5).as("charge")},
                 caster_with("x",
                             "x: {uses: 1, target: self, affects: enemies, radius: 0.03, lasts: "
                             "60, every: 1, damage: 20}") +
                     sets)
        .run_seconds(4)
        .totals(1)
        .by_attack.uses;
  };
  CHECK(blows({}) == 0);
  CHECK(blows({"abilities.x.damage=0.5"}) >= 4);
  CHECK(blows({"roles.melee.resist.physical=1"}) >= 4);
}

TEST_CASE("a shore stops a push") {
  TestBattle battle = facing_dummy(caster_with("x", "x: {uses: 1, push: 0.3}") +
                                   Sets{paint("{rect: [0.62, 0, 1, 1], water: true}")});
  CHECK(battle.run_ticks(1).unit(1).position.x == Approx(0.62).margin(0.03));
  CHECK_FALSE(stands_in_water(battle, 1));
}

TEST_CASE("a unit walks into range for an ability, on either team") {
  const bool is_ours = GENERATE(true, false);
  TestBattle battle =
      stage({(is_ours ? ours : theirs)("archer", 0.5, 0.5).as("charge"),
             (is_ours ? theirs : ours)("dummy", 0.57, 0.5)},
            {"roles.archer.abilities=stab", "abilities.stab={uses: 1, range: 0.02, damage: 100}"});
  REQUIRE(run_until(battle, 3, [&] { return !battle.events(EventType::ability).empty(); }));
  CHECK(gap_between(battle, 0, 1) <= 0.0201);
  CHECK(gap_between(battle.run_seconds(4), 0, 1) > 0.04);
}

TEST_CASE("a unit leaves hostile ground that hurts, and stays out") {
  TestBattle battle =
      stage({theirs("caster", 0.56), ours("archer", 0.5).as("charge")},
            caster_with("x", "x: {uses: 1, radius: 0.02, lasts: 10, every: 0.25, damage: 1}") +
                Sets{"roles.caster.hp=1000"});
  // It needs about half a second to get out.
  CHECK(hp_lost(battle.run_seconds(11), 1) <= 3);
  CHECK(battle.totals(1).by_attack.uses >= 9);
}

TEST_CASE("the player's ability fires when pressed and only then, even if it is wasted") {
  TestBattle battle = stage_with_player(
      {theirs("dummy", 0.51)},
      {"player.ability=mend", "abilities.mend={cooldown: 1, target: ally, heal: 5}",
       script("{time: 1, ability: true}, {time: 1.5, ability: true}, {time: 2, ability: true}")});
  CHECK(ticks_of(battle.run_seconds(4), EventType::ability) == Ticks{61, 121});
}

TEST_CASE("the careful pilot uses whichever ability the player has") {
  const std::string ability =
      GENERATE("damage: 30, range: 0.06", "target: ally, heal: 20, range: 0.06",
               "target: self, apply: s", "target: self, summon: {melee: 1}",
               "radius: 0.02, lasts: 2, every: 1, damage: 5", "range: 0.012, push: 0.02");
  TestBattle battle(
      "{island: {shape: flat}, player: {at: [0.4, 0.5], ability: x}, statuses: {s: {duration: 2, "
      "set: {armor: 5}}},"
      "groups: {g: {at: [0.55, 0.5], behavior: charge, units: {enemy_melee: 8}}}}",
      {"abilities.x={cooldown: 3, " + ability + "}"});
  CAPTURE(ability);
  CHECK_FALSE(ticks_of(battle.run_to_end(), EventType::ability, 0).empty());
}

TEST_CASE("the careful pilot steps out of ground that hurts") {
  TestBattle battle = stage_with_player(
      {theirs("caster", 0.59)},
      caster_with("x", "x: {uses: 1, radius: 0.03, lasts: 10, every: 0.25, damage: 1}") +
          Sets{"player.pilot=careful"});
  CHECK(hp_lost(battle.run_seconds(11), 0) <= 3);
}

}  // namespace
}  // namespace skerry
