// Ranks squads, and judges roles, from each squad's results seed by seed.
#pragma once

#include "experiment/studies/matchups.hpp"

namespace skerry {

/// One squad's results in one scenario.
struct Scores {
  std::vector<float> wins;
  std::vector<float> margins;
};

/// Fills in the standings of `result.squads`, sorts them, and judges `result.roles`. `scores` are
/// by scenario and then by squad, and all for the same seeds, of which there is at least one.
void rank_squads(const std::vector<std::vector<Scores>>& scores, Matchups& result);

}  // namespace skerry
