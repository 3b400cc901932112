// How many trials give a 95% interval of a wanted half-width, judged from a pilot sample. Both
// allow for the pilot's own luck, so that the interval is seldom wider than was asked.
#pragma once

#include <cstdint>
#include <span>

namespace skerry {

double trials_for_rate(std::uint64_t successes, std::uint64_t trials, double half_width);
double trials_for_mean(std::span<const double> pilot, double half_width);

}  // namespace skerry
