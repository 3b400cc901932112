#include "sim/footing.hpp"

#include "sim/crowd/gather.hpp"

namespace skerry {

void update_stats(World& world, Unit& unit) {
  const Island& island = *world.island;
  const TerrainSettings& terrain = world.settings().terrain;
  const Role& role = world.role_of(unit);
  const Cell& cell = island.cells[unit.cell];
  const TerrainEffect& effect = terrain.effect(cell.terrain);
  const float height = 1 + role.height_bonus * cell.elevation;

  EffectiveStats& stats = unit.stats;
  const auto reach = [&] { return std::tuple(stats.vision, stats.range, stats.standoff); };
  const auto reach_before = reach();
  stats.speed = role.speed * (1 - cell.elevation * terrain.elevation_slowdown) * effect.speed *
                (unit.enraged ? role.enrage.speed : 1);
  stats.vision = std::max(role.vision, role.range) * height * effect.vision + world.tolerance;
  stats.range = std::min(role.range * height + world.tolerance, stats.vision);
  const float standoff = role.standoff() * height;
  stats.standoff = standoff < stats.range ? standoff : 0.8F * stats.range;
  stats.stamina_drain = effect.stamina_drain;
  stats.near_river = !island.rivers_near[unit.cell].empty();
  stats.on_shore = cell.shore && terrain.water_blocks;

  // The distance is between two sites, and each cell reaches some way from its own.
  const float to_water = island.water_distance[unit.cell] - 2 * island.mesh->spacing;
  stats.clearance = terrain.water_blocks ? to_water : kInfinity;
  if (unit.duty == Duty::territory) stats.clearance = 0;
  update_speed(world, unit);
  copy_footing(world, unit);
  if (reach() != reach_before) reconsider(world, unit);
}

void update_speed(World& world, Unit& unit) {
  unit.speed = unit.stats.speed * (0.6F + 0.4F * unit.stamina);
  if (unit.stats.near_river && in_river(*world.island, unit.spot())) {
    unit.speed *= world.settings().terrain.river_speed;
  }
  copy_speed(world, unit);
}

float relocate(World& world, Unit& unit, Spot spot) {
  const float moved = distance(unit.position, spot.position);
  unit.position = spot.position;
  copy_motion(world, unit);
  if (spot.cell != unit.cell) {
    unit.cell = spot.cell;
    update_stats(world, unit);
  } else if (unit.stats.near_river) {
    update_speed(world, unit);
  }
  return moved;
}

}  // namespace skerry
