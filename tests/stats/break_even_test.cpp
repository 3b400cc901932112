#include "stats/break_even.hpp"

#include <cmath>

#include "core/random.hpp"
#include "stats/variance_share.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

// With the numbers of runs that `balance skill` has by default.
template <class Chance>
BreakEven find_break_even(Random& random, Chance chance) {
  const auto try_level = [&](double level, std::uint64_t runs) {
    Dose dose{level, runs};
    for (std::uint64_t run = 0; run < runs; ++run) {
      dose.wins += random.unit() < chance(level) ? 1 : 0;
    }
    return dose;
  };
  BreakEvenSearch search(1, 0.01, 100);
  for (int probe = 0; probe < BreakEvenSearch::kProbes; ++probe) {
    search.add_probe(try_level(search.next_level(), 12));
  }
  std::vector<Dose> doses;
  for (const double level : search.grid()) doses.push_back(try_level(level, 50));
  return search.estimate(doses);
}

TEST_CASE("A break-even's interval holds the true one about 95% of the time, whatever the curve") {
  using Curve = double (*)(double);
  // Each is a half at 0. The last two are no logistic curve: one is lopsided, and one has a floor.
  const auto [name, curve] = GENERATE(table<std::string, Curve>({
      {"logistic", [](double x) { return 1 / (1 + std::exp(x)); }},
      {"lopsided", [](double x) { return std::pow(0.5, std::exp(0.7 * x)); }},
      {"floored", [](double x) { return 0.05 + 0.9 / (1 + std::exp(x)); }},
  }));
  constexpr int kTrials = 400;
  Random random(1, "break-even");
  int covered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const double truth = std::exp(3 * random.unit() - 1.5);
    const double slope = 5 * std::pow(8, random.unit());
    const BreakEven found = find_break_even(random, [&, shape = curve](double level) {
      return shape(slope * std::log(level / truth));
    });
    covered += found.low && found.high && *found.low <= truth && truth <= *found.high ? 1 : 0;
  }
  CAPTURE(name);
  CHECK(covered >= 0.92 * kTrials);
  CHECK(covered <= 0.98 * kTrials);
}

TEST_CASE("A break-even that is a cliff is found, and one beyond all levels is not made up") {
  Random random(1, "cliff");
  const BreakEven cliff = find_break_even(random, [](double level) { return level < 2.5 ? 1 : 0; });
  CHECK(cliff.low.value() <= 2.5);
  CHECK(cliff.high.value() >= 2.5);
  CHECK(cliff.high.value() < 1.05 * cliff.low.value());
  const BreakEven always = find_break_even(random, [](double /*level*/) { return 1; });
  CHECK_FALSE(always.mean);
  CHECK_FALSE(always.high);
  CHECK(always.low.value() > 50);
}

TEST_CASE("The share of variance between groups is found, and is 0 if they are alike") {
  // Odds that are uniform over a width w have a variance of w^2 / 12, out of 1/4 in all.
  const double width = GENERATE(0.0, 0.5, 1.0);
  const double truth = width * width / 3;
  Random random(1, "groups");
  int covered = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<Moments> groups(100);
    for (Moments& group : groups) {
      const double odds = 0.5 + width * (random.unit() - 0.5);
      for (int run = 0; run < 12; ++run) group.add(random.unit() < odds ? 1 : 0);
    }
    const Estimate share = share_between_groups(groups).value();
    covered += share.low <= truth && truth <= share.high ? 1 : 0;
  }
  CHECK(covered >= 180);
}

}  // namespace
}  // namespace skerry
