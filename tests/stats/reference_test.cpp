// reference.json was computed with SciPy and statsmodels, and holds published figures too.
#include <nlohmann/json.hpp>
#include <numbers>

#include "core/random.hpp"
#include "stats/paired.hpp"
#include "stats/sobol.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

nlohmann::json reference(const std::string& key) {
  return nlohmann::json::parse(read_bytes(source_path("tests/stats/reference.json"))).at(key);
}

void check_limits(const Estimate& estimate, const nlohmann::json& limits, double margin) {
  CHECK(estimate.low.value() == Approx(limits[0].get<double>()).margin(margin).epsilon(0));
  CHECK(estimate.high.value() == Approx(limits[1].get<double>()).margin(margin).epsilon(0));
}

// Three inputs of Ishigami's function; a fourth that picks the noise; and a fifth that is never
// read.
SobolAnalysis analyze_ishigami(std::size_t samples, std::size_t trials, double noise,
                               std::uint64_t seed) {
  constexpr std::size_t kInputs = 5;
  SobolEstimator estimator(kInputs);
  for (const std::vector<double>& a_and_b : sobol_points(samples, 2 * kInputs, seed)) {
    SaltelliSample sample(kInputs + 2);
    for (std::size_t which = 0; which < sample.size(); ++which) {
      std::vector<double> x = saltelli_point(a_and_b, which);
      for (double& share : x) share = (2 * share - 1) * std::numbers::pi;
      const double mean =
          std::sin(x[0]) * (1 + 0.1 * std::pow(x[2], 4)) + 7 * std::pow(std::sin(x[1]), 2);
      Random luck(seed, "luck", estimator.samples(), x[3]);
      while (sample[which].size() < trials) {
        sample[which].push_back(mean + noise * luck.between(-1, 1));
      }
    }
    estimator.add(sample);
  }
  return estimator.analyze();
}

}  // namespace

TEST_CASE("Wilson intervals match the reference and the published figures") {
  for (const auto& row : reference("wilson")) {
    CAPTURE(row.dump());
    const Estimate estimate = wilson_interval(row["k"], row["n"]);
    check_limits(estimate, row["wilson"], 1e-12);
    if (row.contains("published")) check_limits(estimate, row["published"], 5e-5);
  }
}

TEST_CASE("Tango's intervals match the reference and the published figures") {
  for (const auto& row : reference("paired")) {
    CAPTURE(row.dump());
    const auto [both, only_a, only_b, neither] = row["table"].get<std::array<std::uint64_t, 4>>();
    const PairedCounts counts{both + only_a + only_b + neither, only_a, only_b};
    const Estimate estimate = tango_interval(counts);
    CHECK(estimate.mean == Approx(row["diff"].get<double>()));
    check_limits(estimate, row["tango"], 1e-9);
    if (row.contains("published_tango")) check_limits(estimate, row["published_tango"], 5e-4);
    CHECK((mcnemar_test(counts) < 0.05) == (estimate.low > 0 || estimate.high < 0));
  }
}

TEST_CASE("Holm's correction matches the reference") {
  for (const auto& row : reference("holm")) {
    const std::vector<double> adjusted = holm_adjust(row["p"].get<std::vector<double>>());
    REQUIRE(adjusted.size() == row["holm"].size());
    for (std::size_t i = 0; i < adjusted.size(); ++i) {
      CHECK(adjusted[i] == Approx(row["holm"][i].get<double>()));
    }
  }
}

TEST_CASE("Sobol's estimates find the Ishigami function's indices, under noise or not") {
  // A noise of 13 has four times the variance of the function itself.
  const auto [noise, trials, margin] =
      GENERATE(table<double, std::size_t, double>({{0, 2, 0.01}, {13, 8, 0.04}}));
  const auto known = reference("ishigami");
  const SobolAnalysis analysis = analyze_ishigami(8192, trials, noise, 1);
  CHECK(analysis.mean == Approx(known["mean"].get<double>()).margin(0.1));
  CHECK(std::pow(analysis.deviation.value(), 2) ==
        Approx(known["variance"].get<double>()).epsilon(0.05));
  for (std::size_t i = 0; i < 3; ++i) {
    CAPTURE(i, noise);
    CHECK(analysis.indices[i].first->mean == Approx(known["S1"][i].get<double>()).margin(margin));
    CHECK(analysis.indices[i].total->mean == Approx(known["ST"][i].get<double>()).margin(margin));
  }
  CHECK(analysis.indices[3].total->mean < margin);
  CHECK(analysis.indices[4].first->high == 0);
  CHECK(analysis.indices[4].total->high == 0);
}

TEST_CASE("the bootstrap's intervals hold the Ishigami function's indices") {
  constexpr int kRepeats = 100;
  const auto known = reference("ishigami");
  double held = 0;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    const SobolAnalysis analysis = analyze_ishigami(128, 4, 6, static_cast<std::uint64_t>(repeat));
    for (std::size_t i = 0; i < 3; ++i) {
      const auto& [first, total] = analysis.indices[i];
      REQUIRE(first->mean <= total->mean);
      held +=
          first->low <= known["S1"][i].get<double>() && known["S1"][i].get<double>() <= first->high
              ? 1
              : 0;
      held +=
          total->low <= known["ST"][i].get<double>() && known["ST"][i].get<double>() <= total->high
              ? 1
              : 0;
    }
  }
  CHECK(held / (6 * kRepeats) >=
        0.93);  // Even points do better than the bootstrap knows, so no upper bound.
}

TEST_CASE("noise alone has no indices") {
  Random random(1, "noise");
  SobolEstimator estimator(1);
  for (int i = 0; i < 200; ++i) {
    SaltelliSample sample(3);
    for (std::vector<double>& point : sample) {
      while (point.size() < 4) point.push_back(random.unit());
    }
    estimator.add(sample);
  }
  CHECK_FALSE(estimator.analyze().deviation);
  CHECK_FALSE(estimator.analyze().indices[0].total);
}

}  // namespace skerry
