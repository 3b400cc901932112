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
  UnitId summoner = kNone;
};

/// Adds one unit, awake.
UnitId arrive(World& world, const Arrival& arrival);

/// Places the group's members round its home.
void field_group(World& world, GroupId id);

/// Adds a member to the squad, where the player stands or fell. It has no slot yet.
void enlist(World& world, RoleId role, double health = 1);

/// Moves the squad's members from an id on to their slots.
void put_in_slots(World& world, UnitId first);

/// Gives a `spawn` event for each unit from an id on, once they stand where they start.
void announce_arrivals(World& world, UnitId first);

}  // namespace skerry
