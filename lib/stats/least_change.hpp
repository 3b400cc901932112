// The smallest step that meets some goals, on the assumption that all is linear.
#pragma once

#include <span>
#include <vector>

namespace skerry {

struct LinearGoal {
  double value = 0;  ///< Where every coordinate is 0.
  std::vector<double> slopes;
  double low = 0;
  double high = 0;
};

struct Extent {
  double low = 0;
  double high = 0;
};

/// The point of a box that is nearest to 0, of those at which every goal's value lies between its
/// `low` and `high`. If there is none, the one with the least sum of squared misses. A miss of 1
/// should be about as bad for each goal, and the box about 1 wide.
std::vector<double> least_change(std::span<const LinearGoal> goals, std::span<const Extent> box);

}  // namespace skerry
