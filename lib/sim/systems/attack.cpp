// Whoever is ready and has a target in range attacks it, or starts to cast. Casts of any
// kind are released here.
#include "sim/systems/casting.hpp"
#include "sim/systems/orders.hpp"
#include "sim/systems/systems.hpp"
#include "sim/systems/targeting.hpp"

namespace skerry {
namespace {

// The one that it is going for, if that is in range; else the best of those who are.
UnitId choose_victim(World& world, const Unit& unit, const Profile& role) {
  if (role.supports()) return pick_patient(world, unit, unit.stats.range);
  const auto reaches = [&](UnitId id) {
    return id != kNone && can_reach(world, unit, world.units[id]);
  };
  const auto can_hit = [&](UnitId id) {
    return reaches(id) && !is_too_near(world, unit, world.units[id]);
  };
  if (const UnitId taunter = taunter_of(world, unit); taunter != kNone) {
    return can_hit(taunter) ? taunter : kNone;
  }
  if (!can_hit(unit.target)) return reaches(unit.nearest) ? pick_victim(world, unit) : kNone;
  // `clump` is costly and matters only now, so no thought works it out.
  const bool looks_again =
      role.targeting == Targeting::clump && unit.target != ordered_target(world, unit);
  const UnitId best = looks_again ? pick_victim(world, unit) : kNone;
  return best != kNone ? best : unit.target;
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
  const Profile& role = world.role_of(unit);
  if (role.blocks.has(Action::attack)) return;
  const UnitId victim = choose_victim(world, unit, role);
  if (victim == kNone) return;

  const UnitId id = world.id_of(unit);
  ++world.totals[id].by_attack.uses;
  world.emit({.type = EventType::attack,
              .unit = id,
              .target = victim,
              .position = unit.position,
              .name = name_of(role.attack)});
  const AbilityRow attack = ability_of(world, unit, kAttack);
  const Microticks moment = moment_of_attack(world, unit, world.units[victim]);
  change_mind(world, unit, [&](Mind& mind) {
    mind.target = victim;
    mind.ready_at = moment + world.microticks(attack.cooldown);
  });
  begin_use(world, unit, attack, victim, moment);
}

[[gnu::noinline]] void act(World& world, const Unit& unit) {
  unit.state == State::cast ? finish_cast(world, unit) : try_attack(world, unit);
}

}  // namespace

void attack(World& world) {
  for_each_attacker(world, [&](const Unit& unit) { act(world, unit); });
  if (!world.scratch.shoves.empty() || !world.scratch.follow_ups.empty()) finish_releases(world);
}

}  // namespace skerry
