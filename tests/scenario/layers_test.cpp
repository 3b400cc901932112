#include "scenario/dump.hpp"
#include "scenario/load.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Scenario load_from(const Sandbox& box, const std::string& name) {
  return load_scenario({box.path(name), {}, {}});
}

}  // namespace

TEST_CASE("maps merge over the file that is extended; lists and head counts replace") {
  const Sandbox box;
  box.write("lib/base.yaml", R"(
name: base
island: {rivers: 3, seed: 5, paint: [{circle: [0.5, 0.5, 0.1], water: true}]}
squad: {melee: 2}
roles: {brute: {extends: enemy_melee, hp: 200}}
groups:
  gate: {at: [0.2, 0.2], units: {brute: 1}}
  keep: {at: [0.3, 0.3], units: {brute: 2}, health: 0.5}
)");
  box.write("child.yaml", R"(
extends: lib/base.yaml
island: {land: 0.5, seed: none, paint: []}
squad: {archer: 4}
roles: {enemy_melee: {damage: 11, hp: 1}}
groups: {gate: none, keep: {units: {mage: 1}}}
)");
  const Scenario child = load_from(box, "child.yaml");
  CHECK(child.name == "child");
  CHECK(child.island.rivers == 3);
  CHECK(child.island.land == 0.5);
  CHECK_FALSE(child.island.seed);
  CHECK(child.island.paint.empty());
  CHECK(child.battle.squad.by_role == NameMap<int>{{"archer", 4}});
  CHECK(child.battle.roles.at("brute").damage == 11);
  CHECK(child.battle.roles.at("brute").hp == 200);
  CHECK(keys_of(child.battle.groups) == std::vector<std::string>{"keep"});
  CHECK(child.battle.groups.at("keep").health == 0.5);
  CHECK(child.battle.groups.at("keep").units.by_role == NameMap<int>{{"mage", 1}});
}

TEST_CASE("later parents win, and one that they share is read once") {
  const Sandbox box;
  box.write("root.yaml", "{tick_rate: 10, seed: 10}");
  box.write("a.yaml", "{extends: root.yaml, tick_rate: 20, time_limit: 20}");
  box.write("b.yaml", "{extends: root.yaml, time_limit: 30}");
  box.write("child.yaml", "extends: [a.yaml, b.yaml]");
  const Scenario child = load_from(box, "child.yaml");
  CHECK(child.seed == 10);
  CHECK(child.battle.tick_rate == 20);
  CHECK(child.battle.time_limit == seconds(30));
}

TEST_CASE("a missing parent, a cycle and a parent's mistake are each placed") {
  const Sandbox box;
  box.write("lost.yaml", "extends: nowhere.yaml");
  CHECK_THROWS_WITH(load_from(box, "lost.yaml"), has_text("lost.yaml:1:10: extends: cannot read"));
  box.write("a.yaml", "extends: b.yaml");
  box.write("b.yaml", "extends: ./a.yaml");
  CHECK_THROWS_WITH(load_from(box, "a.yaml"), has_text("b.yaml:1:10: extends: a cycle"));
  box.write("b.yaml", "\nseed: x");
  CHECK_THROWS_WITH(load_from(box, "a.yaml"), has_text("b.yaml:2:7: seed"));
  box.write("b.yaml", std::string((4 << 20) + 1, '#'));
  CHECK_THROWS_WITH(load_from(box, "b.yaml"), has_text("4 MiB"));
}

TEST_CASE("--set changes one field, after the file") {
  const Scenario scenario = scenario_from(
      "roles: {sniper: {extends: archer}}",
      {"squad.archer=4", "roles.Archer.damage=14", "roles.mage.color=#f00", "player.at=[0.1, 0.2]",
       "commands.spread.steering.separation=*3", "perks.piercing=yes", "expect.win_rate.min=0.5"});
  const BattleSettings& battle = scenario.battle;
  CHECK(battle.squad.total() == 7);
  CHECK(battle.roles.at("sniper").damage == 14);
  CHECK(battle.roles.at("mage").color == rgb(0xff0000));
  CHECK(battle.player.value().at.value().point() == Point2{0.1F, 0.2F});
  CHECK(battle.commands.at("spread").by_path.at("steering.separation") == "*3");
  CHECK(battle.perks.at("piercing").active);
  CHECK(scenario_from("", {"squad={archer: 4}"}).battle.squad.total() == 4);
  CHECK(scenario_from("", {"squad.mage=none"}).battle.squad.total() == 3);
}

TEST_CASE("a bad --set is named") {
  const auto [assignment, cause] = GENERATE(table<std::string, std::string>({
      {"seed", "expected PATH=VALUE"},
      {"seed=", "no value"},
      {"=1", "unknown key"},
      {"seed=-1", "from 0 to 2^64-1"},
      {"seed.x=1", "found a map"},
      {"island.rivres=1", "did you mean 'rivers'?"},
      {"roles.archr.hp=1", "did you mean 'archer'?"},
      {"groups.nobody.health=1", "`units` is missing"},
      {"island.paint.0.water=true", "set the whole list"},
      {"player.at=[0.1", "not valid YAML"},
      {"extends=a.yaml", "only a file"},
  }));
  CHECK_THAT(refusal_of("", {assignment}),
             has_text("--set '" + assignment + "'") && has_text(cause));
}

TEST_CASE("camps are generated unless the scenario places its own enemies or is flat") {
  const auto count = [](const std::string& yaml) {
    return scenario_from(yaml, {"objective=survive"}).battle.camps.count;
  };
  CHECK(count("") == 16);
  CHECK(count("island: {shape: flat}") == 0);
  CHECK(count("groups: {g: {in: swamp, units: {mage: 1}}}") == 0);
  CHECK(count("triggers: {t: {when: {time: 1}, perk: rally}}") == 0);
  CHECK(count("{camps: {count: 3}, triggers: {t: {when: {time: 1}, perk: rally}}}") == 3);
}

TEST_CASE("a dump reloads to the same scenario, whatever its names and removals") {
  const Scenario original = scenario_from(R"(
name: "no: #1"
description: "null"
seed: 18446744073709551615
player: none
roles:
  necromancer: {raises: none}
  "2 \"big\"": {extends: archer, optimal_range: none, speed: 1e-7, cooldown: 0.123457}
commands: {focus: none, spread: {slot_scale: none}, mine: {speed: "*2"}}
groups:
  "yes": {team: squad, at: [0.1, 0.2], units: {"2 \"big\"": 1}}
  "<<x": {in: forest, units: {necromancer: 1}}
expect: {win_rate: 1, time: {max: 5}}
)");
  const std::string dump =
      GENERATE(true, false) ? scenario_as_yaml(original) : scenario_as_json(original);
  const Scenario copy = scenario_from(dump);
  CHECK(scenario_as_yaml(copy) == scenario_as_yaml(original));
  CHECK(copy.seed == original.seed);
  CHECK(copy.description == "null");
  CHECK_FALSE(copy.battle.player);
  CHECK_FALSE(copy.battle.roles.at("necromancer").raises);
  CHECK_FALSE(copy.battle.roles.at("2 \"big\"").optimal_range);
  CHECK_FALSE(copy.battle.commands.contains("focus"));
  CHECK_FALSE(copy.battle.commands.at("spread").by_path.contains("slot_scale"));
}

}  // namespace skerry
