#pragma once

#include "scenario/scenario.hpp"
#include "scenario/table_layers.hpp"

namespace skerry {

/// Reports each key of an ability or a status that can have no effect, and each cycle of `then`.
void validate_abilities(Scenario& scenario, Reader& reader, const TableLayers& ability_layers,
                        const TableLayers& status_layers);

}  // namespace skerry
