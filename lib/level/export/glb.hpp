#pragma once

#include <string>

#include "sim/world.hpp"

namespace skerry {

/// Binary glTF 2.0, of a battle that has just been set up: the ground, the rivers, and an empty
/// node for each landmark.
std::string island_glb(const World& world, std::uint64_t seed, double metres);

}  // namespace skerry
