// A scenario's numbers, back into spreadsheets.
#pragma once

#include "scenario/scenario.hpp"

namespace skerry {

/// Every entry of one of `kTableNames`, with every field, and distances in metres.
std::string table_as_csv(const Scenario& scenario, std::string_view table);

/// The bytes of a user's sheet, with the scenario's values in the cells of some paths. Every other
/// byte stays. It gains a row or a column where it lacks one.
std::string sheet_with(const SheetUse& use, std::string bytes, Scenario scenario,
                       const std::vector<std::string>& paths);

}  // namespace skerry
