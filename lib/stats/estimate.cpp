#include "stats/estimate.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace skerry {
namespace {

constexpr double kUpperTail = 0.975;
constexpr double kNormalQuantile = 1.959963984540054;  // At kUpperTail.

// Boost goes through libm, whose last bits vary with the CPU. Ten decimals hide that.
double t_quantile(double degrees_of_freedom) {
  const double exact =
      boost::math::quantile(boost::math::students_t(degrees_of_freedom), kUpperTail);
  return std::round(exact * 1e10) / 1e10;
}

}  // namespace

void Moments::add(double value) {
  ++count_;
  sum_ += value;
  const double deviation = value - running_mean_;
  running_mean_ += deviation / static_cast<double>(count_);
  squared_deviations_ += deviation * (value - running_mean_);
}

// The sum is exact for whole numbers, and the running mean for a value that never varies.
double Moments::mean() const {
  return varies() ? sum_ / static_cast<double>(count_) : running_mean_;
}

double Moments::variance() const {
  return count_ < 2 ? 0 : squared_deviations_ / static_cast<double>(count_ - 1);
}

Estimate wilson_interval(std::uint64_t successes, std::uint64_t trials) {
  const auto n = static_cast<double>(trials);
  const double rate = static_cast<double>(successes) / n;
  const double z2 = kNormalQuantile * kNormalQuantile;
  const double center = (rate + z2 / (2 * n)) / (1 + z2 / n);
  const double half =
      kNormalQuantile * std::sqrt(rate * (1 - rate) / n + z2 / (4 * n * n)) / (1 + z2 / n);
  return {rate, successes == 0 ? 0 : center - half, successes == trials ? 1 : center + half};
}

Estimate t_interval(const Moments& values) {
  if (values.count() < 2) return {values.mean(), std::nullopt, std::nullopt};
  const auto n = static_cast<double>(values.count());
  const double half = t_quantile(n - 1) * std::sqrt(values.variance() / n);
  return {values.mean(), values.mean() - half, values.mean() + half};
}

double quantile(std::span<const double> sorted, double probability) {
  const double rank = probability * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(rank);
  const std::size_t above = std::min(below + 1, sorted.size() - 1);
  return sorted[below] + (sorted[above] - sorted[below]) * (rank - static_cast<double>(below));
}

}  // namespace skerry
