#include "stats/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "stats/distributions.hpp"

namespace skerry {

void Moments::add(double value) {
  ++count_;
  sum_ += value;
  const double deviation = value - running_mean_;
  running_mean_ += deviation / static_cast<double>(count_);
  squared_deviations_ += deviation * (value - running_mean_);
}

// The sum is exact for whole numbers, and the running mean for a value that never varies.
Moments Moments::padded_to(std::uint64_t count) const {
  Moments padded = *this;
  while (padded.count() < count) padded.add(0);
  return padded;
}

Estimate t_interval_within(const Moments& values, double least, double most) {
  Estimate estimate = t_interval(values);
  for (std::optional<double>* end : {&estimate.low, &estimate.high}) {
    if (*end) *end = std::clamp(**end, least, most);
  }
  return estimate;
}

double Moments::mean() const {
  return varies() ? sum_ / static_cast<double>(count_) : running_mean_;
}

double Moments::variance() const {
  return count_ < 2 ? 0 : squared_deviations_ / static_cast<double>(count_ - 1);
}

double Moments::standard_error() const {
  return count_ == 0 ? 0 : std::sqrt(variance() / static_cast<double>(count_));
}

Estimate wilson_interval(std::uint64_t successes, std::uint64_t trials) {
  const auto n = static_cast<double>(trials);
  return wilson_interval_of_rate(static_cast<double>(successes) / n, n);
}

Estimate wilson_interval_of_rate(double rate, double trials) {
  const double n = trials;
  const double z2 = kZ95 * kZ95;
  const double center = (rate + z2 / (2 * n)) / (1 + z2 / n);
  const double half = kZ95 * std::sqrt(rate * (1 - rate) / n + z2 / (4 * n * n)) / (1 + z2 / n);
  return {rate, rate == 0 ? 0 : center - half, rate == 1 ? 1 : center + half};
}

Estimate clustered_rate_interval(const Moments& shares, std::size_t cluster_size) {
  const double rate = shares.mean();
  const double worth = shares.varies() ? rate * (1 - rate) / shares.variance() : 1;
  return wilson_interval_of_rate(rate,
                                 static_cast<double>(shares.count()) *
                                     std::clamp(worth, 1.0, static_cast<double>(cluster_size)));
}

Estimate t_interval(const Moments& values, double confidence) {
  if (values.count() < 2) return {values.mean(), std::nullopt, std::nullopt};
  const auto n = static_cast<double>(values.count());
  const double half = t_quantile(n - 1, (1 + confidence) / 2) * values.standard_error();
  return {values.mean(), values.mean() - half, values.mean() + half};
}

double quantile(std::span<const double> sorted, double probability) {
  const double rank = probability * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(rank);
  const std::size_t above = std::min(below + 1, sorted.size() - 1);
  return sorted[below] + (sorted[above] - sorted[below]) * (rank - static_cast<double>(below));
}

}  // namespace skerry
