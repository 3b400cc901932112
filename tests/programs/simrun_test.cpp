#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {

TEST_CASE("simrun reports the duel as the rules work it out") {
  const Sandbox box;
  const Output run = box.run(
      R"(simrun "$SOURCE/tests/cases/duel.yaml" --json --events e.jsonl --trace t.csv -o r.json -o u.csv)");
  REQUIRE(run.status == 0);
  CHECK(box.read("r.json") == run.out);

  // Four hits of 18, in ticks 1, 49, 97 and 145, against three of 10.
  const auto result = nlohmann::json::parse(run.out);
  CHECK(result["format"] == 1);
  CHECK(result["scenario"] == "duel");
  CHECK(result["seed"] == "1");
  CHECK(result["outcome"] == "win");
  CHECK(result["reason"] == "cleared");
  CHECK(result["ticks"] == 145);
  CHECK(result["metrics"]["unit_steps"] == 290);
  CHECK(result["metrics"]["margin"] == 0.75);
  CHECK(result["units"][0]["attacks"] == 4);
  CHECK(result["units"][0]["overkill"] == 12);
  CHECK(result["units"][1]["killed_by"] == 0);
  CHECK(result["units"][1]["died_at"] == 145.0 / 60);

  std::vector<int> our_hits;
  for (const std::string& line : split(box.read("e.jsonl"), '\n')) {
    const auto event = nlohmann::json::parse(line);
    if (event["type"] == "hit" && event["unit"] == 0) our_hits.push_back(event["tick"]);
  }
  CHECK(our_hits == std::vector{1, 49, 97, 145});

  const std::vector<std::string> trace = split(box.read("t.csv"), '\n');
  REQUIRE(trace.size() == 1 + 290);
  CHECK(trace[0] == "tick,id,role,team,x,y,vx,vy,hp,state,target");
  CHECK(trace[1] == "1,0,melee,squad,0.5,0.5,0,0,110,attack,1");
  CHECK(trace[290] == "145,1,enemy_melee,enemy,0.512,0.5,0,0,0,dead,");
  CHECK(split(box.read("u.csv"), '\n').size() == 3);
}

TEST_CASE("the table leads with the outcome, and a lost battle is no failure") {
  const Output run =
      Sandbox().run(R"(simrun --set roles.melee.hp=5 - < "$SOURCE/tests/cases/duel.yaml")");
  CHECK(run.status == 0);
  CHECK(run.out.starts_with("stdin, seed 1: loss (wiped)"));
  CHECK_THAT(run.out, has_text("melee 0 falls to enemy_melee 1"));
}

TEST_CASE("a dumped scenario gives the same battle") {
  const Sandbox box;
  const std::string flags = "--seed 9 --set squad.archer=2 --set time_limit=30";
  box.must("simrun --dump-config -o a.yaml -o a.json " + flags);
  auto expected = nlohmann::json::parse(box.must("simrun --json " + flags));
  CHECK(expected["seed"] == "9");
  expected["changes"].clear();
  CHECK(nlohmann::json::parse(box.must("simrun --json a.yaml")) == expected);
  CHECK(nlohmann::json::parse(box.must("simrun --json a.json")) == expected);
}

TEST_CASE("a dumped scenario can be moved along with its saved island") {
  const Sandbox box;
  box.must(
      "islandgen --seed 3 -o game/maps/i.json && simrun --set time_limit=5 "
      "--set island.file=game/maps/i.json --dump-config -o game/all/a.yaml");
  const std::string expected = box.must("simrun --json game/all/a.yaml");
  CHECK_THAT(expected, has_text("\"island_seed\": \"3\""));
  CHECK(box.must("mv game moved && simrun --json moved/all/a.yaml") == expected);
}

TEST_CASE("the schema is valid, accepts every shipped scenario, and refuses a mistake") {
  const Sandbox box;
  const std::string validate = "/usr/bin/python3 -m jsonschema schema.json -i";
  const Output run = box.run(R"(simrun --schema -o schema.json && n=0 &&
      for f in "$SOURCE"/configs/*.yaml "$SOURCE"/tests/cases/*.yaml; do
        n=$((n + 1)); simrun "$f" --dump-config -o all/$n.json || exit; done &&
      /usr/bin/python3 -m jsonschema schema.json $(printf -- '-i %s ' all/*))");
  CAPTURE(run.err);
  CHECK(run.status == 0);
  box.write(
      "good.json",
      R"({"player": "none", "perks": {"rally": true}, "expect": {"time": 3}, "extends": "a"})");
  box.write("bad.json", R"({"roles": {"mage": {"hp": -1}}})");
  CHECK(box.run(validate + " good.json").status == 0);
  CHECK(box.run(validate + " bad.json").status == 1);
}

TEST_CASE("the reference page is current") {
  INFO("Run: build/bin/simrun --reference -o docs/reference.md");
  CHECK(Sandbox().must("simrun --reference") == read_bytes(source_path("docs/reference.md")));
}

TEST_CASE("users' names stay text in CSV and Markdown") {
  const Sandbox box;
  box.write("s.yaml",
            R"({time_limit: 0.1, roles: {"=A1|<b>": {extends: melee}}, squad: {"=A1|<b>": 1}})");
  box.must(
      "simrun s.yaml --trace t.csv -o u.csv -o u.md && balance run s.yaml --runs 2 -o "
      "b.csv -o b.md");
  for (const char* name : {"t.csv", "u.csv", "b.csv"}) {
    CHECK_THAT(box.read(name), has_text(",'=A1|<b>,"));
  }
  for (const char* name : {"u.md", "b.md"}) CHECK_THAT(box.read(name), has_text("=A1\\|&lt;b&gt;"));
}

}  // namespace skerry
