#include "stats/variance_share.hpp"

#include <algorithm>
#include <cmath>

#include "stats/distributions.hpp"

namespace skerry {

std::optional<Estimate> share_between_groups(std::span<const Moments> groups) {
  if (groups.size() < 3) return std::nullopt;
  const auto count = static_cast<double>(groups.size());
  const auto size = static_cast<double>(groups.front().count());
  Moments means;
  double variances = 0;
  for (const Moments& group : groups) {
    means.add(group.mean());
    variances += group.variance();
  }
  if (!means.varies() && variances == 0) return std::nullopt;
  // The groups' means vary by the luck within them too, which is taken off.
  const auto share = [&](double of_means, double within) {
    const double between = of_means - within / size;
    return between + within > 0 ? between / (between + within) : 0;
  };
  Moments without_one;
  for (const Moments& group : groups) {
    const double offset = group.mean() - means.mean();
    const double squares = means.variance() * (count - 1) - offset * offset * count / (count - 1);
    without_one.add(share(squares / (count - 2), (variances - group.variance()) / (count - 1)));
  }
  const double mean = share(means.variance(), variances / count);
  const double reach = t_quantile(count - 1, 0.975) * without_one.standard_error() * (count - 1);
  const auto clamped = [](double value) { return std::clamp(value, 0.0, 1.0); };
  return Estimate{clamped(mean), clamped(mean - reach), clamped(mean + reach)};
}

}  // namespace skerry
