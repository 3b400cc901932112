#pragma once

#include "experiment/runner/base_scenario.hpp"

namespace skerry {

/// For each table that any of the paths is in, the bytes of the base's own sheet with the values of
/// `wanted` at those paths. Throws InputError unless those sheets alone would give `wanted`.
NameMap<std::string> tuned_sheets(const BaseScenario& base, const Scenario& wanted,
                                  const std::vector<std::string>& paths);

}  // namespace skerry
