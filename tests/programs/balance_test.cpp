#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {

TEST_CASE("the cases that were worked out from the rules pass") {
  const Output check = Sandbox().run(R"(balance check "$SOURCE/tests/cases")");
  CHECK_THAT(check.out, has_text("Passed: 27 scenarios"));
  CHECK(check.status == 0);
}

TEST_CASE("the shipped scenarios meet their own expectations, and match their baseline") {
  const Output check =
      Sandbox().run(R"(cd "$SOURCE" && balance check configs --baseline configs/baseline.json )"
                    "--fail-on shifted,new,missing");
  INFO("If the change is meant, run scripts/update-baseline.");
  CAPTURE(check.out, check.err);
  CHECK(check.status == 0);
}

TEST_CASE("a batch is the same bytes on any number of threads, and each row replays alone") {
  const Sandbox box;
  const auto batch = [&](const std::string& threads) {
    const Output run = box.run(
        "balance run --seed 100 --runs 30 --set time_limit=40 --json --each e.csv -j " + threads);
    REQUIRE(run.status == 0);
    return run.out + box.read("e.csv");
  };
  const std::string one = batch("1");
  CHECK(batch("2") == one);
  CHECK(batch("7") == one);

  const std::vector<std::string> rows = split(box.read("e.csv"), '\n');
  REQUIRE(rows.size() == 31);
  const std::vector<std::string> heading = split(rows[0], ',');
  for (const std::size_t index : {1U, 14U, 30U}) {
    const std::vector<std::string> row = split(rows[index], ',');
    CHECK(row[0] == std::to_string(99 + index));
    const auto alone = nlohmann::json::parse(
        box.must("simrun --json --trace t.csv --set time_limit=40 --seed " + row[0]));
    for (std::size_t column = 0; column < heading.size(); ++column) {
      const auto& value = alone.contains(heading[column]) ? alone[heading[column]]
                                                          : alone["metrics"].at(heading[column]);
      CHECK(value ==
            (value.is_string() ? nlohmann::json(row[column]) : nlohmann::json::parse(row[column])));
    }
  }
}

TEST_CASE("one run has a Wilson interval, and no t interval") {
  const Output run =
      Sandbox().run(R"(balance run "$SOURCE/tests/cases/duel.yaml" --seeds 7 --json --quiet)");
  CHECK(run.err.empty());
  const auto summary = nlohmann::json::parse(run.out);
  CHECK(summary["first_seed"] == "7");
  CHECK(summary["outcomes"]["win"] == 1);
  CHECK(summary["metrics"]["loss_rate"]["high"].get<double>() == Approx(0.7934506856));
  CHECK(summary["metrics"]["time"]["low"].is_null());
  CHECK(summary["roles"]["melee"]["damage_dealt"]["mean"] == 60);
  CHECK(summary["examples"]["worst"] == "7");
}

TEST_CASE("check fails with status 1, says when it is unsure, and skips a base") {
  const Sandbox box;
  box.write("suite/base.yaml", "island: {shape: flat}");  // Alone, it has no enemy.
  box.write("suite/sub/even.yaml", R"(
extends: ../base.yaml
player: none
groups:
  ours: {team: squad, at: [0.4, 0.5], behavior: charge, units: {enemy_melee: 3}}
  theirs: {at: [0.6, 0.5], behavior: charge, units: {enemy_melee: 3}}
expect: {runs: 20, margin: {min: 0}, time: 1, squad_alive: {max: 3}}
)");
  const Output check = box.run("balance check suite --json");
  CHECK(check.status == 1);
  const auto result = nlohmann::json::parse(check.out);
  const auto& scenario = result["scenarios"].at(0);
  CHECK(scenario["name"] == "sub/even.yaml");
  CHECK(scenario["passed"] == false);
  CHECK(scenario["expect"]["squad_alive"]["passed"] == true);
  CHECK(scenario["expect"]["time"]["passed"] == false);
  CHECK_THAT(scenario["expect"]["time"]["note"].get<std::string>(), has_text("varies"));
  CHECK_THAT(scenario["expect"]["margin"]["note"].get<std::string>(), has_text("straddles"));
  CHECK(result["skipped"].at(0)["name"] == "base.yaml");
}

TEST_CASE("a bare number means equal to within 0.1%") {
  const auto status_for = [](const std::string& hp) {
    return Sandbox()
        .run(R"(balance check "$SOURCE/tests/cases/duel.yaml" --set expect.squad_hp=)" + hp)
        .status;
  };
  CHECK(status_for("90.08") == 0);
  CHECK(status_for("90.1") == 1);
}

TEST_CASE("a check of nothing fails, and a broken file stops it before any battle") {
  const Sandbox box;
  box.write("suite/plain.yaml", "seed: 1");
  const Output nothing = box.run("balance check suite");
  CHECK(nothing.status == 1);
  CHECK_THAT(nothing.out, has_text("no scenario with an `expect`"));

  box.write("suite/broken.yaml", "sed: 1");
  const Output broken = box.run("balance check suite");
  CHECK(broken.status == 2);
  CHECK_THAT(broken.err, has_text("broken.yaml:1:1"));

  box.write("suite/broken.yaml", "extends: plain.yaml");
  box.write("suite/plain.yaml", "extends: broken.yaml");
  const Output cycle = box.run("balance check suite");
  CHECK(cycle.status == 2);
  CHECK_THAT(cycle.err, has_text("a cycle of `extends`"));
}

}  // namespace skerry
