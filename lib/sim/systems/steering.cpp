#include "sim/systems/steering.hpp"

#include "sim/systems/navigation.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {
namespace {

Vec2 avoid_enemy(const World& world, const Unit& unit, State state, Vec2 offset, float gap) {
  const float standoff = unit.stats.standoff;
  if (gap >= standoff || gap == 0) return {};
  const float strength = state == State::reposition ? 1 : 1 - gap / standoff;
  return escape_direction(world, unit, offset * (-1 / gap), standoff / 2) * strength;
}

float weight_of(Purpose purpose, const SteeringWeights& weights) {
  switch (purpose) {
    case Purpose::follow: return weights.follow;
    case Purpose::attack: return weights.attack;
    case Purpose::retreat: return weights.retreat;
    case Purpose::none: break;
  }
  return 0;
}

float ramp_of(const World& world, const Unit& unit, const Destination& destination, Manner manner) {
  // An attacker pulls fully until it is in range, or it would never catch one who runs.
  if (destination.purpose != Purpose::follow && destination.stop > 0) {
    return (manner == Manner::approaching ? unit.approach_range : unit.stats.range) -
           destination.stop;
  }
  // Slowing over this distance is about critically damped: no overshoot, so no orbiting.
  const float lag = std::max(
      {1 / world.role_of(unit).agility, 1.0F / kSteadyTickRate, world.rules->steer_seconds()});
  return 3 * unit.speed * lag;
}

void think_on_arrival(const World& world, const Unit& unit, Mind& mind, float way) {
  const float stride = unit.speed * world.rules->tick_seconds;
  if (way >= stride * static_cast<float>(mind.thinks_in - world.tick)) return;
  mind.thinks_in = world.tick + 1 + static_cast<Tick>(way / stride);
}

// The unit vector to take if water or bodies bar the straight way to the destination; else zero.
Vec2 find_detour(World& world, const Unit& unit, Mind& mind) {
  const Destination& destination = unit.intent.destination;
  const Vec2 offset = destination.place - unit.position;
  // So near, it is there already, or would dither between a detour and the straight line.
  const float near = destination.stop + std::max(unit.intent.ramp, 0.0F);
  const Sidestep last{{}, std::exchange(mind.side, 0), std::exchange(mind.intent.squeezes, false)};
  if (unit.intent.pull == 0 || length_squared(offset) <= square(near)) return {};
  const float gap = length(offset);

  Vec2 detour;
  float way = gap - near;
  if (gap > unit.stats.clearance) {
    world.scratch.paths.update(mind.route, world.mesh(), walkable_for(world, unit), unit.spot(),
                               destination.place);
    if (unit.route.detour) {
      way = distance(unit.position, *unit.route.detour);
      detour = normalized(*unit.route.detour - unit.position);
      think_on_arrival(world, unit, mind, way);
    }
  }
  const Vec2 heading = detour != Vec2{} ? detour : offset * (1 / gap);
  // One who is getting on well has nobody in its way.
  const bool is_hindered =
      last.side != 0 || last.squeezes || dot(unit.velocity, heading) < 0.75F * unit.speed;
  if (!is_hindered || !may_meet_bodies(world, unit)) return detour;
  const Sidestep step = step_round_bodies(world, unit, heading, way, last);
  mind.side = step.side;
  mind.intent.squeezes = step.squeezes;
  if (step.side == 0) return detour;
  think_on_arrival(world, unit, mind, 2 * unit.radius);
  return step.heading;
}

// In a fight the slot still tugs, gently at first, so the squad stays with the player. It does not
// keep a healer from its patient.
bool is_tugged(const World& world, const Unit& unit, const Mind& mind) {
  const Purpose purpose = mind.intent.destination.purpose;
  const bool goes_to_heal = mind.healing && purpose == Purpose::attack;
  return unit.duty == Duty::squad && purpose != Purpose::follow &&
         (!goes_to_heal || world.role_of(unit).holds_slot);
}

[[gnu::noinline]] void note_forces(World& world, const Unit& unit, Purpose pulled, Forces forces) {
  Forces& noted = world.forces[world.id_of(unit)];
  // These are the kernel's to note, and it may have nothing new to say.
  for (const Force force : {Force::separation, Force::avoid_water}) forces[force] = noted[force];
  if (pulled != Purpose::none) forces[force_of(pulled)] = noted[force_of(pulled)];
  noted = forces;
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

void plan_steering(World& world, const Unit& unit, Mind& mind, Manner manner) {
  const SteeringWeights& weights = world.role_of(unit).steering;
  Intent& intent = mind.intent;
  const Destination& destination = intent.destination;
  intent.pull = weight_of(destination.purpose, weights);
  intent.ramp = ramp_of(world, unit, destination, manner);
  intent.separation = weights.separation;

  const Flock flock = flock_of(world, unit);
  const Vec2 alignment = flock.alignment * weights.alignment;
  const Vec2 cohesion = flock.cohesion * weights.cohesion;
  Vec2 avoidance;
  const bool minds_enemies = weights.avoid_enemies > 0 || weights.separation_near_enemies != 1;
  if (unit.nearest != kNone && minds_enemies) {
    const Vec2 offset = world.units[mind.nearest].position - unit.position;
    const float gap = length(offset);
    intent.separation *=
        mix(weights.separation_near_enemies, 1, std::min(gap / unit.stats.vision, 1.0F));
    if (manner == Manner::usual && weights.avoid_enemies > 0) {
      avoidance = avoid_enemy(world, unit, mind.state, offset, gap) * weights.avoid_enemies;
    }
  }

  Vec2 held = find_detour(world, unit, mind);
  const bool detours = held != Vec2{};
  if (detours) {
    held = held * std::exchange(intent.pull, 0.0F);
  } else if (manner == Manner::usual && is_tugged(world, unit, mind)) {
    const Vec2 to_slot = (mind.post - unit.position) * (1 / unit.stats.vision);
    held = capped(to_slot) * weights.follow;
  }
  intent.urge = alignment + cohesion + avoidance + held;
  if (world.keeps_events) {
    Forces forces;
    forces[Force::alignment] = alignment;
    forces[Force::cohesion] = cohesion;
    forces[Force::avoid_enemies] = avoidance;
    forces[detours ? force_of(destination.purpose) : Force::follow] = held;
    note_forces(world, unit, intent.pull > 0 ? destination.purpose : Purpose::none, forces);
  }
}

Vec2 mind_the_shore(World& world, const Unit& unit, Vec2 wish, bool arriving) {
  // One who has all but arrived rests there. Others must meet the shore, to look for a new way.
  if (arriving && presses_on_shore(world, unit, wish)) return {};
  const Vec2 force = avoid_water(world, unit) * world.role_of(unit).steering.avoid_water;
  if (world.keeps_events) world.forces[world.id_of(unit)][Force::avoid_water] = force;
  return wish + force;
}

}  // namespace skerry
