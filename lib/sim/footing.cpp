#include "sim/footing.hpp"

#include "sim/gather.hpp"

namespace skerry {

void update_footing(World& world, Unit& unit) {
  const Island& island = *world.island;
  const TerrainSettings& terrain = world.settings().terrain;
  const Role& role = world.role_of(unit);
  const Cell& cell = island.cells[unit.cell];
  const TerrainEffect& effect = terrain.effect(cell.terrain);
  const float height = 1 + role.height_bonus * cell.elevation;

  Footing& footing = unit.footing;
  const auto reach = [&] { return std::tuple(footing.vision, footing.range, footing.standoff); };
  const auto reach_before = reach();
  footing.speed = role.speed * (1 - cell.elevation * terrain.elevation_slowdown) * effect.speed *
                  (unit.enraged ? role.enrage.speed : 1);
  footing.vision = std::max(role.vision, role.range) * height * effect.vision + world.tolerance;
  footing.range = std::min(role.range * height + world.tolerance, footing.vision);
  const float standoff = role.standoff() * height;
  footing.standoff = standoff < footing.range ? standoff : 0.8F * footing.range;
  footing.stamina_drain = effect.stamina_drain;
  footing.near_river = !island.rivers_near[unit.cell].empty();
  footing.on_shore = cell.shore && terrain.water_blocks;

  // The distance is between two sites, and each cell reaches some way from its own.
  const float to_water = island.water_distance[unit.cell] - 2 * island.mesh->spacing;
  footing.clearance = terrain.water_blocks ? to_water : kInfinity;
  if (unit.duty == Duty::territory) footing.clearance = 0;
  update_speed(world, unit);
  copy_footing(world, unit);
  if (reach() != reach_before) reconsider(world, unit);
}

void update_speed(World& world, Unit& unit) {
  unit.speed = unit.footing.speed * (0.6F + 0.4F * unit.stamina);
  if (unit.footing.near_river && in_river(*world.island, unit.spot())) {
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
    update_footing(world, unit);
  } else if (unit.footing.near_river) {
    update_speed(world, unit);
  }
  return moved;
}

}  // namespace skerry
