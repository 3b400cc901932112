// The gate: scenarios against their own `expect`.
#pragma once

#include "experiment/suite.hpp"
#include "experiment/summary.hpp"

namespace skerry {

struct BoundCheck {
  Figure figure;
  Bounds bounds;
  bool passed = false;
  std::string doubt;  ///< Why the verdict might go the other way on other seeds, if it might.
};

struct ScenarioCheck {
  std::string name;  ///< Its path from the folder that it was found in.
  Summary summary;
  std::vector<BoundCheck> bounds;

  bool passed() const { return std::ranges::all_of(bounds, &BoundCheck::passed); }
};

std::vector<BoundCheck> check_bounds(const Expectations& expectations, const Summary& summary);

struct CheckResult {
  std::vector<ScenarioCheck> scenarios;
  std::vector<SkippedFile> skipped;

  /// A check of nothing fails: it would hide a wrong path for ever.
  bool passed() const {
    return !scenarios.empty() && std::ranges::all_of(scenarios, &ScenarioCheck::passed);
  }
};

}  // namespace skerry
