#include "stats/search.hpp"

#include <limits>

#include "bench/coins.hpp"
#include "stats/least_change.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

using Point = std::vector<double>;

// The share of searches, each with other luck, whose result passes.
double success_rate(const std::vector<Dimension>& dimensions, const std::vector<Goal>& goals,
                    const std::vector<Odds>& odds,
                    const std::function<bool(const Point&)>& passes) {
  constexpr std::uint64_t kSearches = 40;
  constexpr std::uint64_t kTrials = 400;
  const bool is_narrow = dimensions[0].width() <= 100;
  double passed = 0;
  for (std::uint64_t seed = 0; seed < kSearches; ++seed) {
    const CoinSearch result = search_coins(dimensions, goals, odds, kTrials, seed);
    if (is_narrow) REQUIRE(result.trials_spent <= search_budget(dimensions.size(), kTrials));
    passed += passes(result.found) ? 1 : 0;
  }
  return passed / kSearches;
}

}  // namespace

TEST_CASE("the least change of a linear model is the nearest point that meets its goals") {
  const std::vector<Extent> box{{-1, 1}, {-1, 1}};
  const auto check_point = [](const Point& found, double x, double y) {
    CHECK(found[0] == Approx(x).margin(1e-3));
    CHECK(found[1] == Approx(y).margin(1e-3));
  };
  using Goals = std::vector<LinearGoal>;
  check_point(least_change(Goals{{0, {30, 40}, 25, 99}}, box), 0.3, 0.4);
  check_point(least_change(Goals{{30, {30, 40}, 25, 99}}, box), 0, 0);
  check_point(least_change(Goals{{0, {10, 40}, 47, 47}}, box), 0.7, 1);
  check_point(least_change(Goals{{0, {10, -40}, 99, 99}}, box), 1, -1);
  check_point(least_change(Goals{{0, {20, 20}, 10, 10}, {0, {20, 0}, -2, -2}}, box), -0.1, 0.6);
}

TEST_CASE("the search hits a target through noise, with about the least change") {
  // 75% needs 3x + 4y = 2.5, whose nearest point is (0.3, 0.4). The third dimension only stirs the
  // luck.
  const Odds odds = [](const Point& p) { return logistic((3 * p[0] + 4 * p[1] - 1.5) * 1.0986); };
  const std::vector dimensions(3, range_of(-1, 1, 0));
  const std::vector<Goal> goal{{0.75, 0.75, 0.05}};
  CHECK(success_rate(dimensions, goal, {odds},
                     [&](const Point& p) { return std::abs(odds(p) - 0.75) < 0.04; }) >= 0.9);
  CHECK(success_rate(dimensions, goal, {odds},
                     [](const Point& p) { return std::hypot(p[0], p[1], p[2]) < 0.58; }) >= 0.9);
}

TEST_CASE("the search aims at the number itself, however wide its tolerance") {
  const Odds odds = [](const Point& p) { return 0.5 + 0.4 * p[0]; };
  CHECK(success_rate({range_of(0, 1, 0)}, {{0.8, 0.8, 0.25}}, {odds},
                     [&](const Point& p) { return std::abs(odds(p) - 0.8) < 0.05; }) >= 0.9);
}

TEST_CASE("the search leaves a plateau for a cliff") {
  const Odds odds = [](const Point& p) { return logistic((p[0] - 71) / 1.5); };
  CHECK(success_rate({range_of(0, 100, 10)}, {{0.6, 0.6, 0.05}}, {odds},
                     [&](const Point& p) { return std::abs(odds(p) - 0.6) < 0.05; }) >= 0.9);
}

TEST_CASE("the search refines, however wide the range") {
  const Dimension range = range_of(0, GENERATE(1e3, 1e6), 10);
  const std::vector<Goal> goal{{0.75, 0.75, 0.05}};
  const Odds slope = [](const Point& p) { return p[0] / (p[0] + 10); };
  CHECK(success_rate({range}, goal, {slope},
                     [&](const Point& p) { return std::abs(slope(p) - 0.75) < 0.05; }) >= 0.9);
  const Odds stairs = [](const Point& p) { return p[0] < 20 ? 0.4 : p[0] < 35 ? 0.75 : 0.9; };
  CHECK(success_rate({range}, goal, {stairs},
                     [](const Point& p) { return p[0] >= 20 && p[0] < 25; }) >= 0.9);
}

TEST_CASE("the search meets two goals at once, with a fine dimension making up for a whole one") {
  const Odds first = [](const Point& p) { return logistic(p[0] - 3 + 2 * p[1]); };
  const Odds second = [](const Point& p) { return logistic(2 * p[1] - 3 * p[2]); };
  const auto meets_both = [&](const Point& p) {
    return std::abs(first(p) - 0.6) < 0.05 && second(p) > 0.7 && second(p) < 0.9;
  };
  CHECK(success_rate({{Dimension::Kind::whole, {0, 5}, 1}, range_of(-1, 1, 0), range_of(-1, 1, 0)},
                     {{0.6, 0.6, 0.05}, {0.7, 0.9, 0.05}}, {first, second}, meets_both) >= 0.9);
}

TEST_CASE("the search changes nothing that is right already, and comes near what it cannot reach") {
  const Odds odds = [](const Point& p) { return 0.5 + 0.2 * p[0]; };
  const std::vector dimensions(2, range_of(-1, 1, 0));
  constexpr double kEndless = std::numeric_limits<double>::infinity();
  CHECK(success_rate(dimensions, {{0.3, kEndless, 0.05}}, {odds}, [](const Point& p) {
          return p == Point{0, 0};
        }) == 1);
  CHECK(success_rate(dimensions, {{0.95, 0.95, 0.05}}, {odds},
                     [](const Point& p) { return p[0] > 0.8; }) >= 0.9);
}

}  // namespace skerry
