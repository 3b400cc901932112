#pragma once

#include "scenario/reader.hpp"
#include "scenario/scenario.hpp"

namespace skerry {

/// Checks what no single field can: names, places, sizes, and that there is a battle to fight.
/// It changes nothing; the scenario is not const only because slots are not.
void validate(Scenario& scenario, Reader& reader, bool needs_battle);

}  // namespace skerry
