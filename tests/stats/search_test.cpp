#include "stats/search.hpp"

#include <limits>

#include "core/random.hpp"
#include "stats/least_change.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

using Point = std::vector<double>;
using Odds = std::function<double(const Point&)>;

Dimension dimension_of(double low, double high, int steps, double origin) {
  Dimension dimension{{}, origin};
  for (int i = 0; i <= steps; ++i) dimension.values.push_back(low + (high - low) * i / steps);
  return dimension;
}

double logistic(double x) { return 1 / (1 + std::exp(-x)); }

// Each goal is the rate of a coin with the given odds. As in battles, any change of the setting
// throws some of the coins anew.
Point search_coins(const std::vector<Dimension>& dimensions, const std::vector<Goal>& goals,
                   const std::vector<Odds>& odds, std::uint64_t seed) {
  constexpr std::uint64_t kTrials = 400;
  const auto point_at = [&](const Setting& setting) {
    Point point;
    for (std::size_t k = 0; k < dimensions.size(); ++k) {
      point.push_back(dimensions[k].values[setting[k]]);
    }
    return point;
  };
  std::uint64_t spent = 0;
  const auto measure = [&](const std::vector<Setting>& settings, Trials trials) {
    std::vector<std::vector<Measurement>> measured;
    for (const Setting& setting : settings) {
      spent += trials.count;
      Hasher key;
      for (const std::size_t index : setting) key.add(index);
      measured.emplace_back();
      for (const Odds& chance : odds) {
        const double rate = chance(point_at(setting));
        Random shared(seed, "shared", trials.first, measured.back().size());
        Random own(seed, "own", trials.first, key.value());
        std::vector<double> wins(trials.count);
        for (double& win : wins) {
          const float luck = shared.unit();
          win = (own.below(3) == 0 ? own.unit() : luck) < rate ? 1 : 0;
        }
        measured.back().push_back(measurement_of(wins, true));
      }
    }
    return measured;
  };
  Point found = point_at(search(dimensions, goals, kTrials, measure));
  REQUIRE(spent <= search_budget(dimensions.size(), kTrials));
  return found;
}

// The share of searches, each with other luck, whose result passes.
double success_rate(const std::vector<Dimension>& dimensions, const std::vector<Goal>& goals,
                    const std::vector<Odds>& odds,
                    const std::function<bool(const Point&)>& passes) {
  constexpr std::uint64_t kSearches = 40;
  double passed = 0;
  for (std::uint64_t seed = 0; seed < kSearches; ++seed) {
    passed += passes(search_coins(dimensions, goals, odds, seed)) ? 1 : 0;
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
  const std::vector dimensions(3, dimension_of(-1, 1, 200, 0));
  const std::vector<Goal> goal{{0.75, 0.75, 0.05}};
  CHECK(success_rate(dimensions, goal, {odds},
                     [&](const Point& p) { return std::abs(odds(p) - 0.75) < 0.04; }) >= 0.9);
  CHECK(success_rate(dimensions, goal, {odds},
                     [](const Point& p) { return std::hypot(p[0], p[1], p[2]) < 0.58; }) >= 0.9);
}

TEST_CASE("the search aims at the number itself, however wide its tolerance") {
  const Odds odds = [](const Point& p) { return 0.5 + 0.4 * p[0]; };
  CHECK(success_rate({dimension_of(0, 1, 200, 0)}, {{0.8, 0.8, 0.25}}, {odds},
                     [&](const Point& p) { return std::abs(odds(p) - 0.8) < 0.05; }) >= 0.9);
}

TEST_CASE("the search leaves a plateau for a cliff") {
  const Odds odds = [](const Point& p) { return logistic((p[0] - 71) / 1.5); };
  CHECK(success_rate({dimension_of(0, 100, 200, 10)}, {{0.6, 0.6, 0.05}}, {odds},
                     [&](const Point& p) { return std::abs(odds(p) - 0.6) < 0.05; }) >= 0.9);
}

TEST_CASE("the search meets two goals at once, with a fine dimension making up for a whole one") {
  const Odds first = [](const Point& p) { return logistic(p[0] - 3 + 2 * p[1]); };
  const Odds second = [](const Point& p) { return logistic(2 * p[1] - 3 * p[2]); };
  const auto meets_both = [&](const Point& p) {
    return std::abs(first(p) - 0.6) < 0.05 && second(p) > 0.7 && second(p) < 0.9;
  };
  CHECK(success_rate(
            {dimension_of(0, 5, 5, 1), dimension_of(-1, 1, 200, 0), dimension_of(-1, 1, 200, 0)},
            {{0.6, 0.6, 0.05}, {0.7, 0.9, 0.05}}, {first, second}, meets_both) >= 0.9);
}

TEST_CASE("the search changes nothing that is right already, and comes near what it cannot reach") {
  const Odds odds = [](const Point& p) { return 0.5 + 0.2 * p[0]; };
  const std::vector dimensions(2, dimension_of(-1, 1, 200, 0));
  constexpr double kEndless = std::numeric_limits<double>::infinity();
  CHECK(success_rate(dimensions, {{0.3, kEndless, 0.05}}, {odds}, [](const Point& p) {
          return p == Point{0, 0};
        }) == 1);
  CHECK(success_rate(dimensions, {{0.95, 0.95, 0.05}}, {odds},
                     [](const Point& p) { return p[0] > 0.8; }) >= 0.9);
}

}  // namespace skerry
