#pragma once

#include "sim/config/rulebook.hpp"

namespace skerry {

/// Adds a note for each ability, status or type of damage that is valid, but probably a slip.
void advise_on_abilities(const Rulebook& rules, const PerTeam<std::set<RoleId>>& fielded,
                         double map_size, std::vector<std::string>& advice);

}  // namespace skerry
