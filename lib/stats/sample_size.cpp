#include "stats/sample_size.hpp"

#include <algorithm>
#include <cmath>

#include "stats/estimate.hpp"

namespace skerry {
namespace {

constexpr double kFewestTrials = 30;

}  // namespace

double trials_for_rate(std::uint64_t successes, std::uint64_t trials, double half_width) {
  const Estimate pilot = wilson_interval(successes, trials);
  const double rate = std::clamp(0.5, pilot.low.value_or(0), pilot.high.value_or(1));
  // Wilson's half-width, solved for the number of trials.
  const double variance = rate * (1 - rate);
  const double h2 = half_width * half_width;
  const double root = std::sqrt(variance * variance + h2 * (1 - 4 * variance));
  return std::max(std::ceil(kZ95 * kZ95 * ((variance + root) / (2 * h2) - 1)), kFewestTrials);
}

// A variance is the mean of squared deviations, so it has a t interval, whatever the distribution.
double trials_for_mean(std::span<const double> pilot, double half_width) {
  Moments values;
  for (const double value : pilot) values.add(value);
  Moments squares;
  for (const double value : pilot) squares.add((value - values.mean()) * (value - values.mean()));
  const double variance = t_interval(squares, 0.99).high.value_or(0);
  return std::max(std::ceil(kZ95 * kZ95 * variance / half_width / half_width), kFewestTrials);
}

}  // namespace skerry
