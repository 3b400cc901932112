// How often the search of `balance tune` meets its target, and with how much more change than the
// least, on noisy problems whose ranges are up to 100,000 times as wide as they need be.
#include <fmt/format.h>

#include <algorithm>

#include "coins.hpp"
#include "core/numbers.hpp"
#include "measure.hpp"
#include "report/table.hpp"
#include "stats/estimate.hpp"

namespace skerry {
namespace {

constexpr double kToday = 10;
constexpr double kTarget = 0.75;
constexpr double kTolerance = 0.05;

// Every field is `kToday`, and all that matters lies below 50.
struct Problem {
  std::string name;
  std::size_t fields;
  Odds odds;
  double least_change;
};

std::vector<Problem> problems() {
  const double logit = std::log(kTarget / (1 - kTarget));
  return {
      {"a slope", 1, [](const Setting& x) { return x[0] / (x[0] + 10); }, 20},
      {"a cliff", 1, [](const Setting& x) { return logistic((x[0] - 35) * 2); }, 25 + logit / 2},
      {"stairs", 1, [](const Setting& x) { return x[0] < 20   ? 0.4
                                                  : x[0] < 35 ? kTarget
                                                              : 0.9; },
       10},
      {"two fields and an idle one", 3,
       [=](const Setting& x) { return logistic(logit + (0.6 * x[0] + 0.8 * x[1] - 24) / 4); }, 10},
  };
}

Table::Row measure(const Problem& problem, double width) {
  constexpr std::uint64_t kSearches = 200;
  const std::vector dimensions(problem.fields, range_of(0, width, kToday));
  Moments met;
  Moments spent;
  std::vector<double> changes;
  for (std::uint64_t seed = 0; seed < kSearches; ++seed) {
    const auto [found, trials] =
        search_coins(dimensions, {{kTarget, kTarget, kTolerance}}, {problem.odds}, 1000, seed);
    met.add(std::abs(problem.odds(found) - kTarget) <= kTolerance ? 1 : 0);
    spent.add(static_cast<double>(trials));
    double change = 0;
    for (const double value : found) change = std::hypot(change, value - kToday);
    changes.push_back(change / problem.least_change);
  }
  std::ranges::sort(changes);
  return {problem.name,
          "0.." + with_commas(static_cast<std::uint64_t>(width)),
          fmt::format("{:.0f}%", 100 * met.mean()),
          fmt::format("{:.2f}", quantile(changes, 0.5)),
          fmt::format("{:.2f}", quantile(changes, 0.95)),
          with_commas(static_cast<std::uint64_t>(spent.mean()))};
}

void run_benchmark(const std::vector<std::string>& /*arguments*/) {
  Table table("llrrrr", {"problem", "range", "met", "change over the least: median",
                         "95th percentile", "trials"});
  for (const Problem& problem : problems()) {
    for (const double width : {50.0, 5e3, 5e6}) table.add(measure(problem, width));
  }
  fmt::print("{}", table.render(Style::plain));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
