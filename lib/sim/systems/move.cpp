// The scalar half of *move* and *collide*: steps that may cross into another cell.
#include "sim/crowd/kernels.hpp"
#include "sim/footing.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

struct Displacement {
  float distance = 0;
  bool blocked = false;
};

Displacement displace(World& world, Unit& unit, Vec2 offset) {
  const Mesh& mesh = world.mesh();
  const Point2 wanted = unit.position + offset;
  const Point2 on_map = mesh.bounds().clamp(wanted);
  Walk walk{{on_map, unit.cell}, false, {}};
  if (!world.cells_are_alike) {
    walk = walk_sliding(mesh, walkable_for(world, unit), unit.spot(), on_map);
  }
  const float moved = relocate(world, unit, walk.end);
  if (walk.blocked || on_map != wanted) return {moved, true};
  return {length(offset), false};
}

void note_drift(World& world, float farthest) {
  if (farthest == 0) return;
  farthest += step_margin(world);
  world.crowd.drift += farthest;
  world.watch.odometer += farthest;
}

}  // namespace

void walk_over_ground(World& world, Unit& unit) {
  const float tick_seconds = world.rules->tick_seconds;
  const Point2 from = unit.position;
  const Displacement moved = displace(world, unit, unit.velocity * tick_seconds);
  unit.distance += moved.distance;
  if (!moved.blocked) return;
  unit.velocity = (unit.position - from) * (1 / tick_seconds);
  unit.route.from = kNoCell;  // The way was not as clear as it looked.
  if (unit.duty == Duty::player) world.squad.player_was_blocked = true;
  copy_motion(world, unit);
}

void tire(World& world, Unit& unit) {
  const bool drains = unit.velocity != Vec2{} && unit.stats.stamina_drain > 0;
  if (!drains && unit.stamina == 1) return;
  const float rate = drains ? -unit.stats.stamina_drain : world.settings().terrain.stamina_recovery;
  unit.stamina = saturate(unit.stamina + rate * world.rules->tick_seconds);
  update_speed(world, unit);
}

void shove_over_ground(World& world, Unit& unit, Vec2 push) { displace(world, unit, push); }

void move(World& world) {
  if (world.crowd.is_at_rest()) return;
  world.squad.player_was_blocked = false;
  note_drift(world, world.crowd.kernels->move(world));
}

void collide(World& world) {
  if (!world.crowd.is_at_rest()) note_drift(world, world.crowd.kernels->collide(world));
}

}  // namespace skerry
