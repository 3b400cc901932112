#pragma once

#include "scenario/sheet/sheet.hpp"
#include "scenario/yaml_tree.hpp"

namespace skerry {

/// What a sheet says, as the YAML of its table would say it. The scenario gains the sheet's use,
/// and a note on the columns that are no keys.
const Node& layer_of(const Sheet& sheet, YamlForest& forest, Mistakes& mistakes,
                     Scenario& scenario);

}  // namespace skerry
