#include "studies/workshop.hpp"

namespace skerry {
namespace {

// suite/ has three scenarios, one of them with bounds, and a base that is no scenario.
struct Gate : Workshop {
  Gate() {
    write("suite/base.yaml", "island: {shape: flat}");
    write("suite/a.yaml", "{extends: [base.yaml, ../even.yaml], expect: {timeout_rate: 0}}");
    write("suite/b.yaml", "extends: ../even.yaml");
    write("suite/more/c.yaml", "{extends: ../../even.yaml, seed: 500}");
  }

  void record(const std::string& flags = "--runs 400") const {
    REQUIRE(run("balance check suite --baseline b.json --update " + flags).status == 0);
  }

  void weaken(const std::string& hp) const {
    write("suite/b.yaml", "{extends: ../even.yaml, roles: {guard: {hp: " + hp + "}}}");
  }
};

std::string verdicts_in(const nlohmann::json& check) {
  std::string text;
  for (const auto& scenario : check["scenarios"]) {
    text += scenario["name"].get<std::string>() + '=' + scenario.value("verdict", "") + ' ';
  }
  return text;
}

}  // namespace

TEST_CASE("a baseline has 4,000 runs, is compact, and is met exactly by the same scenarios") {
  const Gate gate;
  gate.must("balance check suite/b.yaml --baseline b.json --update");
  CHECK(nlohmann::json::parse(gate.read("b.json"))["scenarios"]["b.yaml"]["runs"] == 4000);
  CHECK(gate.read("b.json").size() < std::size_t{4000} * 13);

  gate.write("suite/b.yaml",
             "{extends: ../even.yaml, seed: 77}");  // The baseline's seeds still hold.
  gate.must("sed 's/$/\\r/' b.json | iconv -t UTF-16 >windows.json");
  const auto scenario =
      gate.json("balance check suite/b.yaml --baseline windows.json --runs 1000")["scenarios"][0];
  CHECK(scenario["verdict"] == "identical");
  // With three tests, (2.394 + 0.842) standard errors of a difference of two rates.
  const double rate = scenario["summary"]["metrics"]["win_rate"]["mean"];
  CHECK(scenario["difference"]["metrics"]["win_rate"]["detectable"].get<double>() ==
        Approx(3.236 * std::sqrt(2 * rate * (1 - rate) / 1000)).epsilon(0.01));
}

TEST_CASE("a shift fails the check, and --fail-on and --tolerance move the line") {
  const Gate gate;
  gate.record();
  const std::string before = gate.read("b.json");
  const std::string check = "balance check suite --baseline b.json ";
  gate.weaken("45");
  const auto shifted = gate.json(check + "--junit j.xml -o r.md", 1);
  CHECK(verdicts_in(shifted) == "a.yaml=identical b.yaml=shifted more/c.yaml=identical ");
  CHECK(shifted["skipped"][0]["name"] == "base.yaml");
  CHECK_THAT(gate.read("r.md"), has_text("b.yaml is shifted: win rate -"));
  CHECK(gate.must("xmllint --xpath 'concat(count(//testcase), //testsuite/@failures, "
                  "//failure/../@name)' j.xml") == "41b.yaml\n");
  CHECK(gate.json(check + "--fail-on none")["passed"] == true);
  CHECK(
      gate.json(check +
                "--tolerance win_rate=1 --tolerance margin=2 --tolerance time=100%")["scenarios"][1]
                                                                                    ["verdict"] ==
      "equivalent");

  gate.weaken("60.001");
  CHECK(gate.json(check)["scenarios"][1]["verdict"] == "equivalent");
  CHECK(gate.json(check + "--runs 1")["scenarios"][1]["verdict"] == "inconclusive");
  CHECK(gate.json(check + "--runs 1 --fail-on shifted,inconclusive", 1)["scenarios"][1]["passed"] ==
        false);
  CHECK(gate.read("b.json") == before);
}

TEST_CASE("a missing scenario fails the check, and only a folder's update drops any") {
  const Gate gate;
  gate.record("--runs 5");
  gate.must("mv suite/b.yaml suite/d.yaml");
  const std::string check = "balance check suite --baseline b.json --runs 5 ";
  const auto result = gate.json(check, 1);
  CHECK(result["new"] == nlohmann::json{"d.yaml"});
  CHECK(result["missing"] == nlohmann::json{"b.yaml"});
  CHECK(gate.run(check + "--fail-on new").status == 1);
  CHECK(gate.run(check + "--fail-on shifted").status == 0);

  const Output nothing = gate.run("balance check suite/d.yaml --baseline b.json --runs 5");
  CHECK(nothing.status == 1);
  CHECK_THAT(nothing.out, has_text("nothing was compared"));

  const auto kept = [&] { return nlohmann::json::parse(gate.read("b.json"))["scenarios"].size(); };
  CHECK(gate.run("balance check suite/d.yaml --baseline b.json --update --runs 5").status == 0);
  CHECK(kept() == 4);
  CHECK(gate.run("mkdir empty && balance check empty --baseline b.json --update").status == 1);
  CHECK(kept() == 4);
  gate.record("--runs 5");
  CHECK(kept() == 3);
}

TEST_CASE("a part of a suite is checked, and updated, under the names of the whole") {
  const Gate gate;
  gate.write("suite/more/b.yaml", "{extends: ../../even.yaml, roles: {guard: {hp: 9}}}");
  gate.record("--runs 5");
  const std::string before = gate.read("b.json");
  const std::string flags = " --baseline b.json --fail-on new,missing";

  CHECK(verdicts_in(gate.json("balance check suite/more/b.yaml" + flags)) ==
        "more/b.yaml=identical ");
  CHECK(verdicts_in(gate.json("cd suite/more && balance check . --baseline ../../b.json")) ==
        "more/b.yaml=identical more/c.yaml=identical ");
  CHECK(gate.run("balance check suite/more/ --update --runs 5" + flags).status == 0);
  CHECK(gate.read("b.json") == before);

  gate.must("mv suite/more/c.yaml suite/more/a.yaml");
  const auto result = gate.json("balance check suite/more" + flags, 1);
  CHECK(result["new"] == nlohmann::json{"more/a.yaml"});
  CHECK(result["missing"] == nlohmann::json{"more/c.yaml"});
}

TEST_CASE("a baseline of several folders keeps its names") {
  const Gate gate;
  for (const char* name : {"x/same", "y/same", "x/own"}) {
    gate.write(std::string(name) + ".yaml", gate.read("even.yaml"));
  }
  gate.must("balance check x y --baseline b.json --update --runs 5");
  CHECK(verdicts_in(gate.json("balance check x y --baseline b.json")) ==
        "own.yaml=identical x/same.yaml=identical y/same.yaml=identical ");
  CHECK(verdicts_in(gate.json("balance check y --baseline b.json")) == "y/same.yaml=identical ");
  gate.must("balance check y --baseline b.json --update && rm x/own.yaml");
  CHECK(gate.json("balance check x y --baseline b.json", 1)["missing"] ==
        nlohmann::json{"own.yaml"});
}

TEST_CASE("the old baseline outlives every failure") {
  const Gate gate;
  gate.record("--runs 5");
  gate.must("head -c 300 b.json >cut.json");
  const auto files = gate.list();
  const std::string both = gate.read("b.json") + gate.read("cut.json");
  const auto [command, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"balance check suite --baseline cut.json", 2, "cut.json is damaged"},
      {"balance check suite --baseline cut.json --update --runs 1e6", 2, "cut.json is damaged"},
      {"balance check suite --baseline b.json --update --set roles.guard.hp=-1", 2,
       "roles.guard.hp"},
      {"balance check suite --baseline b.json -o b.json", 2, "already an input or an output"},
      {"balance check suite --baseline b.json --update -o b.json", 2, "already an input"},
      {"balance check suite --baseline b.json --runs 6", 2, "the baseline has 5 runs of a.yaml"},
      {"balance check suite --baseline b.json --seed 2", 2, "on the seeds '1..5'"},
      {"balance check suite --baseline b.json --update --runs 9 --junit /dev/full", 3, "No space"},
      {"ulimit -f 1; balance check suite --baseline b.json --update --runs 99", 3, "cannot write"},
      {"timeout --preserve-status -s INT 0.5 balance check suite --baseline b.json --update --runs "
       "1e6",
       130, "interrupted"},
  }));
  CAPTURE(command);
  const Output output = gate.run(command);
  CHECK(output.status == status);
  CHECK_THAT(output.err, has_text(cause));
  CHECK(gate.read("b.json") + gate.read("cut.json") == both);
  CHECK(gate.list() == files);
}

TEST_CASE("a seed is unpaired if it gives a battle only in the baseline, or only now") {
  const Gate gate;
  gate.write("s.yaml", "{time_limit: 1, island: {cells: 256}, camps: {min_elevation: 0.55}}");
  const std::string check = "balance check s.yaml --baseline b.json --runs 200 --fail-on none ";
  const std::string roomy = "--set camps.min_elevation=0 ";
  const auto scenario = [&](const std::string& flags) {
    return gate.json(check + flags)["scenarios"][0];
  };
  const int cramped_runs = scenario("--update")["summary"]["runs"];
  REQUIRE(cramped_runs < 200);
  CHECK(scenario("")["difference"]["unpaired"] == 0);
  for (const std::string& flags : {roomy + "--update", std::string()}) {
    const auto difference = scenario(flags)["difference"];
    CHECK(difference["pairs"] == cramped_runs);
    CHECK(difference["unpaired"] == 200 - cramped_runs);
  }
}

TEST_CASE("a baseline of other rules is named") {
  const Gate gate;
  gate.record("--runs 5");
  gate.must(R"(sed -i 's/"rules": [0-9]*/"rules": 999/' b.json)");
  CHECK_THAT(gate.must("balance check suite --baseline b.json"), has_text("under rules 999"));
}

TEST_CASE("--against compares with the same paths in another checkout") {
  const Gate gate;
  gate.must("mkdir old && cp -r suite even.yaml old/ && mv suite/more/c.yaml suite/more/e.yaml");
  gate.weaken("45");
  const std::string paths = GENERATE("suite", R"("$(pwd -P)/suite")");
  const auto result = gate.json("balance check " + paths + " --against old --runs 200", 1);
  CHECK(verdicts_in(result) == "a.yaml=identical b.yaml=shifted more/e.yaml= ");
  CHECK(result["scenarios"][1]["difference"]["metrics"]["win_rate"]["mean"] < 0);
  CHECK(result["missing"] == nlohmann::json{"more/c.yaml"});
}

TEST_CASE("a scenario stays under the gate when a new file extends it") {
  const Gate gate;
  gate.record();
  gate.must("mkdir old && cp -r suite even.yaml old/");
  gate.write("suite/harder.yaml", "extends: b.yaml");
  gate.weaken("45");
  const std::string other = GENERATE("--baseline b.json", "--against old --runs 400");
  CHECK(verdicts_in(gate.json("balance check suite " + other, 1)) ==
        "a.yaml=identical b.yaml=shifted harder.yaml= more/c.yaml=identical ");
}

TEST_CASE("a file that another extends is recorded too, if it can be played") {
  const Gate gate;
  gate.write("suite/harder.yaml", "extends: b.yaml");
  CHECK(verdicts_in(gate.json("balance check suite --baseline b.json --update --runs 2")) ==
        "a.yaml= b.yaml= harder.yaml= more/c.yaml= ");
}

TEST_CASE("updates that run at once all reach the baseline") {
  const Gate gate;
  if (GENERATE(true, false)) gate.record("--runs 2");
  gate.must(
      "for i in 1 2 3 4 5 6; do cp even.yaml suite/n$i.yaml; done; printf '%s\\n' suite/n?.yaml | "
      "xargs -P 6 -n 1 balance check --baseline b.json --update --runs 500");
  CHECK(gate.json("balance check suite/n?.yaml --baseline b.json --runs 2")["new"].empty());
}

TEST_CASE("an update keeps the baseline's seeds, unless it is given others") {
  const Gate gate;
  const auto seeds_after = [&](const std::string& flags) {
    gate.record(flags);
    return nlohmann::json::parse(gate.read("b.json"))["data"]["b.yaml"]["seeds"];
  };
  CHECK(seeds_after("--seeds 3,7..9") == "3,7..9");
  CHECK(seeds_after("") == "3,7..9");
  CHECK(seeds_after("--seed 20") == "20..23");
  CHECK(seeds_after("--runs 6") == "1..6");
}

TEST_CASE("a linked folder is searched, and a link that leads back is not") {
  const Gate gate;
  gate.write("outside/far.yaml", gate.read("even.yaml"));
  gate.must(
      "ln -s ../outside suite/linked && ln -s more suite/alias && ln -s .. suite/up && "
      "ln -s ../suite outside/back");
  const std::string folder = GENERATE("suite", "suite/");
  CHECK(
      verdicts_in(gate.json("balance check " + folder + " --baseline b.json --update --runs 2")) ==
      "a.yaml= b.yaml= linked/far.yaml= more/c.yaml= ");
}

}  // namespace skerry
