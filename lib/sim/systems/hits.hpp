// Dealing damage. Hits only add up here; *resolve* applies them together.
#pragma once

#include "sim/queries.hpp"

namespace skerry {

/// What an attack deals, and when.
struct Impact {
  UnitId from = kNone;
  double damage = 0;
  Microticks at = 0;
  bool is_blow = false;
};

inline void add_hit(World& world, const Impact& impact, UnitId to) {
  constexpr double kLeastShare = 0.1;  // Of a hit, whatever the armour.
  const double armor = world.role_of(world.units[to]).armor;
  std::vector<Hit>& hits = world.scratch.hits;
  hits.push_back({impact.from, to, std::max(impact.damage - armor, impact.damage * kLeastShare),
                  static_cast<std::uint32_t>(hits.size()), impact.at, impact.is_blow});
}

/// Hits every opponent whose centre is within the radius, hidden ones too.
inline void explode(World& world, const Impact& impact, Point2 center, float radius) {
  for_each_within(world, opponent_of(world.units[impact.from].team), center,
                  radius + world.tolerance,
                  [&](UnitId id, float /*squared*/) { add_hit(world, impact, id); });
  if (world.keeps_events) world.explosions.push_back({center, radius, impact.from});
}

/// Fires a shot or a blast at where the target will be, if it keeps its velocity.
void launch_projectile(World& world, const Unit& unit, const Unit& target, double damage);

}  // namespace skerry
