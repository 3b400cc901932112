// Means with their 95% confidence intervals.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace skerry {

/// The interval is missing where it is not defined: for the mean of a single value.
struct Estimate {
  double mean = 0;
  std::optional<double> low;
  std::optional<double> high;
};

/// Count, mean and variance of a stream of values, by Welford's method.
class Moments {
 public:
  void add(double value);

  std::uint64_t count() const { return count_; }
  double sum() const { return sum_; }
  double mean() const;
  double variance() const;  ///< Of the sample, with n - 1; 0 for fewer than two values.
  bool varies() const { return squared_deviations_ > 0; }

 private:
  std::uint64_t count_ = 0;
  double sum_ = 0;
  double running_mean_ = 0;
  double squared_deviations_ = 0;
};

/// Wilson's score interval for `successes` out of at least one trial.
Estimate wilson_interval(std::uint64_t successes, std::uint64_t trials);

/// Student's t interval for the mean of at least one value.
Estimate t_interval(const Moments& values);

/// Interpolates linearly between order statistics, as NumPy and R do by default.
double quantile(std::span<const double> sorted, double probability);

}  // namespace skerry
