#pragma once

#include "scenario/scenario.hpp"

namespace skerry {

/// What is valid in a scenario, but probably not what its author meant. These are no errors, since
/// a study may pass through them on purpose.
std::vector<std::string> advise(const Scenario& scenario);

}  // namespace skerry
