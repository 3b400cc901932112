#include "stats/dimension.hpp"

#include <algorithm>
#include <cmath>

#include "stats/distributions.hpp"
#include "stats/histogram.hpp"

namespace skerry {

double Dimension::nearest(double wanted, double grain) const {
  if (kind == Kind::listed) {
    return std::ranges::min(values, {}, [&](double value) { return std::abs(value - wanted); });
  }
  const double step = round_step(std::max(grain, kind == Kind::whole ? 1 : 1e-9));
  double found = round_to_digits(std::round(wanted / step) * step, 12);
  const bool may_take_origin = kind == Kind::real || origin == std::floor(origin);
  if (may_take_origin && std::abs(origin - wanted) <= std::abs(found - wanted)) found = origin;
  const bool is_inside = wanted > values.front() && wanted < values.back();
  return std::clamp(is_inside ? found : wanted, values.front(), values.back());
}

double Dimension::beside(double value, double distance) const {
  if (kind == Kind::whole) distance = std::copysign(std::max(std::abs(distance), 1.0), distance);
  const double found = nearest(value + distance, std::abs(distance) / 8);
  if (found != value || kind != Kind::listed) return found;
  const auto place = std::ranges::find(values, value) - values.begin() + (distance < 0 ? -1 : 1);
  return values[static_cast<std::size_t>(
      std::clamp<std::ptrdiff_t>(place, 0, std::ssize(values) - 1))];
}

}  // namespace skerry
