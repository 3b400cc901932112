// Changing the rules of a battle between two of its ticks.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// The new rulebook may differ in its roles' fields, its commands' changes, its formation,
/// abilities and combat, and in how the player is played; all its tables must have the same names.
/// Each unit keeps its timers and its share of full health. Both rulebooks must outlive the world.
void amend_rules(World& world, const Rulebook& rules, CommandId command);

}  // namespace skerry
