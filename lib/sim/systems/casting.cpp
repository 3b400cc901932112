#include "sim/systems/casting.hpp"

#include "core/random.hpp"
#include "sim/changes.hpp"
#include "sim/systems/aiming.hpp"
#include "sim/systems/delivery.hpp"
#include "sim/systems/effects.hpp"
#include "sim/systems/profiles.hpp"

namespace skerry {
namespace {

double healing_by(const World& world, const Unit& owner, const AbilityRow& ability) {
  return ability.heal == 0
             ? 0
             : ability.heal * ground_under(world, owner).healing * world.power_of(owner);
}

// So that other healers turn to other patients.
void promise_heal(World& world, UnitId patient, double amount, Microticks due_at) {
  UnitTotals& totals = world.totals[patient];
  if (totals.heal_due_at < world.now()) totals.heal_due = 0;
  totals.heal_due += amount;
  totals.heal_due_at = std::max(totals.heal_due_at, start_of(first_tick_from(due_at)));
}

double roll_attack(World& world, const Unit& owner, UnitId target) {
  const Profile& role = world.role_of(owner);
  const UnitTotals& totals = world.totals[world.id_of(owner)];
  const auto stream = [&](std::string_view purpose) {
    return Random(world.seed, purpose, totals.key, totals.by_attack.uses);
  };
  const double spread = world.settings().combat.damage_spread;
  const double roll = spread == 0 ? 1 : 1 + spread * stream("damage").between(-1, 1);
  if (role.crit_chance == 0 || stream("crit").unit() >= role.crit_chance) return roll;
  world.emit({.type = EventType::crit,
              .unit = world.id_of(owner),
              .target = target,
              .position = owner.position});
  return roll * role.crit_damage;
}

Payload load(World& world, const Unit& owner, const AbilityRow& ability, UnitId target) {
  Payload payload{world.id_of(owner),
                  ability.id,
                  ability.damage,
                  world.power_of(owner),
                  healing_by(world, owner, ability),
                  ability.radius,
                  ability.affected()};
  if (ability.id == kAttack && ability.target != Aim::ally) {
    payload.roll *= roll_attack(world, owner, target);
  }
  if (ability.projectile_speed && ability.radius > 0) {
    payload.roll *= ground_under(world, owner).spell;
  }
  return payload;
}

// One who has never moved faces its nearest opponent.
Vec2 facing_of(const World& world, const Unit& unit) {
  if (unit.duty == Duty::player) return world.squad.facing;
  const Vec2 to_opponent =
      unit.nearest == kNone ? Vec2{} : world.units[unit.nearest].position - unit.position;
  for (const Vec2 way : {unit.velocity, world.totals[world.id_of(unit)].facing, to_opponent}) {
    if (way != Vec2{}) return normalized(way);
  }
  return {1, 0};
}

[[gnu::noinline]] void prepare_jump(World& world, const Unit& owner, const AbilityRow& ability,
                                    UnitId target) {
  const UnitId id = world.id_of(owner);
  if (!owner.alive() || world.role_of(owner).blocks.has(Action::move)) return;
  Vec2 offset = facing_of(world, owner) * ability.distance;
  if (target != kNone && target != id) {
    const Unit& other = world.units[target];
    offset =
        step_from(world, owner, other.position, owner.radius + other.radius, -ability.distance);
  }
  world.scratch.shoves.push_back({id, offset});
  if (world.keeps_events) {
    world.flashes.push_back({Flash::Kind::jump, id, ability.id, id, owner.position});
  }
}

void pay_and_release(World& world, const Unit& owner, const AbilityRow& ability, UnitId target,
                     Microticks at) {
  if (ability.cost > 0) spend_mana(world, owner, ability.cost, world.now());
  release(world, owner, ability, target, at, false);
}

// An area round its owner needs no target. Any other cast is lost if its target has got out of
// range or of sight.
bool can_release(const World& world, const Unit& owner, const AbilityRow& ability) {
  if (!can_pay(world, owner, ability.cost, world.now())) return false;
  if (ability.target == Aim::self || owner.cast_target == kNone) return true;
  const Unit& target = world.units[owner.cast_target];
  if (!target.alive() && ability.id != kAttack && ability.radius == 0) return false;
  // A perk or a status may have turned a healer into an attacker, or back, during the cast.
  return (target.team == owner.team) == (ability.target == Aim::ally) &&
         is_within(owner, target, range_of(world, owner, ability)) &&
         has_line_of_sight(world, owner, target);
}

void follow_up(World& world, const Sequel& parent) {
  const Unit& owner = world.units[parent.owner];
  const AbilityRow ability = ability_of(world, owner, world.rules->abilities[parent.ability].then);
  const UnitId target = find_follow_up_aim(world, owner, ability, parent.target);
  if (target == kNone) return;
  AbilitySlot& slot = slot_for(world, parent.owner, ability.id);
  if ((ability.uses && slot.totals.uses >= *ability.uses) || !wins_roll(world, slot, ability)) {
    return;
  }
  ++slot.totals.uses;
  announce_use(world, owner, ability, target);
  release(world, owner, ability, target, world.now() - kMicro, parent.is_reaction);
}

}  // namespace

bool wins_roll(const World& world, AbilitySlot& slot, const AbilityRow& ability) {
  if (ability.chance == 1) return true;
  return Random(world.seed, "chance", world.totals[slot.unit].key, ability.entry->key, slot.rolls++)
             .unit() < ability.chance;
}

void note_use(World& world, AbilitySlot& slot, const AbilityRow& ability) {
  ++slot.totals.uses;
  restart_timer(slot.ready_at, world.now(), world.microticks(ability.cooldown));
}

void announce_use(World& world, const Unit& owner, const AbilityRow& ability, UnitId target) {
  world.emit({.type = EventType::ability,
              .unit = world.id_of(owner),
              .target = ability.target == Aim::self ? kNone : target,
              .position = owner.position,
              .name = ability.entry->name,
              .ability = ability.id});
}

// The dead keep their last position, so what is cast at one who has died still goes somewhere.
[[gnu::noinline]] void release(World& world, const Unit& owner, const AbilityRow& ability,
                               UnitId target, Microticks at, bool is_reaction) {
  const UnitId id = world.id_of(owner);
  Payload payload = load(world, owner, ability, target);
  payload.is_reaction = is_reaction;
  if (ability.target == Aim::self) target = id;
  if (ability.distance != 0) prepare_jump(world, owner, ability, target);
  if (!ability.entry->summon.empty()) world.scratch.summonings.push_back({id, ability.id, id});
  if (ability.entry->then != kNone) {
    world.scratch.follow_ups.push_back({id, ability.id, target, is_reaction});
  }
  if (target == kNone) return;

  const Unit& other = world.units[target];
  if (ability.projectile_speed && target != id) {
    return launch_projectile(world, ability, payload, other);
  }
  deliver(world, ability, {payload, at, ability.id == kAttack}, target, other.position);
  if (world.keeps_events && ability.id != kAttack && target != id && ability.distance == 0) {
    world.flashes.push_back({Flash::Kind::beam, id, ability.id, target, owner.position});
  }
}

void begin_use(World& world, const Unit& owner, const AbilityRow& ability, UnitId target,
               Microticks moment) {
  const Microticks release_at = moment + world.microticks(ability.cast_time);
  if (ability.heal > 0 && target != kNone && !ability.is_lasting()) {
    promise_heal(world, target, healing_by(world, owner, ability), release_at);
  }
  // Abilities are used before anyone moves, and so come before any blow of the same tick.
  if (release_at == moment) {
    return pay_and_release(world, owner, ability, target,
                           ability.id == kAttack ? moment : moment - kMicro);
  }
  change_mind(world, owner, [&](Mind& mind) {
    if (mind.state != State::cast) mind.state_before_cast = std::exchange(mind.state, State::cast);
    mind.casting = ability.id;
    mind.cast_target = target;
    mind.release_at = release_at;
    mind.intent = {};
  });
  if (world.keeps_events) world.forces[world.id_of(owner)] = {};
}

void announce_lost_cast(World& world, const Unit& owner) {
  world.emit({.type = EventType::interrupt,
              .unit = world.id_of(owner),
              .position = owner.position,
              .name = world.rules->abilities[owner.casting].name});
}

void finish_cast(World& world, const Unit& owner) {
  const AbilityRow ability = ability_of(world, owner, owner.casting);
  if (can_release(world, owner, ability)) {
    pay_and_release(world, owner, ability, owner.cast_target, owner.release_at);
  } else if (ability.id != kAttack) {
    announce_lost_cast(world, owner);
  }
  change_mind(world, owner, [&](Mind& mind) {
    mind.state = mind.state_before_cast;
    mind.thinks_in = world.tick;
  });
}

// A `then` starts from where its parent's jump has ended.
[[gnu::noinline]] void finish_releases(World& world) {
  std::vector<Sequel>& waiting = world.scratch.follow_ups;
  carry_out_shoves(world, true);
  for (std::size_t done = 0; done < waiting.size();) {
    for (const std::size_t wave = waiting.size(); done < wave; ++done) {
      follow_up(world, Sequel(waiting[done]));
    }
    carry_out_shoves(world, true);
  }
  waiting.clear();
}

}  // namespace skerry
