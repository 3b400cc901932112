// The scalar half of *move* and *collide*: steps that may cross into another cell.
#include "sim/footing.hpp"
#include "sim/kernels.hpp"
#include "sim/systems.hpp"

namespace skerry {
namespace {

struct Displacement {
  float distance = 0;
  bool blocked = false;
};

Displacement displace(World& world, Unit& unit, Vec2 offset) {
  const Mesh& mesh = world.mesh();
  const Point2 wanted = unit.position + offset;
  Spot end{mesh.bounds().clamp(wanted), unit.cell};
  bool blocked = end.position != wanted;
  if (distance_squared(end.position, unit.footing.site) >= unit.footing.roam_squared) {
    const Walk walk = walk_sliding(mesh, walkable_for(world, unit), unit.spot(), end.position);
    end = walk.end;
    blocked |= walk.blocked;
  }
  return {relocate(world, unit, end), blocked};
}

void update_stamina(World& world, Unit& unit, bool moved) {
  const bool drains = moved && unit.footing.stamina_drain > 0;
  if (!drains && unit.stamina == 1) return;
  const float rate =
      drains ? -unit.footing.stamina_drain : world.settings().terrain.stamina_recovery;
  unit.stamina = saturate(unit.stamina + rate * world.rules->tick_seconds);
  update_speed(world, unit);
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
  Displacement moved;
  if (unit.velocity != Vec2{}) {
    const Point2 from = unit.position;
    moved = displace(world, unit, unit.velocity * tick_seconds);
    unit.distance += moved.distance;
    if (moved.blocked) {
      unit.velocity = (unit.position - from) * (1 / tick_seconds);
      unit.route.from = kNoCell;  // The way was not as clear as it looked.
      if (unit.duty == Duty::player) world.squad.player_was_blocked = true;
      copy_motion(world, unit);
    }
  }
  update_stamina(world, unit, moved.distance > 0);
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
