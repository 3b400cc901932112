// Means with their 95% confidence intervals.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace skerry {

/// A 95% interval reaches this many standard errors to each side.
inline constexpr double kZ95 = 1.959963984540054;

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

  /// The same values, and as many zeros as bring them to a count.
  Moments padded_to(std::uint64_t count) const;

  std::uint64_t count() const { return count_; }
  double sum() const { return sum_; }
  double mean() const;
  double variance() const;        ///< Of the sample, with n - 1; 0 for fewer than two values.
  double standard_error() const;  ///< Of the mean.
  bool varies() const { return squared_deviations_ > 0; }

 private:
  std::uint64_t count_ = 0;
  double sum_ = 0;
  double running_mean_ = 0;
  double squared_deviations_ = 0;
};

/// Wilson's score interval for `successes` out of at least one trial.
Estimate wilson_interval(std::uint64_t successes, std::uint64_t trials);
Estimate wilson_interval_of_rate(double rate, double trials);

/// For trials that come in clusters which share their luck; `shares` has each cluster's rate. It is
/// Wilson's interval for as many independent trials as would vary so much.
Estimate clustered_rate_interval(const Moments& shares, std::size_t cluster_size);

/// Student's t interval for the mean of at least one value.
Estimate t_interval(const Moments& values, double confidence = 0.95);

/// The same, cut off where the values cannot lie.
Estimate t_interval_within(const Moments& values, double least, double most);

/// Interpolates linearly between order statistics, as NumPy and R do by default.
double quantile(std::span<const double> sorted, double probability);

}  // namespace skerry
