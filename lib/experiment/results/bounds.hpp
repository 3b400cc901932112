// A scenario's own `expect`.
#pragma once

#include "experiment/results/summary.hpp"

namespace skerry {

struct BoundCheck {
  FigureSummary figure;
  Bounds bounds;
  bool passed = false;
  std::string warning;  ///< Why the verdict might go the other way on other seeds, if it might.
};

/// A bare number is met to within this share of itself.
inline constexpr double kEqualWithin = 0.001;

std::vector<std::pair<FigureId, Bounds>> bounds_of(const Scenario& scenario);
BoundCheck check_figure(const FigureSummary& figure, const Bounds& bounds);

}  // namespace skerry
