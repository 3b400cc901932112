// Where the squad stands round the player, and a group round its leader.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Slot `rank` of `count`, from front to back, in follow distances: x is ahead, y to the right.
Vec2 formation_offset(Formation formation, std::size_t rank, std::size_t count);

/// Call when the squad's members or roles have changed.
void assign_slots(World& world);

/// Call when a group's members have changed. With `tactic: leader`, it picks the leader too.
void assign_orbit(World& world, Group& group);

/// Turns the formation towards the player's facing.
void turn_formation(World& world);

/// Where a member's slot lies now: beside the player, but never in water.
Spot locate_slot(const World& world, const Unit& member);

/// Moves a member's post to its slot, unless it holds.
void update_post(const World& world, const Unit& member, Mind& mind);

/// Where a member should stand.
Destination squad_station(const World& world, const Unit& member);

/// Where a follower should stand, on a ring that turns slowly round its leader.
Destination orbit_station(const World& world, const Unit& follower);

}  // namespace skerry
