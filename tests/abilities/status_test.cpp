// How statuses stack, combine, beat and end.
#include "abilities/helpers.hpp"

namespace skerry {
namespace {

// The caster, unit 0, has the ability `hex`, which puts the status `s` on the dummy, unit 1.
TestBattle hexed(const std::string& ability, const std::string& status, const Sets& sets = {}) {
  return stage(
      {ours("caster", 0.5), theirs("dummy", 0.55)},
      caster_with("hex", "hex: {apply: s, " + ability + "}", "s: {" + status + "}") + sets);
}

TEST_CASE("6 s at 1 s is six beats at any tick rate, and they ignore armour but not resistance") {
  const int rate = GENERATE(1, 7, 20, 60, 144);
  TestBattle battle = hexed(
      "uses: 1", "duration: 6, every: 1, damage: 4, damage_type: poison",
      {"tick_rate=" + std::to_string(rate), "roles.dummy={armor: 50, resist: {poison: 0.25}}"});
  CHECK(hits_on(battle.run_seconds(10), 1) == Amounts(6, 3));
  CHECK(ticks_on(battle, EventType::hit, 1).back() == 1 + 6 * rate);
  CHECK(battle.totals(0).damage_dealt == 18);
}

TEST_CASE("applying a status again adds a stack and renews it, while its beat goes on") {
  TestBattle battle =
      hexed("uses: 3, cooldown: 0.75", "duration: 2, every: 1, damage: 1, stacks: 2");
  battle.run_seconds(6);
  CHECK(ticks_on(battle, EventType::hit, 1) == Ticks{61, 121, 181});
  CHECK(hits_on(battle, 1) == Amounts{2, 2, 2});
  CHECK(ticks_on(battle, EventType::status_end, 1) == Ticks{91 + 120});
}

TEST_CASE("a field is its latest plain value, plus all additions, times all factors") {
  const auto damage_with = [](const std::string& order) {
    TestBattle battle = stage(
        {ours("caster", 0.5)},
        caster_with("hex", "hex: {uses: 1, target: self, apply: [" + order + "]}",
                    "add: {set: {damage: '+20'}}, a: {set: {damage: '*1.5'}}, b: {extends: a},"
                    "ten: {set: {damage: 10}}, thirty: {set: {damage: 30}}") +
            Sets{"roles.caster.damage=100"});
    return profile_of(battle.run_ticks(1), 0).damage;
  };
  CHECK(damage_with("add, a, b") == 270);
  CHECK(damage_with("a, add, b") == 270);
  CHECK(damage_with("a, ten, add, thirty") == 75);
  CHECK(damage_with("a, thirty, add, ten") == 45);
  CHECK(profile_of(hexed("uses: 2", "stacks: 2, set: {hp: '*0.5'}").run_ticks(2), 1).hp == 250);
}

TEST_CASE(
    "a status's changes come after a perk's, which reach abilities only on the squad's team") {
  TestBattle battle =
      stage({ours("caster", 0.5), theirs("caster", 0.55)},
            caster_with("zap", "bolt: {uses: 1, damage: 10, apply: s}, zap: {extends: bolt}",
                        "s: {set: {armor: '*3'}}") +
                Sets{"perks.p.set={abilities.bolt.damage: '*2', armor: '+1'}"});
  battle.run_ticks(1);
  CHECK(hp_lost(battle, 0) == 9);
  CHECK(hp_lost(battle, 1) == 20);
  CHECK(profile_of(battle, 0).armor == 3);
}

TEST_CASE("nobody is immune to a status that it gives itself") {
  TestBattle battle =
      stage({ours("caster", 0.5), ours("caster", 0.52)},
            caster_with("hex", "hex: {uses: 1, target: self, radius: 0.05, apply: s}",
                        "s: {stacks: 5, set: {armor: '+1'}}") +
                Sets{"roles.caster.immune=s"});
  CHECK(stacks_of(battle.run_ticks(5), 0, "s") == 1);
}

TEST_CASE("of two auras with one status the strongest counts, and only while its owner lives") {
  TestBattle battle = stage(
      {ours("dummy", 0.5), ours("caster", 0.47), ours("chief", 0.53), theirs("enemy_melee", 0.542)},
      caster_with("weak",
                  "weak: {trigger: always, radius: 0.05, affects: allies, apply: s}, strong: "
                  "{extends: weak, strength: 3}",
                  "s: {set: {damage: '+2'}}") +
          Sets{"roles.chief={extends: dummy, hp: 15, abilities: strong}"});
  CHECK(profile_of(battle.run_ticks(61), 0).damage == 6);
  CHECK(profile_of(battle.run_ticks(1), 0).damage == 2);
}

TEST_CASE("a status that lowers mana burns it, and its end gives none back") {
  TestBattle battle = hexed("uses: 1", "duration: 1, set: {mana: 30}", {"roles.dummy.mana=100"});
  CHECK(mana_left(battle.run_seconds(2), 1) == 30);
}

TEST_CASE("`healing_taken` scales healing") {
  TestBattle battle = stage({ours("healer", 0.5), ours("dummy", 0.53).at_health(0.5)},
                            {"roles.dummy.healing_taken=0.5"});
  CHECK(battle.run_ticks(1).unit(1).hp == 502.5);
}

TEST_CASE("a cooldown runs while its owner is blocked") {
  TestBattle battle =
      stage({ours("caster", 0.5), theirs("enemy_ranged", 0.55)},
            caster_with("hex", "hex: {uses: 1, apply: s}", "s: {duration: 1, blocks: attack}"));
  CHECK(ticks_of(battle.run_seconds(2), EventType::attack, 1) == Ticks{1, 91});
}

}  // namespace
}  // namespace skerry
