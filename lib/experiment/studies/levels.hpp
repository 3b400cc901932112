// Islands by difficulty: on which do the odds meet a target?
#pragma once

#include "experiment/studies/tune.hpp"
#include "stats/histogram.hpp"

namespace skerry {

inline constexpr int kDefaultLevelRuns = 400;

struct LevelRequest {
  Seeds islands;
  Target target;  ///< With a tolerance already added to a single number.
  std::size_t most_picks = 12;
  Seeds seeds;  ///< To confirm each pick on.
};

struct LevelPick {
  std::uint64_t island_seed = 0;
  Scenario scenario;
  Summary summary;  ///< On the confirming seeds, which the search never saw.
  BoundCheck check;
};

struct LevelStudy {
  std::string scenario;
  Target target;
  std::uint64_t searched = 0;
  std::uint64_t without_battle = 0;
  std::uint64_t search_battles = 0;
  std::vector<LevelPick> picks;     ///< The nearest to the middle of the target first.
  std::vector<LevelPick> rejected;  ///< They met it in the search, and not on the confirming seeds.
  std::optional<Estimate> island_share;  ///< Of the variance in the target's figure.
  Histogram spread;                      ///< Of the islands' means, in the first round.
  std::string sheet;                     ///< A PNG of the picks; for the caller to fill in.
  std::vector<std::string> warnings;
};

LevelStudy study_levels(const BaseScenario& base, const LevelRequest& request, Runner& runner);

}  // namespace skerry
