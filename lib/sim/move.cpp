// *move* and *collide*: the two systems that change where units stand.
#include "sim/footing.hpp"
#include "sim/kernels.hpp"
#include "sim/systems.hpp"

namespace skerry {
namespace {

struct Displacement {
  float distance = 0;
  bool blocked = false;
};

Displacement displace(const World& world, Unit& unit, Vec2 offset) {
  const Mesh& mesh = world.mesh();
  const Point2 wanted = unit.position + offset;
  Spot end{mesh.bounds().clamp(wanted), unit.cell};
  bool blocked = end.position != wanted;
  // Most steps end well inside the cell in which they began.
  const bool stays =
      world.cells_are_alike || distance_squared(end.position, mesh.sites[end.cell]) <
                                   square(0.99F * mesh.shapes[end.cell].inner_radius);
  if (!stays) {
    const Walk walk = walk_sliding(mesh, walkable_for(world, unit), unit.spot(), end.position);
    end = walk.end;
    blocked |= walk.blocked;
  }
  return {relocate(world, unit, end), blocked};
}

void update_stamina(const World& world, Unit& unit, bool moved) {
  const bool drains = moved && unit.footing.stamina_drain > 0;
  if (!drains && unit.stamina == 1) return;
  const float rate =
      drains ? -unit.footing.stamina_drain : world.settings().terrain.stamina_recovery;
  unit.stamina = saturate(unit.stamina + rate * world.rules->tick_seconds);
  update_speed(world, unit);
}

void note_drift(World& world, float farthest) {
  world.scratch.drift += farthest;
  world.watch.odometer += farthest;
}

}  // namespace

void move(World& world) {
  const float tick_seconds = world.rules->tick_seconds;
  float farthest = 0;
  for_each_in_crowds(world, [&](Unit& unit, Crowd& crowd, std::uint32_t place) {
    Displacement moved;
    if (unit.velocity != Vec2{}) {
      const Point2 from = unit.position;
      moved = displace(world, unit, unit.velocity * tick_seconds);
      if (moved.blocked) {
        unit.velocity = (unit.position - from) * (1 / tick_seconds);
        unit.route.from = kNoCell;  // The way was not as clear as it looked.
      }
      unit.distance += moved.distance;
      farthest = std::max(farthest, moved.distance);
      crowd.position.set(place, {unit.position.x, unit.position.y});
    }
    if (unit.duty == Duty::player) world.squad.player_was_blocked = moved.blocked;
    update_stamina(world, unit, moved.distance > 0);
  });
  note_drift(world, farthest);
}

void collide(World& world) {
  auto& crowds = world.scratch.crowds;
  PerTeam<bool> pushed;
  for (const Team team : kTeams) {
    pushed[team] = crowds[team].size > 0 &&
                   find_pushes(crowds[team], crowds[opponent_of(team)], world.scratch.drift);
  }
  float farthest = 0;
  for (const Team team : kTeams) {
    Crowd& crowd = crowds[team];
    for (std::uint32_t place = 0; pushed[team] && place < crowd.size; ++place) {
      if (crowd.push[place] == Vec2{}) continue;
      Unit& unit = world.units[crowd.unit_at(place)];
      farthest = std::max(farthest, displace(world, unit, crowd.push[place]).distance);
      crowd.position.set(place, {unit.position.x, unit.position.y});
    }
  }
  note_drift(world, farthest);
}

}  // namespace skerry
