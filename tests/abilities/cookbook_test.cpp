// Each test runs the YAML under one heading of docs/cookbook.md. A tick is 1/60 s.
#include "abilities/helpers.hpp"
#include "scenario/advice.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

std::string recipe_text(const std::string& heading) {
  const std::string page = read_bytes(source_path("docs/cookbook.md"));
  const std::size_t section = page.find("\n## " + heading + '\n');
  REQUIRE(section != std::string::npos);
  const std::size_t start = page.find('\n', page.find("```yaml", section));
  return page.substr(start, page.find("```", start) - start);
}

TestBattle cook(const std::string& heading, const std::vector<Piece>& pieces,
                const Sets& sets = {}) {
  const Sandbox box;
  box.write("recipe.yaml", recipe_text(heading));
  return stage(pieces, Sets{'@' + box.path("recipe.yaml").string()} + sets);
}

Sets unarmed(const std::string& role) { return {"roles." + role + ".damage=0"}; }

TEST_CASE("every recipe loads by itself, with no note") {
  int recipes = 0;
  for (const std::string& line : split(read_bytes(source_path("docs/cookbook.md")), '\n')) {
    if (!line.starts_with("## ")) continue;
    ++recipes;
    CAPTURE(line);
    CHECK(advise(scenario_from(recipe_text(line.substr(3)))).empty());
  }
  CHECK(recipes == 21);
}

TEST_CASE("cookbook: a haste that costs health") {
  const std::string heading = "A haste that costs health";
  TestBattle battle = cook(heading, {ours("marine", 0.5), theirs("dummy", 0.55)});
  battle.run_ticks(130);
  CHECK(battle.unit(0).hp == 40);
  // The first shot comes in the tick of the stim, before the status counts.
  CHECK(ticks_of(battle, EventType::attack, 0) == Ticks{1, 61, 91, 121});
  CHECK(battle.unit(0).speed == about(1.5 * cook(heading, {ours("marine", 0.5)}).unit(0).speed));
  CHECK(cook(heading, {ours("marine", 0.5)}).run_seconds(1).unit(0).hp == 50);
  CHECK(cook(heading, {ours("marine", 0.5).at_health(0.3), theirs("dummy", 0.55)})
            .run_seconds(1)
            .unit(0)
            .hp == 15);
}

TEST_CASE("cookbook: a storm") {
  TestBattle battle = cook("A storm that hurts friends too",
                           {ours("templar", 0.5), theirs("dummy", 0.56), ours("dummy", 0.56, 0.515),
                            theirs("dummy", 0.585)},
                           unarmed("templar"));
  battle.run_seconds(6);
  CHECK(hp_lost(battle, 0) == 0);
  CHECK(hp_lost(battle, 1) == 80);
  CHECK(ticks_on(battle, EventType::hit, 2) == Ticks{31, 61, 91, 121, 151, 181, 211, 241});
  CHECK(hp_lost(battle, 2) == 80);
  CHECK(hp_lost(battle, 3) == 0);
  CHECK(mana_left(battle, 0) == 25);
}

TEST_CASE("cookbook: a blink") {
  const auto lands_at = [](double target_x) {
    return cook("A blink", {ours("assassin", 0.5), theirs("dummy", target_x)})
        .run_ticks(1)
        .unit(0)
        .position.x;
  };
  CHECK(lands_at(0.578) == about(0.56));
  CHECK(lands_at(0.55) == about(0.54));  // Two radii of 0.005 short.
}

TEST_CASE("cookbook: a slow on hit") {
  const std::string heading = "A slow on hit that giants ignore";
  TestBattle battle = cook(heading, {ours("frost_blade", 0.5), theirs("enemy_melee", 0.512)},
                           {"roles.frost_blade.cooldown=5"});
  CHECK(profile_of(battle.run_ticks(1), 1).speed == 0.05F);
  CHECK(profile_of(battle.run_ticks(1), 1).speed == 0.025F);
  CHECK(profile_of(battle.run_ticks(119), 1).speed == 0.025F);
  CHECK(profile_of(battle.run_ticks(1), 1).speed == 0.05F);
  TestBattle giant = cook(heading, {ours("frost_blade", 0.5), theirs("giant", 0.512)});
  CHECK(giant.run_seconds(1).events(EventType::status).empty());
  CHECK(hp_lost(giant, 1) > 0);
}

TEST_CASE("cookbook: an aura of armour") {
  TestBattle battle = cook("An aura of armour", {ours("crusader", 0.5), ours("crusader", 0.48),
                                                 ours("dummy", 0.53), theirs("enemy_melee", 0.542),
                                                 ours("dummy", 0.6), theirs("enemy_melee", 0.612)});
  battle.run_ticks(1);
  CHECK(hits_on(battle, 2) == Amounts{7});
  CHECK(hits_on(battle, 4) == Amounts{10});
  CHECK(profile_of(battle, 0).armor == 3);
}

TEST_CASE("cookbook: an aura of lifesteal") {
  TestBattle battle =
      cook("An aura of lifesteal",
           {ours("dreadlord", 0.5), ours("melee", 0.55).at_health(0.5), theirs("dummy", 0.562)});
  CHECK(battle.run_ticks(1).unit(1).hp == 60 + 4.5);
}

TEST_CASE("cookbook: a blast on death") {
  TestBattle battle = cook("A blast on death",
                           {ours("melee", 0.512), theirs("bloat", 0.5), ours("dummy", 0.475),
                            ours("dummy", 0.5, 0.535), theirs("dummy", 0.5, 0.48)},
                           unarmed("bloat"));
  battle.run_ticks(5);
  CHECK(ticks_of(battle, EventType::death) == Ticks{1});
  CHECK(ticks_on(battle, EventType::hit, 2) == Ticks{2});
  CHECK(Amounts{hp_lost(battle, 0), hp_lost(battle, 2), hp_lost(battle, 3), hp_lost(battle, 4)} ==
        Amounts{35, 35, 0, 0});
}

TEST_CASE("cookbook: a siege stance") {
  const std::string heading = "A siege stance with a least range";
  TestBattle far =
      cook(heading, {ours("tank", 0.5).as("charge"), theirs("dummy", 0.62)}, {"roles.dummy.hp=80"});
  CHECK(hits_on(far.run_seconds(2), 1) == Amounts{40, 40});
  CHECK(gap_to(far, 0, {0.5F, 0.5F}) < 0.002);
  CHECK(stacks_of(far.run_seconds(1), 0, "sieged") == 0);
  TestBattle near = cook(heading, {ours("tank", 0.5), theirs("dummy", 0.52)});
  // It fires once in the tick in which it first sees the dummy.
  CHECK(hits_on(near.run_seconds(5), 1) == Amounts{15});
}

TEST_CASE("cookbook: a homing stun") {
  TestBattle battle = cook("A homing stun",
                           {ours("thane", 0.5), theirs("skeleton", 0.53),
                            theirs("enemy_ranged", 0.56).as("charge"), ours("dummy", 0.56, 0.57)},
                           {"roles.enemy_ranged={cooldown: 0.1, damage: 0.1}"});
  REQUIRE(run_until(battle, 1, [&] { return stacks_of(battle, 2, "stunned") == 1; }));
  const Point2 place = battle.unit(2).position;
  const int attacks = battle.totals(2).by_attack.uses;
  battle.run_ticks(120);
  CHECK(battle.unit(2).position == place);
  CHECK(battle.totals(2).by_attack.uses == attacks);
  CHECK(battle.run_ticks(1).totals(2).by_attack.uses == attacks + 1);
  CHECK(hp_lost(battle, 1) == 0);
  CHECK(hp_lost(battle, 2) == 20);
}

TEST_CASE("cookbook: chain lightning") {
  TestBattle battle = cook("Chain lightning",
                           {ours("far_seer", 0.5), theirs("dummy", 0.56), theirs("dummy", 0.585),
                            theirs("dummy", 0.61), theirs("dummy", 0.635), theirs("dummy", 0.66)});
  battle.run_ticks(1);
  Amounts lost;
  for (UnitId id = 1; id <= 5; ++id) lost.push_back(hp_lost(battle, id));
  CHECK(lost == Amounts{40, 20, 10, 5, 0});
}

TEST_CASE("cookbook: a hook") {
  TestBattle battle = cook("A hook", {theirs("butcher", 0.5), ours("dummy", 0.57)});
  REQUIRE(run_until(battle, 1, [&] { return hp_lost(battle, 1) > 0; }));
  CHECK(hp_lost(battle, 1) == 15);
  CHECK(battle.unit(1).position.x == about(0.51));
}

TEST_CASE("cookbook: a cast that a stun interrupts") {
  TestBattle battle =
      cook("A cast that a stun interrupts", {theirs("pyromancer", 0.5), ours("monk", 0.512)},
           unarmed("monk") + unarmed("pyromancer") + Sets{"roles.pyromancer.cooldown=100"});
  battle.run_seconds(7);
  CHECK(ticks_of(battle, EventType::interrupt) == Ticks{61});
  CHECK(ticks_of(battle, EventType::ability, 0) == Ticks{1, 361});
  CHECK(hp_lost(battle, 1) == 0);
  CHECK(mana_left(battle, 0) == 50);
  battle.run_ticks(61);
  CHECK(hp_lost(battle, 1) == 90);
  CHECK(mana_left(battle, 0) == 25);
}

TEST_CASE("cookbook: thorns") {
  TestBattle battle = cook("Thorns", {ours("treant", 0.5), theirs("treant", 0.512)});
  battle.run_ticks(40);
  CHECK(hits_on(battle, 0) == Amounts{18, 5});
  CHECK(ticks_on(battle, EventType::hit, 1) == Ticks{1, 2});
}

TEST_CASE("cookbook: a cleanse") {
  TestBattle battle =
      cook("A cleanse with a spell of immunity",
           {ours("cleric", 0.46), ours("dummy", 0.5), theirs("druid", 0.55)},
           unarmed("druid") + Sets{"roles.cleric.reaction=0", "roles.druid.reaction=0"});
  CHECK(stacks_of(battle.run_ticks(1), 1, "rooted") == 1);
  CHECK(stacks_of(battle.run_ticks(1), 1, "rooted") == 0);
  CHECK(stacks_of(battle.run_ticks(240), 1, "rooted") == 0);
  CHECK(stacks_of(battle.run_ticks(1), 1, "rooted") == 1);
}

TEST_CASE("cookbook: fury that stacks") {
  TestBattle battle = cook("Fury that stacks", {ours("berserker", 0.5), theirs("dummy", 0.512)},
                           {"roles.dummy.hp=86"});
  // The last hit is in tick 193, and its fury lands in the next.
  CHECK(hits_on(battle.run_ticks(194 + 179), 1) == Amounts{10, 14, 18, 22, 22});
  CHECK(profile_of(battle, 0).damage == 22);
  CHECK(profile_of(battle.run_ticks(1), 0).damage == 10);
}

TEST_CASE("cookbook: an execute") {
  TestBattle battle =
      cook("An execute", {ours("headsman", 0.5), theirs("dummy", 0.512).at_health(0.25)});
  // Three blows of 18 take it from 250 to under 200.
  CHECK(hits_on(battle.run_seconds(3), 1) == Amounts{18, 18, 18, 196});
}

TEST_CASE("cookbook: a shield that cannot be recast") {
  TestBattle battle =
      cook("A shield that cannot be recast on one ally",
           {ours("priest", 0.45), ours("dummy", 0.5).at_health(0.5), theirs("enemy_melee", 0.512)},
           {"roles.priest={heal_until: 0, reaction: 0}"});
  battle.run_ticks(901);
  CHECK(hp_lost(battle, 1) == 16 * 10 - 30);
  CHECK(ticks_on(battle.run_ticks(1), EventType::shield, 1) == Ticks{1, 902});
}

TEST_CASE("cookbook: a sleep that damage breaks") {
  const std::string heading = "A sleep that damage breaks";
  TestBattle left_alone =
      cook(heading, {ours("witch", 0.5), theirs("dummy", 0.53), theirs("dummy", 0.5, 0.57)});
  CHECK(ticks_on(left_alone.run_seconds(11), EventType::status_end, 2) == Ticks{601});
  TestBattle shot = cook(heading, {ours("witch", 0.5), theirs("dummy", 0.57)});
  CHECK(stacks_of(shot.run_ticks(1), 1, "asleep") == 1);
  shot.run_seconds(1);
  REQUIRE(hits_on(shot, 1) == Amounts{12});
  CHECK(ticks_on(shot, EventType::status_end, 1) == ticks_on(shot, EventType::hit, 1));
}

TEST_CASE("cookbook: a taunt") {
  TestBattle battle =
      cook("A taunt", {ours("guardian", 0.5), ours("dummy", 0.56), theirs("enemy_ranged", 0.545)},
           {"roles.enemy_ranged.cooldown=1"});
  std::vector<UnitId> targets;
  for (const auto& event : battle.run_seconds(5.5).events(EventType::attack)) {
    if (event.unit == 2) targets.push_back(event.target);
  }
  CHECK(targets == std::vector<UnitId>{1, 0, 0, 0, 1, 1});
}

TEST_CASE("cookbook: timed summons") {
  TestBattle battle = cook("Timed summons", {ours("beastmaster", 0.5), theirs("dummy", 0.57)});
  CHECK(battle.run_ticks(1).members("a") == std::vector<UnitId>{0, 2, 3});
  battle.run_seconds(10);
  CHECK(ticks_of(battle, EventType::death) == Ticks{481, 481});
  CHECK(battle.totals(1).kills == 0);
  CHECK(battle.metric("margin") == about(1 - battle.unit(1).hp / 1000));
}

TEST_CASE("cookbook: a boss with three phases") {
  // The hero takes 110 a second, from tick 1: to 670 in tick 121, and to 230 in tick 361.
  TestBattle battle = cook(
      "A boss with three phases and adds", {theirs("warlord", 0.5), ours("hero", 0.518)},
      {"roles.hero={hp: 5000, damage: 110, range: 0.02, prefers: boss}", "roles.grunt.damage=0"});
  battle.run_ticks(121);
  CHECK(battle.members("a").size() == 1);
  battle.run_ticks(240);
  CHECK(names_in(battle, EventType::ability) == Words{"phase_two", "stomp"});
  CHECK(battle.members("a").size() == 3);
  battle.run_ticks(170);
  CHECK(names_in(battle, EventType::ability) == Words{"phase_two", "stomp", "phase_three"});
  CHECK(battle.members("a").size() == 6);
  CHECK(std::ranges::count(hits_on(battle, 1), 25) == 1);
  CHECK(profile_of(battle, 0).damage == 30);
}

}  // namespace
}  // namespace skerry
