#pragma once

#include "experiment/runner/base_scenario.hpp"

namespace skerry {

/// A scenario for the path `file`, which extends the base's file and says no more than it must
/// to load as `wanted`. That takes in the base's own --set.
std::string tuned_file(const BaseScenario& base, const Scenario& wanted,
                       const std::filesystem::path& file);

}  // namespace skerry
