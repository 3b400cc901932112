#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace skerry {

/// Bin i holds the values from `low + i * width`, up to the start of the next.
struct Histogram {
  double low = 0;
  double width = 1;
  bool is_whole = false;  ///< Whether all the values are whole numbers.
  std::vector<std::uint64_t> counts;
};

/// Some tens of bins with round edges, for at least one value. Whole numbers get whole bins.
Histogram make_histogram(std::span<const double> values);

/// The least of 1, 2 and 5 times a power of ten that is at least `least`, which is above 0.
double round_step(double least);

}  // namespace skerry
