#include "experiment/check/baseline.hpp"

#include "core/errors.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

RunRow made_up_row(std::uint32_t index, Outcome outcome, double time, double margin) {
  RunRow row{0, 0xabcdef0123456789 + index, index, outcome};
  row.metrics[metric_index("time")] = time;
  row.metrics[metric_index("margin")] = margin;
  return row;
}

std::string small_baseline() {
  Baseline baseline;
  const RunRows rows{made_up_row(0, Outcome::win, 2.5, 0.123456),
                     made_up_row(2, Outcome::timeout, 86'400, -1),
                     made_up_row(3, Outcome::draw, 0.001, 1)};
  baseline.scenarios.emplace("a/b.yaml", BaselineEntry(Seeds::parse("9,4..6"), rows, 1000, 77));
  return write_baseline(baseline);
}

}  // namespace

TEST_CASE("a baseline keeps each seed's result, to the ends of their ranges") {
  const Baseline baseline = read_baseline(small_baseline(), "b.json");
  const BaselineEntry& entry = baseline.scenarios.at("a/b.yaml");
  CHECK_FALSE(entry.row(1));
  const RunRows rows{entry.row(0).value(), entry.row(2).value(), entry.row(3).value()};
  CHECK(std::vector{rows[0].seed, rows[1].seed, rows[2].seed} ==
        std::vector<std::uint64_t>{9, 5, 6});
  CHECK(rows[1].outcome == Outcome::timeout);
  CHECK(values_of(rows, find_figure("time")) == std::vector{2.5, 86'400.0, 0.001});
  CHECK_THAT(values_of(rows, find_figure("margin")),
             Catch::Matchers::Approx(std::vector{0.12346, -1.0, 1.0}));
  CHECK(rows[0].hash == (0xabcdef0123456789 & 0x3ffff));
  CHECK(write_baseline(baseline) == small_baseline());
}

TEST_CASE("no damage to one byte of a baseline, and no cut, changes its results unnoticed") {
  const std::string sound = small_baseline();
  for (std::size_t at = 0; at + 1 < sound.size(); ++at) {
    CAPTURE(at);
    CHECK_THROWS_AS(read_baseline(sound.substr(0, at), "b.json"), InputError);
    std::string damaged = sound;
    damaged[at] = damaged[at] == '2' ? '3' : '2';
    try {
      Baseline read = read_baseline(damaged, "b.json");
      read.rules = kRulesVersion;  // Any number of rules is valid, and is named in the report.
      CHECK(write_baseline(read) == sound);
    } catch (const InputError& error) {
      CHECK_THAT(error.what(), has_text("b.json"));
    }
  }
}

TEST_CASE("what is not a baseline of this format is named") {
  CHECK_THROWS_WITH(read_baseline(R"({"format": 2, "kind": "skerry baseline"})", "b"),
                    has_text("format 2 needs a newer Skerry"));
  CHECK_THROWS_WITH(read_baseline(R"({"format": 1, "runs": 5})", "b"), has_text("not written by"));
  CHECK_THROWS_WITH(read_baseline("{\n<<<<<<< HEAD\n", "b"), has_text("merge conflict"));
  CHECK_THROWS_WITH(read_baseline(R"({"a":)" + std::string(100'000, '['), "b"),
                    has_text("too deeply"));
}

}  // namespace skerry
