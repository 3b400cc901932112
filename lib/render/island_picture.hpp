#pragma once

#include "core/image.hpp"
#include "sim/world.hpp"

namespace skerry {

/// The whole map of a battle that has just been set up, `side` pixels square, with a badge for the
/// start and for each group.
Image draw_island(const World& world, int side, int threads);

}  // namespace skerry
