// A search for the least change of some inputs that brings noisy measurements to their goals.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "stats/dimension.hpp"

namespace skerry {

/// A value for each dimension.
using Setting = std::vector<double>;

/// A measurement should lie from `low` to `high`, either of which may be infinite. If the two are
/// equal, it may miss by the tolerance. Otherwise that is only the size of a miss that matters.
struct Goal {
  double low = 0;
  double high = 0;
  double tolerance = 1;
};

struct Measurement {
  double mean = 0;
  double error = 0;  ///< Its standard error.
  /// The means of the trials, dealt out in turn. They show how much luck two measurements share.
  std::vector<double> parts;

  bool operator==(const Measurement&) const = default;
};

/// From the values of at least one trial, in order.
Measurement measurement_of(std::span<const double> values, bool is_rate);

/// Trials are numbered, and one number should bring the same luck at every setting.
struct Trials {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
};

/// Measures each goal at each setting.
using Measure =
    std::function<std::vector<std::vector<Measurement>>(const std::vector<Setting>&, Trials)>;

/// The setting that meets the goals with the least change that was found, or else the nearest miss.
/// `trials` is how many the caller will confirm it with; the search uses numbers up to 5 times
/// that.
Setting search(const std::vector<Dimension>& dimensions, const std::vector<Goal>& goals,
               std::uint64_t trials, const Measure& measure);

/// About the most trials that a search takes in all, unless its ranges are far too wide.
std::uint64_t search_budget(std::size_t dimensions, std::uint64_t trials);

}  // namespace skerry
