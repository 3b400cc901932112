// Units that abilities bring into the world.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// If this many summons are alive, and some summon their own kind again, they can only go on
/// multiplying, and the battle would crawl for minutes before it met the limit on units.
inline constexpr std::size_t kMostMultiplying = 10'000;

/// Brings in what this tick's releases have summoned.
void bring_summons(World& world);

/// Lets abilities with `trigger: corpse` use the fallen allies in their range.
void use_corpses(World& world);

}  // namespace skerry
