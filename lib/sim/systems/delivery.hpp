// How a released ability reaches units. What it does only adds up here; *resolve* applies it all
// together.
#pragma once

#include "sim/ability_queries.hpp"

namespace skerry {

/// A payload as it arrives.
struct Impact {
  Payload payload;
  Microticks at = 0;
  bool is_blow = false;
};

/// The ability that a payload carries, as it was at the release.
AbilityRow ability_in(const World& world, const Payload& payload);

/// Lands it on a unit, or with an area on a point. The target may be none.
void deliver(World& world, const AbilityRow& ability, const Impact& impact, UnitId target,
             Point2 center);

/// One beat of an area on the ground.
void sweep_ground(World& world, const GroundArea& area);

/// Fires it at where the target will be, if that keeps its velocity.
void launch_projectile(World& world, const AbilityRow& ability, const Payload& payload,
                       const Unit& target);

/// What a payload would take from a victim, before shields.
double damage_to(const World& world, const Unit& victim, const AbilityRow& ability,
                 const Payload& payload);

/// What is left of damage after resistance and vulnerability.
double damage_felt(const World& world, const Unit& victim, DamageTypeId type, double damage);

inline void add_hit(World& world, Hit hit) {
  hit.order = static_cast<std::uint32_t>(world.scratch.hits.size());
  world.scratch.hits.push_back(hit);
  world.totals[hit.to].incoming += hit.amount;
}

inline void add_heal(World& world, Hit heal) {
  heal.order = static_cast<std::uint32_t>(world.scratch.heals.size());
  world.scratch.heals.push_back(heal);
}

}  // namespace skerry
