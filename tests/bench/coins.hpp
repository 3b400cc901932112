// Tuning problems whose answers are known: each goal is the rate of a coin with the given odds.
#pragma once

#include <cmath>

#include "core/random.hpp"
#include "stats/search.hpp"

namespace skerry {

using Odds = std::function<double(const Setting&)>;

inline double logistic(double x) { return 1 / (1 + std::exp(-x)); }

inline Dimension range_of(double low, double high, double origin) {
  return {Dimension::Kind::real, {low, high}, origin};
}

struct CoinSearch {
  Setting found;
  std::uint64_t trials_spent = 0;
};

/// As in battles, any change of the setting throws some of the coins anew.
inline CoinSearch search_coins(const std::vector<Dimension>& dimensions,
                               const std::vector<Goal>& goals, const std::vector<Odds>& odds,
                               std::uint64_t full_trials, std::uint64_t seed) {
  CoinSearch result;
  const auto measure = [&](const std::vector<Setting>& settings, Trials trials) {
    std::vector<std::vector<Measurement>> measured;
    for (const Setting& setting : settings) {
      result.trials_spent += trials.count;
      Hasher key;
      for (const double value : setting) key.add(value);
      measured.emplace_back();
      for (const Odds& chance : odds) {
        const double rate = chance(setting);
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
  result.found = search(dimensions, goals, full_trials, measure);
  return result;
}

}  // namespace skerry
