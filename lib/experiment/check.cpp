#include "experiment/check.hpp"

namespace skerry {
namespace {

BoundCheck check_figure(const Figure& figure, const Bounds& bounds) {
  constexpr double kEqualWithin = 0.001;
  constexpr double kRounding = 1e-12;
  const bool exact = bounds.min && bounds.min == bounds.max;
  const auto slack = [&](double bound) {
    return std::abs(bound) * (exact ? kEqualWithin : kRounding);
  };
  const Estimate& estimate = figure.estimate;
  BoundCheck check{figure, bounds, true, {}};
  if (bounds.min) check.passed &= estimate.mean >= *bounds.min - slack(*bounds.min);
  if (bounds.max) check.passed &= estimate.mean <= *bounds.max + slack(*bounds.max);

  const auto straddles = [&](const std::optional<double>& bound) {
    return bound && estimate.low < bound && bound < estimate.high;
  };
  if (exact && figure.varies) {
    check.doubt = "this varies from run to run, so give it a min and a max";
  } else if (!exact && (straddles(bounds.min) || straddles(bounds.max))) {
    check.doubt = "the interval straddles the bound; more runs would settle it";
  }
  return check;
}

}  // namespace

std::vector<BoundCheck> check_bounds(const Expectations& expectations, const Summary& summary) {
  std::vector<BoundCheck> checks;
  const std::size_t rates = expectations.rates.size();
  for (std::size_t i = 0; i < summary.figures.size(); ++i) {
    const auto& bounds = i < rates ? expectations.rates[i] : expectations.metrics[i - rates];
    if (bounds) checks.push_back(check_figure(summary.figures[i], *bounds));
  }
  return checks;
}

}  // namespace skerry
