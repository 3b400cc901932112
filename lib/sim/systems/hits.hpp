// Dealing damage. Hits only add up here; *resolve* applies them together.
#pragma once

#include "sim/queries.hpp"

namespace skerry {

inline void add_hit(World& world, UnitId from, UnitId to, double damage) {
  constexpr double kLeastShare = 0.1;  // Of a hit, whatever the armour.
  const double armor = world.role_of(world.units[to]).armor;
  std::vector<Hit>& hits = world.scratch.hits;
  hits.push_back({from, to, std::max(damage - armor, damage * kLeastShare),
                  static_cast<std::uint32_t>(hits.size())});
}

/// Hits every opponent of `from` whose centre is within the radius, hidden ones too.
inline void explode(World& world, UnitId from, Point2 center, float radius, double damage) {
  for_each_within(world, opponent_of(world.units[from].team), center, radius + world.tolerance,
                  [&](UnitId id, float /*squared*/) { add_hit(world, from, id, damage); });
  if (world.keeps_events) world.explosions.push_back({center, radius, from});
}

/// Fires a shot or a blast at a point.
void launch_projectile(World& world, UnitId shooter, Point2 aim, double damage);

}  // namespace skerry
