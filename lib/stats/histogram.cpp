#include "stats/histogram.hpp"

#include <algorithm>
#include <cmath>

#include "stats/distributions.hpp"

namespace skerry {

Histogram make_histogram(std::span<const double> values) {
  const auto [least, most] = std::ranges::minmax(values);
  const double bins = std::clamp(2 * std::sqrt(static_cast<double>(values.size())), 8.0, 50.0);
  const bool whole = std::ranges::all_of(values, [](double v) { return v == std::floor(v); });
  const double finest = whole ? 1 : std::max({std::abs(least), std::abs(most), 1.0}) / 1000;

  Histogram histogram;
  histogram.is_whole = whole;
  histogram.width = round_step(std::max((most - least) / bins, finest));
  const double first = std::floor(least / histogram.width);
  histogram.low = first * histogram.width;
  const auto bin_of = [&](double value) {
    return static_cast<std::size_t>(std::floor(value / histogram.width) - first);
  };
  histogram.counts.resize(bin_of(most) + 1);
  for (const double value : values) ++histogram.counts[bin_of(value)];
  return histogram;
}

double round_step(double least) {
  double power = 1;
  while (power > least) power /= 10;
  while (power * 10 <= least) power *= 10;
  for (const double factor : {1, 2, 5}) {
    if (const double step = round_to_digits(factor * power, 1); step >= least) return step;
  }
  return round_to_digits(10 * power, 1);
}

}  // namespace skerry
