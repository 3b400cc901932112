// Looks through the islands of many seeds.
#pragma once

#include "battle/prepared_scenario.hpp"
#include "experiment/runner/seeds.hpp"
#include "level/search/query.hpp"

namespace skerry {

inline constexpr int kMostIslandsListed = 1'000'000;

struct IslandRow {
  std::uint64_t seed = 0;  ///< The battle's, which is the island's unless one is pinned.
  std::uint64_t hash = 0;
  std::vector<double> values;  ///< In the order of `island_statistics`.

  double operator[](const IslandStatistic& statistic) const {
    return values[static_cast<std::size_t>(&statistic - island_statistics().data())];
  }
};

/// How the islands that were looked at did on one criterion alone.
struct CriterionRecord {
  std::uint64_t met_by = 0;
  double least = kInfinity;
  double most = -kInfinity;
};

struct SearchResult {
  Query query;
  std::uint64_t searched = 0;  ///< With a `top` and no ranking, it stops once it has enough.
  std::uint64_t matched = 0;
  std::vector<IslandRow> islands;  ///< The best first; equals in the order of their seeds.
  std::vector<CriterionRecord> records;
  std::optional<IslandRow> nearest;  ///< If none matched: the one with the least shortfall.
};

/// The result does not depend on `threads`. `tick` is called for each island looked at.
SearchResult search_islands(const PreparedScenario& prepared, const Seeds& seeds,
                            const Query& query, int threads, const std::function<void()>& tick);

}  // namespace skerry
