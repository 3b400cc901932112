#include "stats/least_change.hpp"

#include <algorithm>

namespace skerry {

// It minimises |point|^2 + kPenalty * |misses|^2 through the dual, as in Hildreth's method: the
// point is the sum of the goals' slopes, each times a multiplier, clamped to the box. The
// multipliers take turns at being solved for.
std::vector<double> least_change(std::span<const LinearGoal> goals, std::span<const Extent> box) {
  constexpr double kPenalty = 100;
  constexpr double kLargestMultiplier = 1e9;
  constexpr int kHalvings = 160;
  const int turns = goals.size() == 1 ? 1 : 300;

  std::vector<double> pull(box.size());
  std::vector<double> multipliers(goals.size());
  const auto pull_by = [&](const LinearGoal& goal, double multiplier) {
    for (std::size_t i = 0; i < box.size(); ++i) pull[i] += multiplier * goal.slopes[i];
  };
  const auto value_at = [&](const LinearGoal& goal, double multiplier) {
    double value = goal.value + multiplier / kPenalty;
    for (std::size_t i = 0; i < box.size(); ++i) {
      value += goal.slopes[i] *
               std::clamp(pull[i] + multiplier * goal.slopes[i], box[i].low, box[i].high);
    }
    return value;
  };
  const auto solve = [&](const LinearGoal& goal) {
    const double unaided = value_at(goal, 0);
    const double wanted = std::clamp(unaided, goal.low, goal.high);
    if (wanted == unaided) return 0.0;
    double below = -kLargestMultiplier;
    double above = kLargestMultiplier;
    for (int i = 0; i < kHalvings; ++i) {
      const double middle = (below + above) / 2;
      (value_at(goal, middle) < wanted ? below : above) = middle;
    }
    return above;
  };

  for (int turn = 0; turn < turns; ++turn) {
    for (std::size_t g = 0; g < goals.size(); ++g) {
      pull_by(goals[g], -multipliers[g]);
      multipliers[g] = solve(goals[g]);
      pull_by(goals[g], multipliers[g]);
    }
  }
  for (std::size_t i = 0; i < box.size(); ++i) {
    pull[i] = std::clamp(pull[i], box[i].low, box[i].high);
  }
  return pull;
}

}  // namespace skerry
