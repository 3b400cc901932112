// Bringing units into the world, at set-up or later.
#pragma once

#include "sim/world.hpp"

namespace skerry {

struct Arrival {
  RoleId role = 0;
  Team team = Team::squad;
  GroupId group = kNone;  ///< None for the player, who comes first, and for the squad.
  Spot spot;
  std::uint64_t key = 0;
  double health = 1;
};

/// Adds one unit, awake.
UnitId add_unit(World& world, const Arrival& arrival);

/// Places the group's members round its home.
void field_group(World& world, GroupId id);

/// Adds members to the squad, each in its slot. Without a living player they stand where it fell.
void enlist(World& world, std::span<const RoleId> roles);

}  // namespace skerry
