// The tick's damage and healing take effect together, so two units can kill each other.
#include "sim/systems/resolve.hpp"

#include "sim/systems/delivery.hpp"
#include "sim/systems/effects.hpp"
#include "sim/systems/profiles.hpp"
#include "sim/systems/reactions.hpp"
#include "sim/systems/statuses.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// Ten hits of 0.1 must finish a unit with 1 hit point, though they add up to a hair less.
constexpr double kRoundingShare = 1e-12;

void sort_by_attacker(std::vector<Hit>& hits) {
  std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(hit.from, hit.order); });
}

bool falls_before(const World& world, UnitId id, Microticks moment) {
  double hp = world.units[id].hp + shield_of(world, id);
  for (const Hit& heal : world.scratch.heals) {
    hp += heal.to == id ? heal.amount * world.role_of(world.units[id]).healing_taken : 0;
  }
  for (const Hit& hit : world.scratch.hits_on_doomed) {
    hp -= hit.to == id && hit.at < moment ? hit.amount : 0;
  }
  return hp <= 0;
}

// One who was killed earlier in the tick does not get its own blow in.
void drop_late_blows(World& world) {
  std::vector<Hit>& hits = world.scratch.hits;
  std::vector<UnitId>& doomed = world.scratch.ranked;
  doomed.clear();
  for (const Hit& hit : hits) {
    if (hit.is_blow && world.totals[hit.from].incoming >= world.units[hit.from].hp) {
      doomed.push_back(hit.from);
    }
  }
  for (const Hit& hit : hits) world.totals[hit.to].incoming = 0;  // Shields have yet to act.
  if (doomed.empty()) return;

  sort_and_thin(doomed);
  const auto is_doomed = [&](UnitId id) { return std::ranges::binary_search(doomed, id); };
  world.scratch.hits_on_doomed.clear();
  std::ranges::copy_if(hits, std::back_inserter(world.scratch.hits_on_doomed), is_doomed, &Hit::to);
  std::erase_if(hits, [&](const Hit& hit) {
    return hit.is_blow && is_doomed(hit.from) && falls_before(world, hit.from, hit.at);
  });
}

// An event names the ability that caused it, unless that is the attack.
void announce_amount(World& world, EventType type, const Hit& hit, double amount) {
  if (!world.keeps_events) return;
  const std::string_view name =
      hit.ability == kAttack ? std::string_view() : world.rules->abilities[hit.ability].name;
  world.emit({type, hit.from, hit.to, amount, world.units[hit.to].position, name, hit.ability});
}

// The shield that ends soonest is spent first.
[[gnu::noinline]] void absorb(World& world, Hit& hit) {
  while (hit.amount > 0) {
    Shield* first = nullptr;
    for (Shield& shield : world.shields.of(hit.to)) {
      if (shield.amount > 0 && (first == nullptr || shield.until < first->until)) first = &shield;
    }
    if (first == nullptr) return;
    const double absorbed = std::min(hit.amount, first->amount);
    first->amount -= absorbed;
    hit.amount -= absorbed;
    totals_for(world, first->source, first->ability).absorption += absorbed;
    announce_amount(world, EventType::absorb, {first->source, hit.to, 0, first->ability}, absorbed);
  }
}

void absorb_and_add_up(World& world) {
  for (Hit& hit : world.scratch.hits) {
    if (world.shields.has_any(hit.to)) absorb(world, hit);
    world.totals[hit.to].incoming += hit.amount;
  }
}

// Healing may go past full health by as much as this tick's damage will take off again.
void apply_heal(World& world, const Hit& heal) {
  const Unit& patient = world.units[heal.to];
  UnitTotals& totals = world.totals[heal.to];
  const double room = std::max(totals.full_hp + totals.incoming - patient.hp, 0.0);
  const double offered = heal.amount * world.role_of(patient).healing_taken;
  const double restored = std::min(offered, room);
  if (heal.is_direct) world.totals[heal.from].overhealing += offered - restored;
  set_hp(world, patient, patient.hp + restored);
  totals.healing_received += restored;
  world.totals[heal.from].healing += restored;
  totals_for(world, heal.from, heal.ability).healing += restored;
  if (restored > 0) {
    world.last_hp_change = world.tick;
    review_auras(world, heal.to);
  }
  announce_amount(world, EventType::heal, heal, restored);
}

// The victim answers at once; and so do those with it, unless they were fighting already.
void provoke(World& world, const Unit& victim, UnitId attacker) {
  if (!world.is_alert(victim)) {
    if (victim.group != kNone) {
      rouse_members(world, world.groups[victim.group]);
    } else {
      for (const UnitId id : world.squad.members) think_soon(world, world.units[id]);
    }
  }
  renew_alert(world, victim);
  world.alert_of(victim).provoker = attacker;
  if (!victim.alive()) return;
  change_mind(world, victim, [&](Mind& mind) {
    mind.attacker = attacker;
    if (mind.gave_up_on == attacker) mind.gave_up_on = kNone;
    mind.thinks_in = world.tick;
  });
}

// It leaves in the hit what was really lost.
void apply_hit(World& world, Hit& hit) {
  const Unit& victim = world.units[hit.to];
  UnitTotals& totals = world.totals[hit.to];
  const bool lethal = hit.amount > 0 && victim.hp - hit.amount <= totals.full_hp * kRoundingShare;
  const bool kills = lethal && victim.alive();
  const double lost = lethal ? victim.hp : hit.amount;
  set_hp(world, victim, victim.hp - lost);
  totals.incoming = 0;
  totals.damage_taken += lost;
  world.totals[hit.from].damage_dealt += lost;
  world.totals[hit.from].overkill += std::max(hit.amount - lost, 0.0);
  totals_for(world, hit.from, hit.ability).damage += lost;
  hit.amount = lost;
  if (lost > 0) {
    world.last_hp_change = world.tick;
    totals.hurt_at = world.end_of_tick();
    review_auras(world, hit.to);
  }
  if (victim.team != world.units[hit.from].team) provoke(world, victim, hit.from);
  if (!hit.is_harmless) announce_amount(world, EventType::hit, hit, lost);
  if (kills) note_death(world, victim, hit.from);
}

// Rounding may have left the patient a hair over its full health.
void finish_heal(World& world, const Hit& heal) {
  const Unit& patient = world.units[heal.to];
  UnitTotals& totals = world.totals[heal.to];
  if (heal.is_direct) totals.heal_due = std::max(totals.heal_due - heal.amount, 0.0);
  if (patient.hp > totals.full_hp) set_hp(world, patient, totals.full_hp);
}

// It comes after all the hits, so it cannot save the one who steals.
void steal_life(World& world, const Hit& hit) {
  const Unit& thief = world.units[hit.from];
  const double share = world.role_of(thief).lifesteal;
  if (share == 0 || hit.ability != kAttack || hit.amount == 0 || !thief.alive()) return;
  const Hit heal{hit.from, hit.from, share * hit.amount};
  apply_heal(world, heal);
  finish_heal(world, heal);
}

[[gnu::noinline]] void answer_hits(World& world) {
  for (const Hit& hit : world.scratch.hits) {
    if (!hit.is_direct || hit.is_reaction ||
        world.units[hit.from].team == world.units[hit.to].team) {
      continue;
    }
    if (hit.ability == kAttack && world.triggers_held.has(AbilityTrigger::hit)) {
      set_off(world, hit.from, AbilityTrigger::hit, hit.to);
    }
    if (world.triggers_held.has(AbilityTrigger::hurt)) {
      set_off(world, hit.to, AbilityTrigger::hurt, hit.from);
    }
  }
  for (const Hit& hit : world.scratch.hits) {
    if (hit.amount == 0 || !world.units[hit.to].alive()) continue;
    for (ActiveStatus& active : world.statuses.of(hit.to)) {
      if (world.rules->statuses[active.status].status.breaks_on_damage) end_applied(world, active);
    }
  }
}

[[gnu::noinline]] void apply_all(World& world) {
  std::vector<Hit>& hits = world.scratch.hits;
  std::vector<Hit>& heals = world.scratch.heals;
  const bool has_effects = !world.scratch.landings.empty();
  if (has_effects) land_effects(world, EffectStage::before_hits);
  drop_late_blows(world);
  sort_by_attacker(hits);
  sort_by_attacker(heals);
  absorb_and_add_up(world);
  for (const Hit& heal : heals) apply_heal(world, heal);
  for (Hit& hit : hits) apply_hit(world, hit);
  for (const Hit& heal : heals) finish_heal(world, heal);
  for (const Hit& hit : hits) steal_life(world, hit);
  if (world.has_abilities) answer_hits(world);
  if (has_effects) land_effects(world, EffectStage::after_hits);
  hits.clear();
  heals.clear();
  world.scratch.landings.clear();
}

}  // namespace

void note_death(World& world, const Unit& unit, UnitId killer) {
  const UnitId id = world.id_of(unit);
  world.totals[id].died_in = world.tick;
  world.totals[id].killed_by = killer;
  if (killer != kNone) ++world.totals[killer].kills;
  world.scratch.fallen.push_back(id);
  world.emit({.type = EventType::death,
              .unit = id,
              .target = killer,
              .position = unit.position,
              .name = world.role_name(id)});
  for_each_watcher(world, id, [&](const Unit& watcher) { think_soon(world, watcher); });
}

void resolve(World& world) {
  const Scratch& scratch = world.scratch;
  if (!scratch.hits.empty() || !scratch.heals.empty() || !scratch.landings.empty()) {
    apply_all(world);
  }
}

}  // namespace skerry
