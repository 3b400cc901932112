// Whoever is ready and has a target in range attacks it, or starts to cast.
#include "core/random.hpp"
#include "sim/systems/hits.hpp"
#include "sim/systems/orders.hpp"
#include "sim/systems/systems.hpp"
#include "sim/systems/targeting.hpp"

namespace skerry {
namespace {

// The one that it is going for, if that is in range; else the best of those who are.
UnitId choose_victim(World& world, const Unit& unit, const Role& role) {
  if (role.heals()) return pick_patient(world, unit, unit.stats.range);
  const auto reaches = [&](UnitId id) {
    return id != kNone && can_reach(world, unit, world.units[id]);
  };
  if (!reaches(unit.target)) return reaches(unit.nearest) ? pick_victim(world, unit) : kNone;
  // `clump` is costly and matters only now, so no thought works it out.
  const bool looks_again =
      role.targeting == Targeting::clump && unit.target != ordered_target(world, unit);
  return looks_again ? pick_victim(world, unit) : unit.target;
}

const TerrainEffect& ground_under(const World& world, const Unit& unit) {
  return world.settings().terrain.effect(world.island->cells[unit.cell].terrain);
}

double healing_by(const World& world, const Unit& healer) {
  return world.role_of(healer).heal * ground_under(world, healer).healing;
}

// So that other healers turn to other patients.
void promise_heal(World& world, const Unit& healer, UnitId patient, Microticks due_at) {
  UnitTotals& totals = world.totals[patient];
  if (totals.heal_due_at < world.now()) totals.heal_due = 0;
  totals.heal_due += healing_by(world, healer);
  totals.heal_due_at = std::max(totals.heal_due_at, start_of(first_tick_from(due_at)));
}

double roll_damage(const World& world, const Unit& unit, const Role& role) {
  const double damage = role.damage * (unit.enraged ? role.enrage.damage : 1);
  const double spread = world.settings().combat.damage_spread;
  if (spread == 0) return damage;
  const UnitTotals& totals = world.totals[world.id_of(unit)];
  return damage *
         (1 + spread * Random(world.seed, "damage", totals.key, totals.attacks).between(-1, 1));
}

// The dead keep their last position, so a projectile cast at one who has died still goes somewhere.
void release(World& world, const Unit& unit, const Role& role, Microticks at) {
  const UnitId id = world.id_of(unit);
  const Unit& target = world.units[unit.target];
  const double damage = roll_damage(world, unit, role);
  switch (role.attack) {
    case Attack::strike:
      if (target.alive()) add_hit(world, {id, damage, at, true}, unit.target);
      break;
    case Attack::heal:
      if (target.alive()) world.scratch.heals.push_back({id, unit.target, healing_by(world, unit)});
      break;
    case Attack::slam:
      explode(world, {id, damage, at, true}, unit.position, role.blast_radius);
      break;
    case Attack::shot: launch_projectile(world, unit, target, damage); break;
    case Attack::blast:
      launch_projectile(world, unit, target, damage * ground_under(world, unit).spell);
      break;
  }
}

// The exact moment of an attack: when its cooldown ended or its victim came into range, if either
// was within this tick. Rounded to ticks, a slow tick would make many a close race a dead heat.
Microticks moment_of_attack(const World& world, const Unit& unit, const Unit& victim) {
  const Microticks last_tick = world.now() - kMicro;
  Microticks moment = unit.ready_at;
  const Vec2 offset = victim.position - unit.position;
  const float gap = length(offset);
  const float closed = dot(unit.velocity - victim.velocity, offset) * world.rules->tick_seconds;
  if (const float inside = std::max(unit.stats.range - gap, 0.0F) * gap; inside < closed) {
    moment = std::max(moment, world.now() - static_cast<Microticks>(inside / closed * kMicro));
  }
  return moment > last_tick ? moment : world.now();
}

void try_attack(World& world, const Unit& unit) {
  const Role& role = world.role_of(unit);
  const UnitId victim = choose_victim(world, unit, role);
  if (victim == kNone) return;

  const UnitId id = world.id_of(unit);
  ++world.totals[id].attacks;
  world.emit({.type = EventType::attack,
              .unit = id,
              .target = victim,
              .position = unit.position,
              .name = name_of(role.attack)});
  const Duration cooldown =
      unit.enraged ? seconds(role.cooldown.seconds() * role.enrage.cooldown) : role.cooldown;
  const Microticks moment = moment_of_attack(world, unit, world.units[victim]);
  const Microticks release_at = moment + world.microticks(role.cast_time);
  const bool casts = release_at > moment;
  change_mind(world, unit, [&](Mind& mind) {
    mind.target = victim;
    mind.ready_at = moment + world.microticks(cooldown);
    if (!casts) return;
    mind.release_at = release_at;
    mind.state_before_cast = std::exchange(mind.state, State::cast);
    mind.intent = {};
  });
  if (role.heals()) promise_heal(world, unit, victim, release_at);
  if (!casts) return release(world, unit, role, moment);
  if (world.keeps_events) world.forces[id] = {};
}

// A slam needs no target. Any other cast is lost if its target has got out of range or of sight.
bool can_release(const World& world, const Unit& unit, const Role& role) {
  const Unit& target = world.units[unit.target];
  // A perk or a command may have turned a healer into an attacker, or back, during the cast.
  if ((target.team == unit.team) != role.heals()) return false;
  return role.attack == Attack::slam ||
         (is_within(unit, target, unit.stats.range) && has_line_of_sight(world, unit, target));
}

void finish_cast(World& world, const Unit& unit) {
  const Role& role = world.role_of(unit);
  if (can_release(world, unit, role)) release(world, unit, role, unit.release_at);
  change_mind(world, unit, [&](Mind& mind) {
    mind.state = mind.state_before_cast;
    mind.thinks_in = world.tick;
  });
}

[[gnu::noinline]] void act(World& world, const Unit& unit) {
  unit.state == State::cast ? finish_cast(world, unit) : try_attack(world, unit);
}

}  // namespace

void attack(World& world) {
  for_each_attacker(world, [&](const Unit& unit) { act(world, unit); });
}

void release_burst(World& world) {
  if (!std::exchange(world.squad.bursting, false)) return;
  const Burst& burst = world.settings().abilities.burst;
  const UnitId player = world.squad.player;
  explode(world, {player, burst.damage, world.now() - kMicro}, world.units[player].position,
          burst.radius);
}

}  // namespace skerry
