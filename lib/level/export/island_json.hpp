#pragma once

#include <string>

#include "sim/world.hpp"

namespace skerry {

/// The whole island of a battle that has just been set up, with the scenario's groups and zones
/// where they stand on it. Every number reads back as the very float that it was.
std::string island_json(const World& world, std::uint64_t seed);

}  // namespace skerry
