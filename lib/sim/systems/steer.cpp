// The scalar half of steering: the ways round water and the player. See kernels/steer-inl.hpp.
#include "sim/crowd/kernels.hpp"
#include "sim/footing.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// A member whose way lies through the player goes round. Pushing would move its slot along with
// the player, so it would push for ever.
Vec2 round_player(const World& world, const Unit& member, Vec2 heading, float way) {
  const Unit& player = world.units[world.squad.player];
  const Vec2 to_player = player.position - member.position;
  const float contact = member.radius + player.radius;
  if (length_squared(to_player) > square(kBerth * contact)) return heading;
  const float ahead = dot(heading, to_player);
  const float aside = cross(heading, to_player);
  if (ahead <= 0 || ahead >= way || std::abs(aside) >= contact) return heading;
  return rotated(normalized(to_player), {0, aside > 0 ? -1.0F : 1.0F});
}

// Calls `visit(seaward, gap)` for each side of the unit's cell that has water beyond it.
template <class Visit>
void for_each_shore(const World& world, const Unit& unit, Visit visit) {
  const Mesh& mesh = world.mesh();
  const Point2 site = mesh.sites[unit.cell];
  for (const Side& side : mesh.sides[unit.cell]) {
    if (side.neighbor == kNoCell || !world.island->cells[side.neighbor].water) continue;
    const Vec2 seaward = normalized(side.across - site);
    visit(seaward, dot(mix(site, side.across, 0.5F) - unit.position, seaward));
  }
}

// It brakes only motion towards the water. A standing push would close narrow necks of land, and
// fight with a slot on the shore.
Vec2 avoid_water(const World& world, const Unit& unit) {
  const float reach = 2 * unit.radius + world.tolerance;
  Vec2 sum;
  for_each_shore(world, unit, [&](Vec2 seaward, float gap) {
    const float approach = dot(unit.velocity, seaward);
    if (gap >= reach || approach <= 0) return;
    sum += seaward * (-(1 - gap / reach) * approach / std::max(unit.speed, approach));
  });
  return capped(sum);
}

// Whether the unit is at the water's edge, and its wish points within 60 degrees of the sea.
bool presses_on_shore(const World& world, const Unit& unit, Vec2 wish) {
  bool presses = false;
  for_each_shore(world, unit, [&](Vec2 seaward, float gap) {
    presses |= gap < unit.radius / 4 && dot(wish, seaward) > length(wish) / 2;
  });
  return presses;
}

}  // namespace

Pull pull_round_obstacles(World& world, Unit& unit, Point2 goal, float strength, bool needs_path) {
  if (needs_path) {
    world.scratch.paths.update(unit.route, world.mesh(), walkable_for(world, unit), unit.spot(),
                               goal);
    if (unit.route.detour) return {normalized(*unit.route.detour - unit.position) * strength, true};
  }
  const Vec2 offset = goal - unit.position;
  const float gap = length(offset);
  if (gap == 0) return {};
  if (unit.duty != Duty::squad) return {offset * (strength / gap)};
  return {round_player(world, unit, offset * (1 / gap), gap - unit.intent.stop) * strength};
}

Vec2 mind_the_shore(World& world, const Unit& unit, Vec2 wish, bool arriving) {
  // One who has all but arrived rests there. Others must meet the shore, to look for a new way.
  if (arriving && presses_on_shore(world, unit, wish)) return {};
  const Vec2 force = avoid_water(world, unit) * world.role_of(unit).steering.avoid_water;
  if (world.keeps_events) world.forces[id_of(world, unit)][Force::avoid_water] = force;
  return wish + force;
}

void steer(World& world) {
  if (world.crowd.is_at_rest()) return;
  if (world.keeps_events) world.forces.assign(world.units.size(), {});
  world.crowd.kernels->steer(world);
}

}  // namespace skerry
