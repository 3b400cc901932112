#include "experiment/results/summary.hpp"

#include "core/errors.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

const FigureSummary& figure_named(const std::vector<FigureSummary>& figures,
                                  std::string_view name) {
  return figures.at(static_cast<std::size_t>(
      std::ranges::find(figures, name, &FigureSummary::name) - figures.begin()));
}

}  // namespace

TEST_CASE("seed lists take single seeds, ranges and files") {
  const Sandbox box;
  box.write("seeds.csv", "\xEF\xBB\xBFseed\r\n7\r\n\r\n3 # odd\r\n10..12\r\n");
  const Seeds seeds =
      Seeds::parse(GENERATE(true, false) ? "7,3,10..12" : "@" + box.path("seeds.csv").string());
  REQUIRE(seeds.size() == 5);
  CHECK(std::vector{seeds[0], seeds[1], seeds[2], seeds[4]} ==
        std::vector<std::uint64_t>{7, 3, 10, 12});
  CHECK(Seeds(0xffffffffffffffff, 2)[1] == 0);

  CHECK(Seeds::parse("seed,hash,camps\n7,00ff,12\n3,0a0b,9\n").text() == "7,3");
  CHECK_THROWS_WITH(Seeds::parse("1..10,000"), has_text("a comma parts two seeds"));
  CHECK_THROWS_WITH(Seeds::parse("1,000..2000"), has_text("a comma parts two seeds"));
  CHECK_THROWS_WITH(Seeds::parse("5..3"), has_text("reversed"));
  CHECK_THROWS_WITH(Seeds::parse("1..5,5"), has_text("seed 5 is given twice"));
  CHECK_THROWS_WITH(Seeds::parse("-1"), has_text("'-1'"));
  CHECK_THROWS_WITH(Seeds::parse(" ,"), has_text("empty"));
  CHECK_THROWS_WITH(Seeds::parse("0..18446744073709551615"), has_text("limit"));
}

TEST_CASE("a spreadsheet's column of seeds reads as it is meant, or is refused") {
  CHECK(Seeds::parse("Seed,note\r\n\"1,200\",a\r\n,\r\n7,\"b, c\"\r\n").text() == "1200,7");
  CHECK(Seeds::parse("Best islands\n\nrank;seed\n1;9\n2;4").text() == "9,4");
  CHECK(Seeds::parse("3 # The best.\n#4\n5").text() == "3,5");
  CHECK_THROWS_WITH(Seeds::parse("seed\n3\n#DIV/0!\n5"), has_text("row 3") && has_text("#DIV/0!"));
  CHECK_THROWS_WITH(Seeds::parse("3\n#N/A\n5"), has_text("#N/A"));
  CHECK_THROWS_WITH(Seeds::parse("\"1,200\"\n7"), has_text("a comma parts two seeds"));
  CHECK_THROWS_WITH(Seeds::parse("seed\n1,200"), has_text("more cells than the heading"));
  CHECK_THROWS_WITH(Seeds::parse("seed\n1.23457E+15"), has_text("has rounded"));

  std::vector<std::string> notes;
  CHECK(Seeds::parse("3,7,10..20", &notes).size() == 13);
  CHECK(notes.empty());
  CHECK(Seeds::parse("1..2,500", &notes).text() == "1..2,500");
  CHECK_THAT(notes.at(0), has_text("thousands"));
}

TEST_CASE("a summary agrees with the runs that it sums up") {
  const PreparedScenario prepared(
      scenario_from(read_bytes(source_path("tests/cases/mirror-armies.yaml"))));
  std::vector<RunResult> runs;
  const Summary summary = summarize_batch(prepared, Seeds(5, 41), 2,
                                          [&](const RunResult& run) { runs.push_back(run); });
  REQUIRE(runs.size() == 41);
  CHECK(runs.back().seed == 45);

  const auto margin = [](const RunResult& run) { return run.metrics[metric_index("margin")]; };
  const auto margin_of = [&](std::uint64_t seed) {
    return margin(*std::ranges::find(runs, seed, &RunResult::seed));
  };
  std::ranges::sort(runs, {}, margin);
  const Spread spread = figure_named(summary.figures, "margin").spread.value();
  CHECK(spread.p05 == Approx(margin(runs[2])));  // Of 41, the 3rd, the 21st and the 39th.
  CHECK(spread.p50 == Approx(margin(runs[20])));
  CHECK(spread.p95 == Approx(margin(runs[38])));
  CHECK(margin_of(summary.worst_seed) == margin(runs.front()));
  CHECK(margin_of(summary.median_seed) == margin(runs[20]));
  CHECK(margin_of(summary.best_seed) == margin(runs.back()));

  const auto wins = std::ranges::count(
      runs, Outcome::win, [](const RunResult& run) { return run.ending.value().outcome; });
  CHECK(figure_named(summary.figures, "win_rate").estimate.mean == static_cast<double>(wins) / 41);
  double by_role = 0;
  for (const RoleSummary& role : summary.roles) {
    if (role.team == Team::squad) {
      by_role += figure_named(role.figures, "damage_dealt").estimate.mean;
    }
    if (role.name == "enemy_melee") {
      CHECK(figure_named(role.figures, "count").estimate.mean == (role.team ? 3 : 6));
    }
  }
  CHECK(by_role == Approx(figure_named(summary.figures, "damage_dealt").estimate.mean));
}

TEST_CASE("a batch warns when its runs are all one run") {
  const PreparedScenario prepared(scenario_from(read_bytes(source_path("tests/cases/duel.yaml"))));
  const Summary summary = summarize_batch(prepared, Seeds(1, 10), 1);
  CHECK(summary.distinct_runs == 1);
  CHECK_THAT(summary.warnings.at(0), has_text("Only 1 of the 10 runs differ"));
}

TEST_CASE("a batch names a seed that timed out, and simrun's table says why it did") {
  const PreparedScenario prepared(
      scenario_from(read_bytes(source_path("tests/cases/stalemate.yaml"))));
  CHECK(summarize_batch(prepared, Seeds(4, 2), 1).timeout_seed == 4);
  CHECK_THAT(Sandbox().must(R"(simrun "$SOURCE/tests/cases/stalemate.yaml")"),
             has_text("120 s (stall_limit)"));
}

TEST_CASE("a seed without room for a camp is listed and left out, unless all are") {
  const PreparedScenario cramped(
      scenario_from("{time_limit: 1, island: {cells: 256}, camps: {min_elevation: 0.55}}"));
  std::vector<std::uint64_t> empty;
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    if (cramped.island_for(seed)->camps.empty()) empty.push_back(seed);
  }
  REQUIRE((!empty.empty() && empty.size() < 200));
  const Summary summary = summarize_batch(cramped, Seeds(1, 200), 2);
  CHECK(summary.skipped_seeds == empty);
  CHECK(summary.runs == 200 - empty.size());

  const PreparedScenario tiny(scenario_from("island: {cells: 256, size: 0.1}"));
  CHECK_THROWS_WITH(summarize_batch(tiny, Seeds(1, 5), 2), has_text("no room for any camp"));
}

TEST_CASE("a batch counts the islands that lack a group's terrain") {
  const PreparedScenario prepared(scenario_from(
      "{island: {shape: flat}, time_limit: 1, groups: {crypt: {in: swamp, units: {mage: 1}}}}"));
  CHECK(summarize_batch(prepared, Seeds(1, 3), 1).misplaced.at("groups.crypt") == 3);
}

}  // namespace skerry
