#pragma once

#include "sim/world.hpp"

namespace skerry {

/// For one whose hit points have just reached 0. The killer is none if its time ran out.
void note_death(World& world, const Unit& unit, UnitId killer);

}  // namespace skerry
