#include "scenario/advice.hpp"

#include "scenario/load.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {

TEST_CASE("what is valid but probably unmeant gets one note") {
  const auto [yaml, note] = GENERATE(table<std::string, std::string>({
      {"roles: {enemy_ranged: {radius: 0.011}}", "melee can hardly reach enemy_ranged"},
      {"roles: {archer: {projectile_speed: 0.01}}", "archer's projectiles fly 0.02"},
      {"{roles: {medic: {attack: heal}}, squad: {medic: 1}}", "roles.medic.heal is 0"},
      {"roles: {melee: {heal: 30}}", "roles.melee.heal does nothing"},
      {"roles: {healer: {damage: 50}}", "roles.healer.damage does nothing"},
      {"roles: {melee: {range: 7}}", "roles.melee.range is 7, which is longer than the map"},
      {"roles: {mage: {blast_radius: 3}}", "roles.mage.blast_radius is 3"},
      {"tick_rate: 19", "below 20"},
      {"perks: {p: {set: {enemy_melee.hp: 1}}}", "perks.p changes no role"},
      {"player: {script: [{time: 0, keys: w}]}", "only with `pilot: script`"},
      {"commands: {spred: {speed: 1}}", "did you mean 'spread'?"},
      {"island: {paint: [{circle: [500, 500, 50], water: true}]}", "off the map"},
      {"island: {paint: [{circle: [0.5, 0.5, 0.007], water: true}]}", "narrower than a cell"},
      {"island: {paint: [{rect: [0.5, 0, 0.51, 1], water: true}]}", "narrower than a cell"},
      {"{camps: {count: 2}, triggers: {t: {when: {camps_cleared: 3}, perk: rally}}}", "at most 2"},
      {"{camps: {count: 2}, triggers: {t: {when: {time: 900}, perk: rally}}}", "past time_limit"},
  }));
  const std::vector<std::string> advice = advise(scenario_from(yaml));
  CAPTURE(yaml, advice);
  REQUIRE(advice.size() == 1);
  CHECK_THAT(advice.front(), has_text(note));
}

TEST_CASE("what a role inherits, or a perk puts to use, gets no note") {
  const std::string yaml = GENERATE(
      "{roles: {archer: {damage: 9}, medic: {extends: archer, attack: heal, heal: 5}}, "
      "squad: {medic: 1}}",
      "{roles: {melee: {heal: 30}}, perks: {p: {set: {melee.attack: heal}}}}",
      "{roles: {melee: {range: 7}}, island: {size: 8}}", "tick_rate: 20");
  CAPTURE(yaml);
  CHECK(advise(scenario_from(yaml)).empty());
}

TEST_CASE("triggers that wait for each other get a note each") {
  const std::vector<std::string> advice = advise(scenario_from(R"(
objective: survive
triggers:
  a: {when: {defeated: b}, spawn: {at: [0, 0], units: {mage: 1}}}
  b: {when: {defeated: a}, spawn: {at: [0, 0], units: {mage: 1}}}
)"));
  REQUIRE(advice.size() == 2);
  CHECK_THAT(advice.front(), has_text("triggers.a can never fire"));
}

TEST_CASE("the shipped scenarios need no notes") {
  for (const auto& entry : std::filesystem::directory_iterator(source_path("configs"))) {
    if (entry.path().extension() != ".yaml") continue;
    const std::vector<std::string> advice = advise(load_scenario({entry.path(), {}, {}, false}));
    CAPTURE(entry.path(), advice);
    CHECK(advice.empty());
  }
}

}  // namespace skerry
