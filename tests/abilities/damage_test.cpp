// What a hit comes to.
#include "abilities/helpers.hpp"

namespace skerry {
namespace {

// `a` strikes `b` once a second, and `b` does not answer.
TestBattle duel(const std::string& attacker, const std::string& victim, const Sets& sets = {}) {
  return stage(
      {ours("a", 0.5), theirs("b", 0.512)},
      Sets{"roles.a={" + attacker + "}", "roles.b={extends: dummy, " + victim + "}"} + sets);
}

double first_hit(const std::string& attacker, const std::string& victim, const Sets& sets = {}) {
  return hp_lost(duel(attacker, victim, sets).run_ticks(1), 1);
}

TEST_CASE("Age of Empires II: a halberdier kills a paladin in 5 hits, and no hit does under 1") {
  const Sets rules{"combat={least_share: 0, least_damage: 1}"};
  TestBattle battle =
      duel("damage: 6, bonus: {cavalry: 32}", "hp: 160, armor: 2, tags: [cavalry]", rules);
  CHECK(hits_on(battle.run_seconds(10), 1) == Amounts{36, 36, 36, 36, 16});
  CHECK(first_hit("damage: 4, damage_type: pierce", "armor_against: {pierce: 180}", rules) == 1);
}

TEST_CASE("StarCraft II: a marauder kills another in 7 hits") {
  TestBattle battle =
      duel("attack: shot, damage: 10, bonus: {armored: 10}", "hp: 125, armor: 1, tags: [armored]");
  CHECK(hits_on(battle.run_seconds(10), 1) == Amounts{19, 19, 19, 19, 19, 19, 11});
}

TEST_CASE(
    "a hit is damage and bonus, times crit, less armour, times resistance and vulnerability") {
  CHECK(first_hit("damage: 10, damage_type: fire, bonus: {big: 5, other: 99}, crit_chance: 1, "
                  "crit_damage: 3",
                  "tags: [big], armor: 40, armor_against: {fire: 5}, resist: {fire: 0.25, ice: 1}, "
                  "vulnerability: 2") == ((10 + 5) * 3 - 5) * 0.75 * 2);
  CHECK(first_hit("damage: 10", "resist: {physical: -0.5}") == 15);
  CHECK(first_hit("damage: 10", "armor: 50") == 1);
  CHECK(first_hit("damage: 0", "armor: 0", {"combat.least_damage=3"}) == 0);
}

TEST_CASE("an ability gets no bonus, spread or crit, and is never dodged") {
  TestBattle battle =
      stage({ours("caster", 0.5), theirs("dummy", 0.55)},
            caster_with("zap", "zap: {cooldown: 1, damage: 10}") +
                Sets{"roles.caster={bonus: {big: 5}, crit_chance: 1}",
                     "roles.dummy={tags: big, dodge: 1, armor: 2}", "combat.damage_spread=0.5"});
  CHECK(hits_on(battle.run_seconds(3), 1) == Amounts{8, 8, 8});
}

TEST_CASE("crits and dodges come as often as their chances say") {
  TestBattle battle = duel("damage: 1, cooldown: 0, crit_chance: 0.25", "hp: 1e6, dodge: 0.4");
  battle.run_ticks(4000);
  // Each bound is four standard deviations.
  CHECK(std::ssize(battle.events(EventType::crit)) == Approx(1000).margin(110));
  CHECK(std::ssize(battle.events(EventType::miss)) == Approx(1600).margin(124));
  CHECK(hits_on(battle, 1).size() + battle.events(EventType::miss).size() == 4000);
  CHECK(first_hit("attack: slam", "dodge: 1") == 10);
}

TEST_CASE("lifesteal counts the hit points that were really taken") {
  TestBattle battle = stage({ours("melee", 0.5).at_health(0.5), theirs("dummy", 0.512)},
                            {"roles.melee.lifesteal=0.5", "roles.dummy.hp=4"});
  CHECK(battle.run_ticks(1).unit(0).hp == 62);
}

TEST_CASE("regeneration waits for its delay after each hit") {
  TestBattle battle = duel("damage: 100, cooldown: 5", "regen: 6, regen_delay: 2");
  CHECK(battle.run_ticks(121).unit(1).hp == 900);
  CHECK(battle.run_ticks(60).unit(1).hp == about(906));
}

TEST_CASE("shields add up, and the one that ends soonest is spent first") {
  TestBattle battle =
      stage({ours("caster", 0.5), theirs("enemy_melee", 0.512)},
            caster_with("long",
                        "long: {uses: 1, target: self, absorb: 15, duration: 9, then: short},"
                        "short: {target: self, absorb: 25, duration: 1.5}"));
  CHECK(shield_of(battle.run_ticks(61).world(), 0) == 20);
  CHECK(shield_of(battle.run_ticks(30).world(), 0) == 15);
  CHECK(hp_lost(battle.run_ticks(100), 0) == 5);
}

TEST_CASE("a unit goes for what it prefers, and cannot attack inside its least range") {
  const std::vector pieces{ours("archer", 0.5), theirs("dummy", 0.52), theirs("healer", 0.57)};
  CHECK(first_target(stage(pieces).run_ticks(1), 0) == 1);
  CHECK(first_target(stage(pieces, {"roles.archer.prefers=healer"}).run_ticks(1), 0) == 2);
  CHECK(first_target(stage(pieces, {"roles.archer.min_range=0.03"}).run_ticks(1), 0) == 2);
}

}  // namespace
}  // namespace skerry
