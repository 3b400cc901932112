#include "experiment/results/bounds.hpp"

namespace skerry {

std::vector<std::pair<FigureId, Bounds>> bounds_of(const Scenario& scenario) {
  std::vector<std::pair<FigureId, Bounds>> all;
  for (FigureId figure = 0; scenario.expect && figure < kFigureCount; ++figure) {
    const auto& bounds = is_rate(figure) ? scenario.expect->rates[figure]
                                         : scenario.expect->metrics[figure - kRateNames.size()];
    if (bounds) all.emplace_back(figure, *bounds);
  }
  return all;
}

BoundCheck check_figure(const FigureSummary& figure, const Bounds& bounds) {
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
    check.warning = "this varies from run to run, so give it a min and a max";
  } else if (!exact && (straddles(bounds.min) || straddles(bounds.max))) {
    check.warning = "the interval straddles the bound; more runs would settle it";
  }
  return check;
}

}  // namespace skerry
