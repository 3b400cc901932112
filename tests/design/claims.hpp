// A design claim compares variants of one fight on the same seeds. It holds if the 95% interval of
// the paired differences is on the claimed side of zero.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sim/world.hpp"

namespace skerry {

/// Changes, as for --set, to a fight in which the default squad meets a charge on flat grassland.
/// Its careful pilot gives no commands.
using Variant = std::vector<std::string>;

inline constexpr Point2 kPlayerStart{0.4F, 0.5F};

/// One value for each seed.
struct Sample {
  std::vector<double> values;
};

/// The differences, seed by seed.
Sample operator-(Sample left, const Sample& right);

/// A metric of each battle.
Sample sample_metric(std::string_view metric, const Variant& variant);

/// Something measured in the world at the end of each battle.
Sample sample_at_end(const std::function<double(const World&)>& measure, const Variant& variant);

/// Something measured in each living member of the squad after each tick, as a mean over a battle.
Sample sample_members(const std::function<double(const World&, const Unit&)>& measure,
                      const Variant& variant);

/// Checks that the interval of the mean is above zero. Run the tests with -s to see every interval.
void check_positive(const Sample& differences);

inline void check_exceeds(const Sample& larger, const Sample& smaller) {
  check_positive(larger - smaller);
}

}  // namespace skerry
