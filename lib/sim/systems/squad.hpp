// The squad's formation, and the perks and commands that change its roles.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Member `rank` of `count`, as a multiple of its follow distance: x is ahead, y to the right.
Vec2 formation_offset(Formation formation, std::size_t rank, std::size_t count);

/// Call when the squad's members or roles have changed.
void assign_slots(World& world);

/// Where a slot lies now: beside the player, but never in water.
Spot locate_slot(const World& world, Vec2 slot);

/// How near its post a member must come.
float slack_at_slot(const World& world, const Unit& member);

/// Turns the formation towards the player's facing, and moves each member's post with it.
void update_formation(World& world);

/// Call when a living unit's role has changed. It keeps its share of full health.
void refit(World& world, UnitId id);

/// Works out `World::roles` from the perks held and the command given, and updates the units.
void update_roles(World& world);

}  // namespace skerry
