#pragma once

#include "battle/scene.hpp"

namespace skerry {

/// Gives each role that may fight a letter that no other on its team has, and picks the bosses.
std::vector<RoleLook> choose_role_looks(const World& world);

}  // namespace skerry
