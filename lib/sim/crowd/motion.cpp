// *steer*, *move* and *collide*: their kernels, and the steps that may cross into another cell.
#include "sim/crowd/motion.hpp"

#include "sim/crowd/gather.hpp"
#include "sim/crowd/kernels.hpp"
#include "sim/systems/stats.hpp"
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

void update_speed(World& world, Unit& unit) {
  const float to_river =
      unit.stats.near_river ? distance_to_river(*world.island, unit.spot()) : kInfinity;
  unit.speed = speed_of(world, unit, to_river <= 0);
  copy_speed(world, unit, std::abs(to_river));
}

// The player has no inertia.
void steer_player(World& world) {
  Unit& player = world.units.writable()[world.squad.player];
  const Vec2 velocity = player.state == State::cast ? Vec2{} : world.squad.move * player.speed;
  if (std::exchange(player.velocity, velocity) != velocity) copy_motion(world, player);
}

}  // namespace

void update_stats(World& world, Unit& unit) {
  unit.stats = stats_of(world, unit);
  copy_stats(world, unit);
  update_speed(world, unit);
}

float relocate(World& world, Unit& unit, Spot spot) {
  const float moved = distance(unit.position, spot.position);
  unit.position = spot.position;
  copy_motion(world, unit);
  if (spot.cell != unit.cell) {
    unit.cell = spot.cell;
    update_stats(world, unit);
  } else if (unit.stats.near_river) {
    wade(world, unit);
  }
  return moved;
}

void note_drift(World& world, float farthest) {
  if (farthest == 0) return;
  farthest += step_margin(world);
  world.crowd.drift += farthest;
  world.crowd.slack += farthest;
  world.sleepers.odometer += farthest;
}

void walk_over_ground(World& world, Unit& unit) {
  const float substep_seconds = world.rules->substep_seconds;
  const Point2 from = unit.position;
  const Displacement moved = displace(world, unit, unit.velocity * substep_seconds);
  unit.distance += moved.distance;
  if (!moved.blocked) return;
  unit.velocity = (unit.position - from) * (1 / substep_seconds);
  unit.route.from = kNoCell;  // The way was not as clear as it looked.
  if (unit.duty == Duty::player) world.squad.player_was_blocked = true;
  copy_motion(world, unit);
}

void shove_over_ground(World& world, Unit& unit, Vec2 push) { displace(world, unit, push); }

void wade(World& world, Unit& unit) { update_speed(world, unit); }

void tire(World& world, Unit& unit) {
  const float stamina = stamina_after_step(world, unit);
  if (std::exchange(unit.stamina, stamina) != stamina) update_speed(world, unit);
}

// A resting squad is most of many battles, and a tick of that need not move anyone.
void steer(World& world) {
  Crowd& crowd = world.crowd;
  if (world.player_is_alive()) steer_player(world);
  if (crowd.settled) return;
  crowd.moves = true;
  const Rulebook& rules = *world.rules;
  const auto substep =
      static_cast<std::uint32_t>((world.tick - 1) * rules.substeps + crowd.substep);
  if (substep % static_cast<std::uint32_t>(rules.substeps_per_steer) != 0) return;
  crowd.collides = true;
  crowd.kernels->separate(crowd);
  crowd.settled = !crowd.kernels->steer(world);
}

void move(World& world) {
  if (!std::exchange(world.crowd.moves, false)) return;
  world.squad.player_was_blocked = false;
  world.crowd.longest_step = world.crowd.kernels->move(world);
  note_drift(world, world.crowd.longest_step);
}

void collide(World& world) {
  Crowd& crowd = world.crowd;
  if (std::exchange(crowd.collides, false)) note_drift(world, crowd.kernels->collide(world));
}

void finish_substeps(World& world) {
  while (++world.crowd.substep < world.rules->substeps) {
    const bool was_blocked = world.squad.player_was_blocked;
    steer(world);
    move(world);
    collide(world);
    world.squad.player_was_blocked |= was_blocked;
  }
  world.crowd.substep = 0;
}

}  // namespace skerry
