#include "sim/systems/stats.hpp"

namespace skerry {

EffectiveStats stats_of(const World& world, const Unit& unit) {
  const Island& island = *world.island;
  const TerrainSettings& terrain = world.settings().terrain;
  const Profile& role = world.role_of(unit);
  const Cell& cell = island.cells[unit.cell];
  const TerrainEffect& effect = terrain.effect(cell.terrain);
  const float height = 1 + role.height_bonus * cell.elevation;

  EffectiveStats stats;
  stats.speed = role.speed * (1 - cell.elevation * terrain.elevation_slowdown) * effect.speed;
  if (role.blocks.has(Action::move)) stats.speed = 0;
  stats.vision = std::max(role.vision, role.range) * height * effect.vision + world.tolerance;
  stats.range = std::min(role.range * height + world.tolerance, stats.vision);
  const float standoff = role.standoff() * height;
  stats.standoff = standoff < stats.range ? standoff : 0.8F * stats.range;
  stats.stamina_drain = effect.stamina_drain;
  stats.near_river = !island.rivers_near[unit.cell].empty();
  stats.on_shore = cell.shore && terrain.water_blocks;

  const float to_water = clearance_of(*island.mesh, island.water_distance[unit.cell]);
  stats.clearance = terrain.water_blocks ? to_water : kInfinity;
  if (unit.duty == Duty::territory) stats.clearance = 0;
  return stats;
}

float speed_of(const World& world, const Unit& unit, bool wades) {
  const float speed = unit.stats.speed * (0.6F + 0.4F * unit.stamina);
  return wades ? speed * world.settings().terrain.river_speed : speed;
}

float stamina_after_step(const World& world, const Unit& unit) {
  const bool drains = unit.velocity != Vec2{} && unit.stats.stamina_drain > 0;
  const float rate = drains ? -unit.stats.stamina_drain : world.settings().terrain.stamina_recovery;
  return saturate(unit.stamina + rate * world.rules->substep_seconds);
}

}  // namespace skerry
