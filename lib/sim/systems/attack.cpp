// Whoever is ready and has a target in range attacks it, or starts to cast.
#include "core/random.hpp"
#include "sim/systems/hits.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

bool can_reach(const World& world, const Unit& unit, UnitId id) {
  if (id == kNone) return false;
  const Unit& other = world.units[id];
  return distance_squared(unit.position, other.position) <= square(unit.stats.range) &&
         has_line_of_sight(world, unit, other);
}

// The one that it is going for, if that is in range; else the best of those who are.
UnitId choose_victim(World& world, const Unit& unit, const Role& role) {
  const bool reaches_target = can_reach(world, unit, unit.target);
  if (role.attack == Attack::heal) {
    return reaches_target ? unit.target : pick_patient(world, unit, unit.stats.range);
  }
  const bool ordered =
      unit.target != unit.nearest || (role.obeys_focus && unit.duty == Duty::squad);
  if (reaches_target && (ordered || role.targeting != Targeting::clump)) return unit.target;
  if (!reaches_target && !can_reach(world, unit, unit.nearest)) return kNone;
  return pick_opponent(world, unit, role.targeting, unit.stats.range);
}

double roll_damage(const World& world, UnitId id, const Role& role) {
  const double damage = role.damage * (world.units[id].enraged ? role.enrage.damage : 1);
  const double spread = world.settings().combat.damage_spread;
  if (spread == 0) return damage;
  const UnitTotals& totals = world.totals[id];
  return damage *
         (1 + spread * Random(world.seed, "damage", totals.key, totals.attacks).between(-1, 1));
}

// The dead keep their last position, so a cast at one who has died still goes somewhere.
void release(World& world, UnitId id, const Role& role) {
  const Unit& unit = world.units[id];
  const Unit& target = world.units[unit.target];
  const TerrainEffect& ground =
      world.settings().terrain.effect(world.island->cells[unit.cell].terrain);
  const double damage = roll_damage(world, id, role);
  switch (role.attack) {
    case Attack::strike:
      if (target.alive()) add_hit(world, id, unit.target, damage);
      break;
    case Attack::heal:
      if (target.alive()) {
        world.scratch.heals.push_back({id, unit.target, role.heal * ground.healing});
      }
      break;
    case Attack::slam: explode(world, id, unit.position, role.blast_radius, damage); break;
    case Attack::shot: launch_projectile(world, id, target.position, damage); break;
    case Attack::blast: launch_projectile(world, id, target.position, damage * ground.spell); break;
  }
}

// Returns whether it found someone to attack.
bool try_attack(World& world, UnitId id) {
  Unit& unit = world.units[id];
  const Role& role = world.role_of(unit);
  const UnitId victim = choose_victim(world, unit, role);
  if (victim == kNone) return false;

  unit.target = victim;
  ++world.totals[id].attacks;
  const Duration cooldown =
      unit.enraged ? seconds(role.cooldown.seconds() * role.enrage.cooldown) : role.cooldown;
  restart_timer(unit.ready_at, world.now(), world.microticks(cooldown));
  world.emit({.type = EventType::attack,
              .unit = id,
              .target = victim,
              .position = unit.position,
              .name = name_of(role.attack)});
  if (role.cast_time == Duration{}) {
    release(world, id, role);
  } else {
    unit.release_at = world.now() + world.microticks(role.cast_time);
    unit.state_before_cast = unit.state;
    set_state(world, unit, State::cast);
  }
  return true;
}

void finish_cast(World& world, UnitId id) {
  Unit& unit = world.units[id];
  const Role& role = world.role_of(unit);
  // A perk or a command may have turned a healer into an attacker, or back, during the cast.
  const bool at_ally = world.units[unit.target].team == unit.team;
  if (at_ally == (role.attack == Attack::heal)) release(world, id, role);
  set_state(world, unit, unit.state_before_cast);
}

[[gnu::noinline]] void act(World& world, Unit& unit) {
  const UnitId id = id_of(world, unit);
  if (unit.state == State::cast) {
    finish_cast(world, id);
  } else if (!try_attack(world, id)) {
    return;
  }
  reconsider(world, unit);
}

[[gnu::noinline]] void release_burst(World& world) {
  const Burst& burst = world.settings().abilities.burst;
  const UnitId player = world.squad.player;
  explode(world, player, world.units[player].position, burst.radius, burst.damage);
  world.squad.bursting = false;
}

}  // namespace

void attack(World& world) {
  Crowd& crowd = world.crowd;
  for_each_at(world, crowd.kernels->find_attackers(crowd, world.tick),
              [&](Unit& unit) { act(world, unit); });
  if (world.squad.bursting) release_burst(world);
}

}  // namespace skerry
