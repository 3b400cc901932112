// Differences between two treatments of the same subjects.
#pragma once

#include <vector>

#include "stats/estimate.hpp"

namespace skerry {

/// Pairs of yes-or-no results. Only the pairs that disagree say anything of the difference.
struct PairedCounts {
  std::uint64_t pairs = 0;
  std::uint64_t gained = 0;  ///< No before, and yes after.
  std::uint64_t lost = 0;

  void add(bool before, bool after) {
    ++pairs;
    gained += after && !before ? 1 : 0;
    lost += before && !after ? 1 : 0;
  }
};

/// Tango's score interval for the rate after, less the rate before. It needs at least one pair.
Estimate tango_interval(const PairedCounts& counts, double confidence = 0.95);

/// The two-sided p-value of McNemar's score test, which is the test that Tango's interval inverts.
double mcnemar_test(const PairedCounts& counts);

/// The two-sided p-value for a mean difference of 0. One difference alone shows nothing.
double t_test(const Moments& differences);

/// Holm's adjusted p-values, in the order given.
std::vector<double> holm_adjust(std::span<const double> p_values);

}  // namespace skerry
