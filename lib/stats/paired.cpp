#include "stats/paired.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "stats/distributions.hpp"

namespace skerry {
namespace {

// Whether Tango's score statistic is beyond `z`, were the true difference `delta`.
bool score_rejects(const PairedCounts& counts, double delta, double z) {
  const auto n = static_cast<double>(counts.pairs);
  const auto gained = static_cast<double>(counts.gained);
  const auto lost = static_cast<double>(counts.lost);
  // The likeliest rate of losses, given delta, is a root of a quadratic.
  const double b = (2 * n - gained + lost) * delta - gained - lost;
  const double c = -lost * delta * (1 - delta);
  const double loss_rate = (std::sqrt(std::max(b * b - 8 * n * c, 0.0)) - b) / (4 * n);
  const double excess = gained - lost - n * delta;
  return excess * excess > z * z * n * (2 * loss_rate + delta * (1 - delta));
}

double tango_limit(const PairedCounts& counts, double inside, double outside, double z) {
  constexpr int kHalvings = 52;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = (inside + outside) / 2;
    (score_rejects(counts, middle, z) ? outside : inside) = middle;
  }
  return outside;
}

double net_gain(const PairedCounts& counts) {
  return static_cast<double>(counts.gained) - static_cast<double>(counts.lost);
}

}  // namespace

Estimate tango_interval(const PairedCounts& counts, double confidence) {
  const double z = normal_quantile((1 + confidence) / 2);
  const double mean = net_gain(counts) / static_cast<double>(counts.pairs);
  return {mean, tango_limit(counts, mean, -1, z), tango_limit(counts, mean, 1, z)};
}

double mcnemar_test(const PairedCounts& counts) {
  if (counts.gained == counts.lost) return 1;
  return normal_tails(net_gain(counts) /
                      std::sqrt(static_cast<double>(counts.gained + counts.lost)));
}

double t_test(const Moments& differences) {
  if (differences.count() < 2 || differences.mean() == 0) return 1;
  if (differences.standard_error() == 0) return 0;
  return t_tails(static_cast<double>(differences.count() - 1),
                 differences.mean() / differences.standard_error());
}

std::vector<double> holm_adjust(std::span<const double> p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return p_values[i]; });
  std::vector<double> adjusted(p_values.size());
  double floor = 0;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const auto untested = static_cast<double>(order.size() - rank);
    floor = std::clamp(untested * p_values[order[rank]], floor, 1.0);
    adjusted[order[rank]] = floor;
  }
  return adjusted;
}

}  // namespace skerry
