// Each unit blends its behaviours into the velocity that it wants, and closes on that.
#include "sim/footing.hpp"
#include "sim/systems.hpp"

namespace skerry {
namespace {

// A wish weaker than this is no wish, which lets a unit come to a full stop.
constexpr float kDeadZone = 0.04F;

// Slowing over this distance is about critically damped: no overshoot, so no orbiting.
float braking_distance(const World& world, const Unit& unit, const Role& role) {
  return 3 * unit.speed * std::max(1 / role.agility, world.rules->tick_seconds) + world.tolerance;
}

struct Pull {
  Vec2 vector;
  bool detours = false;
};

// A member whose way lies through the player goes round. Pushing would move its slot along with
// the player, so it would push for ever.
Vec2 round_player(const World& world, const Unit& member, Vec2 heading, float way) {
  const Unit& player = world.units[world.squad.player];
  const Vec2 to_player = player.position - member.position;
  const float contact = member.radius + player.radius;
  if (length_squared(to_player) > square(1.5F * contact)) return heading;
  const float ahead = dot(heading, to_player);
  const float aside = cross(heading, to_player);
  if (ahead <= 0 || ahead >= way || std::abs(aside) >= contact) return heading;
  return rotated(normalized(to_player), {0, aside > 0 ? -1.0F : 1.0F});
}

Pull pull_to_goal(World& world, Unit& unit, const Role& role) {
  const Intent& intent = unit.intent;
  const Vec2 offset = intent.goal - unit.position;
  const float gap = length(offset);
  if (gap <= intent.stop) return {};
  // An attacker pulls fully until it is in range, or it would never catch one who runs.
  const float ramp = intent.kind == Intent::Kind::close_on_unit
                         ? std::max(unit.footing.range - intent.stop, world.tolerance)
                         : braking_distance(world, unit, role);
  const float strength = std::min((gap - intent.stop) / ramp, 1.0F);
  // So near its slot, a member would dither between the detour of one cell and the line of the
  // next.
  const bool at_slot =
      unit.duty == Duty::squad && intent.kind == Intent::Kind::reach_place && strength < 1;
  if (gap > unit.footing.clearance && !at_slot) {
    world.scratch.paths.update(unit.route, world.mesh(), walkable_for(world, unit), unit.spot(),
                               intent.goal);
    if (unit.route.detour) return {normalized(*unit.route.detour - unit.position) * strength, true};
  }
  if (unit.duty != Duty::squad) return {offset * (strength / gap)};
  return {round_player(world, unit, offset * (1 / gap), gap - intent.stop) * strength};
}

Vec2 avoid_enemies(const World& world, const Unit& unit, float gap) {
  if (gap >= unit.footing.standoff || gap == 0) return {};
  const float strength = unit.state == State::reposition ? 1 : 1 - gap / unit.footing.standoff;
  return (unit.position - world.units[unit.nearest].position) * (strength / gap);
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

Vec2 wanted_direction(World& world, Unit& unit, const Crowd& crowd, std::uint32_t place) {
  const Role& role = world.role_of(unit);
  const SteeringWeights& weights = role.steering;
  float separation = weights.separation;
  const float cohesion = weights.cohesion + (world.any_role_rallies ? crowd.rally[place] : 0);
  Vec2 sum;
  const auto add = [&](Force force, Vec2 vector) {
    sum += vector;
    if (world.keeps_events) world.forces[id_of(world, unit)][force] += vector;
  };
  add(Force::alignment, crowd.alignment[place] * weights.alignment);
  add(Force::cohesion, crowd.cohesion[place] * cohesion);

  if (unit.nearest != kNone) {
    const float gap = std::sqrt(crowd.nearest_squared[place]);
    separation *= mix(weights.separation_near_enemies, 1, gap / unit.footing.vision);
    if (weights.avoid_enemies > 0)
      add(Force::avoid_enemies, avoid_enemies(world, unit, gap) * weights.avoid_enemies);
    if (unit.state == State::retreat)
      add(Force::retreat, normalized(-crowd.to_opponents[place]) * weights.retreat);
  }
  add(Force::separation, crowd.separation[place] * separation);

  Pull pull;
  if (unit.intent.kind != Intent::Kind::none) pull = pull_to_goal(world, unit, role);
  const bool follows = unit.intent.kind == Intent::Kind::reach_place;
  add(follows ? Force::follow : Force::attack,
      pull.vector * (follows ? weights.follow : weights.attack));
  // In a fight the slot still tugs, gently at first, so the squad stays with the player.
  if (unit.duty == Duty::squad && !follows && !pull.detours) {
    add(Force::follow,
        capped((unit.post - unit.position) * (1 / unit.footing.vision)) * weights.follow);
  }
  if (unit.footing.on_shore) {
    // One who has all but arrived rests there. Others must meet the shore, to look for a new way.
    const bool arriving = follows && length_squared(pull.vector) < 0.9F;
    if (arriving && presses_on_shore(world, unit, sum)) return {};
    add(Force::avoid_water, avoid_water(world, unit) * weights.avoid_water);
  }
  return length_squared(sum) < square(kDeadZone) ? Vec2{} : capped(sum);
}

}  // namespace

void steer(World& world) {
  const float tick_seconds = world.rules->tick_seconds;
  if (world.keeps_events) world.forces.assign(world.units.size(), {});
  for_each_in_crowds(world, [&](Unit& unit, const Crowd& crowd, std::uint32_t place) {
    if (unit.duty == Duty::hold || unit.state == State::cast) {
      unit.velocity = {};
    } else if (unit.duty == Duty::player) {
      unit.velocity = world.squad.move * unit.speed;
    } else {
      const Vec2 wanted = wanted_direction(world, unit, crowd, place) * unit.speed;
      const float closing = std::min(world.role_of(unit).agility * tick_seconds, 1.0F);
      unit.velocity += (wanted - unit.velocity) * closing;
      const float crawl = kDeadZone * unit.speed + world.tolerance;
      if (wanted == Vec2{} && length_squared(unit.velocity) < square(crawl)) unit.velocity = {};
    }
  });
}

}  // namespace skerry
