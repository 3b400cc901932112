#include "stats/estimate.hpp"

#include <array>

#include "core/random.hpp"
#include "support/catch.hpp"

namespace skerry {

TEST_CASE("Wilson intervals match statsmodels") {
  const auto [successes, trials, low, high] = GENERATE(table<unsigned, unsigned, double, double>({
      {81, 263, 0.2552885198782742, 0.36620957698280004},
      {15, 148, 0.06238639953073629, 0.16048724172330803},
      {0, 20, 0.0, 0.16112515805281935},
      {1, 29, 0.006113214292762667, 0.17175521879320282},
      {29, 29, 0.8830302015002592, 1.0},
      {13, 16, 0.5699111903802586, 0.9340840092857187},
      {0, 1, 0.0, 0.7934506856227626},
      {500, 1000, 0.4690696003681042, 0.5309303996318958},
      {1000, 1000, 0.9961732415144449, 1.0},
  }));
  const Estimate estimate = wilson_interval(successes, trials);
  CHECK(estimate.mean == static_cast<double>(successes) / trials);
  CHECK(estimate.low.value() == Approx(low).epsilon(1e-12));
  CHECK(estimate.high.value() == Approx(high).epsilon(1e-12));
}

TEST_CASE("a t interval matches the tables") {
  Moments values;
  for (const double value : {1, 2, 3, 4, 5}) values.add(value);
  // The variance is 2.5, and t at 97.5% with 4 degrees of freedom is 2.776445.
  const Estimate estimate = t_interval(values);
  CHECK(estimate.mean == 3);
  CHECK(estimate.high.value() == Approx(3 + 2.776445 * std::sqrt(2.5 / 5)));
  CHECK(estimate.low.value() == Approx(3 - 2.776445 * std::sqrt(2.5 / 5)));
}

TEST_CASE("one value has no interval, and equal values have one of no width") {
  Moments values;
  values.add(0.1);
  CHECK_FALSE(t_interval(values).low);
  for (int i = 0; i < 9; ++i) values.add(0.1);
  CHECK(t_interval(values).low == 0.1);
  CHECK(t_interval(values).high == 0.1);
}

TEST_CASE("95% intervals cover the truth about 95% of the time") {
  constexpr int kRepeats = 4000;  // The share that covers then has a deviation of 0.0034.
  Random random(1, "coverage");
  double rates_covered = 0;
  double means_covered = 0;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    Moments values;
    std::uint64_t wins = 0;
    for (int run = 0; run < 1000; ++run) {
      const float value = random.unit();
      values.add(value * value);
      wins += value < 0.3F ? 1 : 0;
    }
    const Estimate rate = wilson_interval(wins, 1000);
    const Estimate mean = t_interval(values);
    rates_covered += rate.low <= 0.3 && 0.3 <= rate.high ? 1 : 0;
    means_covered += mean.low <= 1.0 / 3 && 1.0 / 3 <= mean.high ? 1 : 0;
  }
  CHECK(rates_covered / kRepeats == Approx(0.95).margin(0.02));
  CHECK(means_covered / kRepeats == Approx(0.95).margin(0.02));
}

TEST_CASE("quantiles interpolate between order statistics") {
  const std::array<double, 5> sorted{10, 20, 30, 40, 100};
  CHECK(quantile(sorted, 0.05) == Approx(12));
  CHECK(quantile(sorted, 0.5) == 30);
  CHECK(quantile(sorted, 0.95) == Approx(88));
  CHECK(quantile(std::span(sorted).first(1), 0.95) == 10);
}

}  // namespace skerry
