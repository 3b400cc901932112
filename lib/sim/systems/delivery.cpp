#include "sim/systems/delivery.hpp"

#include "core/random.hpp"
#include "sim/systems/aiming.hpp"
#include "sim/systems/effects.hpp"
#include "sim/systems/profiles.hpp"

namespace skerry {
namespace {

double bonus_against(const World& world, const Unit& attacker, const Unit& victim) {
  const std::vector<RoleColumn>& columns = world.rules->columns;
  double bonus = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const double amount = column_of(world, attacker, i);
    if (columns[i].part == RolePart::bonus && amount != 0 &&
        has_label(world, victim, columns[i].key)) {
      bonus += amount;
    }
  }
  return bonus;
}

bool dodges(World& world, const Unit& victim, const Payload& payload) {
  const float chance = world.role_of(victim).dodge;
  if (chance == 0 || payload.ability != kAttack || payload.radius > 0) return false;
  UnitTotals& totals = world.totals[world.id_of(victim)];
  if (Random(world.seed, "dodge", totals.key, totals.dodge_rolls++).unit() >= chance) return false;
  world.emit({.type = EventType::miss,
              .unit = payload.owner,
              .target = world.id_of(victim),
              .position = victim.position});
  return true;
}

void affect(World& world, const AbilityRow& ability, const Impact& impact, const Unit& unit,
            Point2 origin) {
  const Payload& payload = impact.payload;
  const UnitId id = world.id_of(unit);
  const bool is_opponent = unit.team != world.units[payload.owner].team;
  const bool deals_damage = payload.damage > 0 || (is_opponent && ability.id == kAttack);
  Hit hit{payload.owner, id, 0, ability.id, 0, impact.at, true, payload.is_reaction};
  if (payload.heal > 0) {
    Hit heal = hit;
    heal.amount = payload.heal;
    add_heal(world, heal);
  }
  if (deals_damage || is_opponent) {
    hit.is_blow = impact.is_blow;
    hit.is_direct = !dodges(world, unit, payload);
    hit.is_harmless = !deals_damage || !hit.is_direct;
    if (!hit.is_harmless) hit.amount = damage_to(world, unit, ability, payload);
    add_hit(world, hit);
  }
  if (lands_effects(ability)) {
    world.scratch.landings.push_back({payload.owner, ability.id, id, origin});
  }
}

// Hundreds of blasts on a heap of thousands would be millions of hits, nearly all of them overkill.
bool is_past_saving(const World& world, const Unit& unit) {
  constexpr double kLives = 10;
  if (!has_heap(world)) return false;
  const UnitId id = world.id_of(unit);
  return world.totals[id].incoming > kLives * (world.totals[id].full_hp + shield_of(world, id));
}

[[gnu::noinline]] void follow_chain(World& world, const AbilityRow& ability, Impact impact,
                                    UnitId first) {
  const Unit& owner = world.units[impact.payload.owner];
  AbilityStats reach = ability;
  reach.radius = ability.chain_range.value_or(range_of(world, owner, ability));
  std::vector<UnitId>& reached = world.scratch.ranked;
  reached.assign(1, first);
  while (std::ssize(reached) <= ability.chain) {
    const Point2 from = world.units[reached.back()].position;
    Best next;
    for_each_in_area(world, owner, reach, from, [&](const Unit& unit) {
      const UnitId id = world.id_of(unit);
      const float squared = distance_squared(from, unit.position);
      if (next.would_take(0, squared, id) && std::ranges::count(reached, id) == 0 &&
          !is_hidden(world, unit) && is_of_use(world, ability, owner, unit)) {
        next.consider(0, squared, id);
      }
    });
    if (next.id == kNone) return;
    reached.push_back(next.id);
    // A long chain that grows at each jump must stay finite.
    impact.payload.roll = std::min(impact.payload.roll * ability.chain_falloff, kMaxHitPoints);
    impact.payload.heal = std::min(impact.payload.heal * ability.chain_falloff, kMaxHitPoints);
    affect(world, ability, impact, world.units[next.id], owner.position);
    if (world.keeps_events) {
      world.flashes.push_back({Flash::Kind::beam, impact.payload.owner, ability.id, next.id, from});
    }
  }
}

}  // namespace

double damage_to(const World& world, const Unit& victim, const AbilityRow& ability,
                 const Payload& payload) {
  const Unit& owner = world.units[payload.owner];
  const bool is_attack = ability.id == kAttack;
  const double damage =
      (payload.damage + (is_attack ? bonus_against(world, owner, victim) : 0)) * payload.roll;
  if (damage <= 0) return 0;
  const DamageTypeId type =
      is_attack ? world.role_of(owner).damage_type : ability.entry->damage_type;
  const std::uint32_t column = world.rules->damage_types[type].armor_column;
  const double typed = column == kNone ? kPlainArmor : column_of(world, victim, column);
  const double armor = typed == kPlainArmor ? world.role_of(victim).armor : typed;
  const CombatSettings& combat = world.settings().combat;
  return damage_felt(world, victim, type,
                     std::max({damage - armor, damage * combat.least_share, combat.least_damage}));
}

double damage_felt(const World& world, const Unit& victim, DamageTypeId type, double damage) {
  const std::uint32_t column = world.rules->damage_types[type].resist_column;
  const double resisted = column == kNone ? 0 : column_of(world, victim, column);
  return damage * (1 - resisted) * world.role_of(victim).vulnerability;
}

AbilityRow ability_in(const World& world, const Payload& payload) {
  AbilityRow ability = ability_of(world, world.units[payload.owner], payload.ability);
  ability.radius = payload.radius;
  ability.affects = payload.affects;
  return ability;
}

[[gnu::noinline]] void deliver(World& world, const AbilityRow& ability, const Impact& impact,
                               UnitId target, Point2 center) {
  const Unit& owner = world.units[impact.payload.owner];
  if (ability.is_lasting()) {
    const Microticks start = world.end_of_tick();
    const Microticks first_beat = world.after(start, ability.every);
    world.areas.push_back({impact.payload, center, first_beat, first_beat - start,
                           world.after(start, ability.lasts), hurts(world, ability)});
  } else if (ability.radius > 0) {
    for_each_in_area(world, owner, ability, center, [&](const Unit& unit) {
      if (!is_past_saving(world, unit)) affect(world, ability, impact, unit, owner.position);
    });
    if (world.keeps_events) {
      world.flashes.push_back(
          {Flash::Kind::area, impact.payload.owner, ability.id, kNone, center, ability.radius});
    }
  } else if (target != kNone && world.units[target].alive()) {
    const Unit& unit = world.units[target];
    if (takes_in(ability, owner, unit)) affect(world, ability, impact, unit, owner.position);
    if (ability.chain > 0) follow_chain(world, ability, impact, target);
  }
}

// Its owner may be anywhere by now, so it pushes from its own centre.
void sweep_ground(World& world, const GroundArea& area) {
  const AbilityRow ability = ability_in(world, area.payload);
  for_each_in_area(world, world.units[area.payload.owner], ability, area.center,
                   [&](const Unit& unit) {
                     affect(world, ability, {area.payload, world.now()}, unit, area.center);
                   });
}

}  // namespace skerry
