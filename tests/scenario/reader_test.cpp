#include <fmt/format.h>

#include "scenario/dump.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("a file as people type it reads as a clean one does") {
  const auto [typed, clean] = GENERATE(table<std::string, std::string>({
      {"\xEF\xBB\xBFseed: 2\r\ntick_rate: 30\r\n", "{seed: 2, tick_rate: 30}"},
      {as_utf16("seed: 2\r\n"), "seed: 2"},
      {"# caf\xE9\n%YAML 1.2\n---\nseed: 2  # two\n...\n", "seed: 2"},
      {"seed: 2\n---\n", "seed: 2"},
      {"{\n\t\"seed\": 2,\n\t\"island\": {\n\t\t\"rivers\": 3\n\t}\n}",
       "{seed: 2, island: {rivers: 3}}"},
      {"island:\n\xC2\xA0\xC2\xA0rivers: 3", "island: {rivers: 3}"},
      {"seed:\u00A02\t# Two.\n\t\ntick_rate:\t30", "{seed: 2, tick_rate: 30}"},
      {"seed: 2\rtick_rate: 30\r", "{seed: 2, tick_rate: 30}"},
      {"roles: {mage: &größe {hp: 5}, melee: *größe}", "roles: {mage: {hp: 5}, melee: {hp: 5}}"},
      {"# only a comment", ""},
      {"```yaml\nseed: 2\n```\n", "seed: 2"},
      {"roles: {mage: &a {hp: 5, armor: 1}, melee: {<<: *a, hp: 7}, archer: *a}",
       "roles: {mage: {hp: 5, armor: 1}, melee: {hp: 7, armor: 1}, archer: {hp: 5, armor: 1}}"},
      {"{time_limit: 1e3, stall_limit: 1_000, seed: +5}",
       "{time_limit: 1000, stall_limit: 1000, seed: 5}"},
      {"island: {land: .5, cells: 100.0, rivers: 010}",
       "island: {land: 0.5, cells: 100, rivers: 10}"},
      {"{tick_rate: '30', seed: \"4\"}", "{tick_rate: 30, seed: 4}"},
      {"roles: {archer: {arc: yes}, mage: {arc: No}}",
       "roles: {archer: {arc: true}, mage: {arc: false}}"},
      {"{Formation: WEDGE, Roles: {Archer: {HP: 9}}}",
       "{formation: wedge, roles: {archer: {hp: 9}}}"},
      {"{squad: {ARCHER: 2}, command: Spread}", "{squad: {archer: 2}, command: spread}"},
      {"{perks: {Rally: true}, roles: {x: {extends: Mage}}}",
       "{perks: {rally: true}, roles: {x: {extends: mage}}}"},
      {"description: it's a 6\" [gap", "description: \"it's a 6\\\" [gap\""},
      {"description: |\n  'tis\n", "description: \"'tis\\n\""},
      {"roles: {melee: {retreat_outnumbered: off}}", ""},
  }));
  CAPTURE(typed);
  CHECK(scenario_as_yaml(scenario_from(typed)) == scenario_as_yaml(scenario_from(clean)));
}

TEST_CASE("a mistake is named, with its place") {
  const auto [yaml, place, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"seed: 1\nseed: 2", "2:1: seed", "duplicate key: it is already given on line 1"},
      {"squad: {archer: 1, Archer: 2}", "1:20: squad.Archer", "duplicate key"},
      {"island:\n  rivres: 3", "2:3: island.rivres", "did you mean 'rivers'?"},
      {"roles: {mage: {cohesion: 1}}", "1:16: roles.mage.cohesion",
       "'roles.mage.steering.cohesion'"},
      {"description: é\nname: é\nisland: {é: 1, size: x}", "3:22: island.size",
       "expected a number"},
      {"seed: 1\n---\nseed: 2", "2:1", "a second document"},
      {"island:\n\trivers: 3", "2:1", "tab"},
      {"seed: 1\n\ttick_rate: 3", "2:1", "tab"},
      {"name: \"open\nseed: 2\n", "1:7", "quote is never closed"},
      {"name: 'open", "1:7", "quote is never closed"},
      {"name: \"open\ndescription: \"b\"\n", "1:7", "quote is never closed"},
      {"time_limit: .nan", "1:13: time_limit", "above 0, up to 86,400, but found '.nan'"},
      {"time_limit: .inf", "1:13: time_limit", "found '.inf'"},
      {"roles: {mage: {hp: -5}}", "1:20: roles.mage.hp", "above 0"},
      {"island:\n  land: 0,5", "2:9: island.land", "comma"},
      {"island: {land: 0,5}", "1:18: island.5", "decimal comma"},
      {"player: {at: [0,5, 0,5]}", "1:14: player.at", "decimal comma"},
      {"roles:\n  mage:\n    color: #f00\n    hp: 1", "3:5: roles.mage.color",
       "in quotes: \"#f00\""},
      {"roles: {mage: {color: #f00}}\n", "1:16", "in quotes: \"#f00\""},
      {"seed:\ntick_rate: 3", "1:1: seed", "no value"},
      {"island: {rivers:3}", "1:10", "a colon needs a space"},
      {"commands:\n  spread:\n    speed: *3", "3:12", "put it in quotes"},
      {",", "1:1", "comma"},
      {"seed: 1\n,", "2:1", ""},
      {"&a [*a]", "1:5", "endless"},
      {"description: Boss: the giant", "1:18", "put text that holds one in quotes"},
      {"archer: {hp: 1}", "1:1: archer", "did you mean 'roles.archer'?"},
      {"expect: {win_rate: 60%}", "1:20: expect.win_rate", "0.6 for 60%"},
      {"expect: {win_rate: 0.5..0.7}", "1:20: expect.win_rate", "{min: 0.5, max: 0.7}"},
      {"expect: {win_rate: [0.5, 0.7]}", "1:20: expect.win_rate", "{min: 0.5, max: 0.7}"},
      {"groups: {gate: {in: swamp, units: {}}, gat: {units: {}}}", "1:40: groups.gat",
       "did you mean 'gate'?"},
      {"seed: 1\nname: caf\xE9", "2:7", "save the file as UTF-8"},
      {"- 1", "1:1", "a scenario is a map"},
      {std::string("seed: 1\n\0\1\2", 11), "2:1", "control character"},
      {"format: 2\nnew_key: 1", "1:9: format", "newer Skerry"},
      {"tick_rate: 60.5", "1:12: tick_rate", "whole number"},
      {"formation: wegde", "1:12: formation", "did you mean 'wedge'?"},
      {"roles: {a: {extends: b}, b: {extends: a}}", "1:39: roles.b.extends",
       "cycle of `extends`: a -> b -> a"},
      {"roles: {archr: {damage: 3}}", "1:9: roles.archr", "did you mean 'archer'?"},
      {"roles: {x: {extends: mele}}", "1:22: roles.x.extends", "did you mean 'melee'?"},
      {"squad: {archr: 1}", "1:16: squad.archr", "did you mean 'archer'?"},
      {"command: sprad", "1:10: command", "did you mean 'spread'?"},
      {"targets: [gat]\ngroups: {gate: {in: swamp, units: {mage: 1}}}", "1:11: targets[0]",
       "'gate'?"},
      {"triggers: {t: {when: {captured: z}, perk: rally}}", "1:33: triggers.t.when.captured",
       "no zone 'z'"},
      {"triggers: {t: {when: {time: 1}, perk: raly}}", "1:39: triggers.t.perk", "'rally'?"},
      {"triggers: {t: {when: {}, perk: rally}}", "1:16: triggers.t.when", "exactly one"},
      {"perks: {piercng: true}", "1:18: perks.piercng", "did you mean 'piercing'?"},
      {"perks: {p: {set: {archr.hp: 1}}}", "1:29: perks.p.set.archr.hp", "did you mean 'archer'?"},
      {"commands: {hold: {sped: 1}}", "1:25: commands.hold.sped", "did you mean 'speed'?"},
      {"commands: {hold: {speed: '*fast'}}", "1:26: commands.hold.speed", "expected a number"},
      {"groups: {g: {at: [1.5, 0], units: {mage: 1}}}", "1:18: groups.g.at", "off the map"},
      {"groups: {g: {units: {mage: 1}}}", "1:10: groups.g", "needs a place"},
      {"groups: {g: {at: [0, 0]}}", "1:10: groups.g", "`units` is missing"},
      {"groups: {g: none}", "1:10: groups.g", "no such entry to remove"},
      {"player: {script: [{time: 0, keys: up}]}", "1:35: player.script[0].keys", "w, a, s and d"},
      {"island: {paint: [{water: true}]}", "1:18: island.paint[0]", "`circle` or `rect`"},
      {"camps: {min_size: 6}", "1:19: camps.min_size", "above camps.max_size"},
      {"expect: {win_rate: 60}", "1:20: expect.win_rate", "write 0.6"},
      {"expect: {win_rat: 1}", "1:10: expect.win_rat", "did you mean 'win_rate'?"},
      {"objective: clear\nisland: {shape: flat}", "1:12: objective", "no enemy"},
      {"camps: {count: 0}", "1:1: objective", "no enemy"},
      {"player: none", "1:1: player", "`team: squad`"},
      {"objective: capture", "1:12: objective", "`zones`"},
  }));
  CAPTURE(yaml);
  CHECK_THAT(refusal_of(yaml), has_text("test.yaml:" + place + ": ") && has_text(cause));
}

TEST_CASE("all the mistakes of a file are reported at once, in order") {
  const std::string message =
      refusal_of("squad: {wizard: 1}\nsed: 1\nroles: {mage: {hp: 0}}\nname: a\nname: b");
  CHECK_THAT(message, Catch::Matchers::Matches("4 mistakes:\n.*:1:.*\n.*:2:.*\n.*:3:.*\n.*:5:.*"));
}

TEST_CASE("a name of up to 100 characters loads back from a dump, and a longer one is refused") {
  const std::string letter = GENERATE("x", "é", "😀", R"(\x01)", R"(\")", R"(\_)", R"(\N)",
                                      R"(\x7F)", R"(\0)", R"(\L)", R"(\uFEFF)");
  const std::string pattern = GENERATE(
      R"({{roles: {{"{0}": {{extends: mage}}}}, perks: {{p: {{set: {{"{0}.armor": 2}}}}}}}})",
      R"(groups: {{"{0}": {{in: plain, units: {{enemy_melee: 1}}}}}})",
      R"(zones: {{"{0}": {{at: [0.5, 0.5]}}}})",
      R"(triggers: {{"{0}": {{when: {{time: 1}}, spawn: {{in: plain, units: {{mage: 1}}}}}}}})",
      R"(commands: {{"{0}": {{speed: "*2"}}}})", R"(perks: {{"{0}": {{set: {{armor: 1}}}}}})");
  const auto with_name_of = [&](int length) {
    return fmt::format(fmt::runtime(pattern), repeated(letter, length));
  };
  CAPTURE(letter, pattern);
  const std::string dump = scenario_as_yaml(scenario_from(with_name_of(100)));
  CHECK(scenario_as_yaml(scenario_from(dump)) == dump);
  CHECK_THAT(refusal_of(with_name_of(101)), has_text("the limit of 100 characters"));
}

TEST_CASE("text keeps its own characters, whatever else is in the file") {
  CHECK(scenario_from("# \xE9\ndescription: café").description == "café");
  CHECK(scenario_from("description:\u00A0\"10\u00A0m\t&é\"").description == "10\u00A0m\t&é");
}

TEST_CASE("the escapes of a no-break space and a next line give those characters") {
  CHECK(scenario_from(R"(description: "\_é\_\N😀\_")").description == "\u00A0é\u00A0\u0085😀\u00A0");
}

TEST_CASE("each limit is refused by name") {
  std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 12; ++level) {
    const std::string aliases = repeated(fmt::format("*a{}, ", level - 1), 10);
    laughs += fmt::format("a{0}: &a{0} [{1}]\n", level, aliases);
  }
  CHECK_THAT(refusal_of(laughs), has_text("200,000 nodes"));
  CHECK_THAT(refusal_of("targets: [" + repeated("1,", 1'000'000) + "]"), has_text("200,000 nodes"));
  CHECK_THAT(refusal_of("a: " + repeated("[", 33) + repeated("]", 33)), has_text("32 levels"));
  CHECK_THAT(refusal_of(repeated("[", 1'000'000)), has_text("32 levels"));
  CHECK_THAT(refusal_of(repeated("- ", 100'000) + "1"), has_text("32 levels"));
  CHECK_THAT(refusal_of("island: {cells: 2000001}"), has_text("2,000,000"));
  CHECK_THAT(refusal_of("island: {size: 65}"), has_text("to 64"));
  CHECK_THAT(refusal_of("tick_rate: 1001"), has_text("1,000"));
  CHECK_THAT(refusal_of("time_limit: 86401"), has_text("86,400"));
  CHECK_THAT(refusal_of("squad: {mage: 100000, melee: 100000}"), has_text("the limit is 200,000"));
}

}  // namespace skerry
