// Abilities and statuses in a scenario's files.
#include "abilities/helpers.hpp"
#include "scenario/advice.hpp"
#include "scenario/diff.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

constexpr std::string_view kHolder = "roles: {archer: {abilities: [x]}}\n";

TEST_CASE("a key that can have no effect is refused, with its place") {
  const auto [ability, key] = GENERATE(table<std::string, std::string>({
      {"damage: 1, homing: true", "homing"},
      {"damage: 1, chain_falloff: 0.5", "chain_falloff"},
      {"damage: 1, radius: 0.1, lasts: 2", "lasts"},
      {"damage: 1, radius: 0.1, every: 2", "every"},
      {"damage: 1, lasts: 2, every: 1", "lasts"},
      {"damage: 1, radius: 0.1, lasts: 1, every: 2", "lasts"},
      {"damage: 1, duration: 3", "duration"},
      {"heal: 1, damage_type: fire", "damage_type"},
      {"damage: 1, affects: all", "affects"},
      {"damage: 1, target: self, range: 0.1", "range"},
      {"damage: 1, trigger: hit, cast_time: 1", "cast_time"},
      {"damage: 1, trigger: hurt, range: 0.1", "range"},
      {"damage: 1, trigger: always", "damage"},
      {"damage: 1, trigger: kill", "damage"},
      {"heal: 1, trigger: death, target: self", "heal"},
      {"damage: 1, if: {health_below: 0.3, health_above: 0.6}", "if"},
      {"damage: 1, if: {targets: 2}", "if.targets"},
      {"damage: 1, radius: 0.1, chain: 2", "chain"},
  }));
  CHECK_THAT(refusal_of(std::string(kHolder) + "abilities:\n  x: {" + ability + "}"),
             has_text("test.yaml:3:") && has_text("abilities.x." + key + ": "));
}

TEST_CASE("mistakes in abilities and statuses name their cause") {
  const auto [yaml, message] = GENERATE(table<std::string, std::string>({
      {"abilities: {y: {damage: 1}}", "roles.archer.abilities[0]: there is no ability 'x'"},
      {"abilities: {x: {cooldown: 1}}", "abilities.x: it does nothing"},
      {"abilities: {x: {apply: slowd}}\nstatuses: {slowed: {}}", "did you mean 'slowed'?"},
      {"abilities: {x: {dispel: contrl}}\nstatuses: {s: {tags: control}}",
       "did you mean 'control'?"},
      {"abilities: {x: {summon: {skelton: 1}}}", "did you mean 'skeleton'?"},
      {"abilities: {x: {damage: 1, mana: 5}}", "did you mean 'cost'?"},
      {"abilities: {x: {apply: s}}\nstatuses: {s: {speed: 0}}", "goes in `set`"},
      {"abilities: {x: {then: y}, y: {then: x}}", "a cycle of `then`: x -> y -> x"},
      {"abilities: {x: {extends: y}, y: {extends: x}}", "a cycle of `extends`"},
      {"abilities: {x: {apply: s}}\nstatuses: {s: {damage: 3}}",
       "statuses.s.damage: this can have no effect without `every`"},
      {"abilities: {x: {apply: s}}\nstatuses: {s: {set: {sped: 1}}}", "did you mean 'speed'?"},
      {"abilities: {x: {damage: 1}}\nperks: {p: {set: {abilities.x.damge: 2}}}",
       "did you mean 'damage'?"},
      {"abilities: {x: {damage: 1}}\nperks: {p: {set: {abilities.x.range: '*2'}}}",
       "has no `range` of its own"},
  }));
  CHECK_THAT(refusal_of(std::string(kHolder) + yaml), has_text(message));
  CHECK_THAT(refusal_of("{}", {"abilities.brust.damage=5"}), has_text("did you mean 'burst'?"));
}

TEST_CASE("a study can take any number down to 0") {
  const std::string yaml =
      std::string(kHolder) +
      "abilities: {x: {damage: 5, damage_type: fire, chain: 2, chain_falloff: 0.5}}";
  CHECK(refusal_of(yaml, {"abilities.x.damage=0", "abilities.x.chain=0", "abilities.burst.radius=0",
                          "abilities.dash.distance=0"})
            .empty());
}

TEST_CASE("what is valid, but probably a slip, gets a note") {
  const auto [yaml, note] = GENERATE(table<std::string, std::string>({
      {"abilities: {x: {cooldown: 1, damage: 1, damage_type: forst}}\nperks: {p: {set: "
       "{resist.frost: 1, "
       "damage_type: frost}}}",
       "'forst' is named only once; did you mean 'frost'?"},
      {"abilities: {x: {cooldown: 1, damage: 1, cost: 5}}", "archer can never pay for x"},
      {"abilities: {x: {cooldown: 1, heal: 1}}", "heals or shields an enemy"},
      {"abilities: {x: {cooldown: 1, damage: 1, range: 7}}", "longer than the map"},
      {"abilities: {x: {cooldown: 1, damage: 1}, y: {damage: 1}}", "abilities.y does nothing"},
      {"abilities: {x: {damage: 1}}", "has no `cooldown`"},
      {"abilities: {x: {cooldown: 1, target: self, radius: 0.1, damage: 1}}", "hurts allies"},
      {"abilities: {x: {cooldown: 1, apply: s}}\nstatuses: {s: {set: {speed: 0.6}}}",
       "write \"*0.6\""},
  }));
  const Words notes = advise(scenario_from(std::string(kHolder) + yaml));
  REQUIRE(notes.size() == 1);
  CHECK_THAT(notes[0], has_text(note));
}

TEST_CASE("a dump keeps what a child does without, and a change to a parent reaches its children") {
  const std::string yaml = R"(
roles:
  archer: {abilities: [x, y], tags: [a], resist: {fire: 0.5}}
  scout: {extends: archer, abilities: [], tags: none, resist: {fire: none}}
abilities:
  x: {damage: 4, range: 0.1, if: {has: a}, summon: {melee: 1}, apply: [s, t]}
  y: {extends: x, range: none, if: {has: none}, summon: {mage: 1}}
  shield: {duration: none}
statuses:
  s: {duration: 2, blocks: move, set: {speed: 0, armor: "+1"}}
  t: {extends: s, duration: none, blocks: none, set: {speed: none}}
)";
  const Scenario scenario = scenario_from(yaml);
  for (const std::string& text : {scenario_as_yaml(scenario), scenario_as_layers(scenario)}) {
    CHECK(changed_fields(scenario, scenario_from(text)).empty());
  }
  CHECK(scenario_from(scenario_as_layers(scenario), {"abilities.x.damage=9"})
            .battle.abilities.at("y")
            .damage == 9);
}

}  // namespace
}  // namespace skerry
