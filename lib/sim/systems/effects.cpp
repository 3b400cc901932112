#include "sim/systems/effects.hpp"

#include "sim/ability_queries.hpp"
#include "sim/changes.hpp"
#include "sim/systems/statuses.hpp"
#include "sim/systems/targeting.hpp"

namespace skerry {
namespace {

// An ability on one unit.
struct Touch {
  const AbilityRow& ability;
  const Unit& owner;
  const Unit& unit;
};

struct EffectKind {
  EffectStage stage;
  bool (*is_in)(const AbilityRow&);
  bool (*is_of_use)(const World&, const Touch&);
  void (*land)(World&, const Touch&, const Landing&);
};

bool always_of_use(const World& /*world*/, const Touch& /*touch*/) { return true; }

// It counts from this tick, so that one who shields as a blow falls is in time.
void give_shield(World& world, const Touch& touch, const Landing& landing) {
  const Microticks until = world.after(world.now(), touch.ability.duration);
  const double amount = touch.ability.absorb * world.power_of(touch.owner);
  Shield& shield = world.shields.find_or_add(landing.unit, [&](const Shield& one) {
    return one.amount == 0 ||
           (one.source == landing.owner && one.ability == landing.ability && one.until == until);
  });
  shield = {landing.unit,           shield.next, landing.owner, landing.ability,
            shield.amount + amount, until};
  world.emit({EventType::shield, landing.owner, landing.unit, amount, touch.unit.position,
              touch.ability.entry->name, landing.ability});
}

bool dispels(const World& world, const Touch& touch, const ActiveStatus& active) {
  return active.grant(GrantKind::applied).stacks > 0 &&
         shares_label(touch.ability.entry->dispel, world.rules->statuses[active.status].labels);
}

bool can_dispel(const World& world, const Touch& touch) {
  bool can = false;
  for (const ActiveStatus& active : world.statuses.of(world.id_of(touch.unit))) {
    can |= dispels(world, touch, active);
  }
  return can;
}

void dispel(World& world, const Touch& touch, const Landing& landing) {
  for (ActiveStatus& active : world.statuses.of(landing.unit)) {
    if (dispels(world, touch, active)) end_applied(world, active);
  }
}

bool would_take_hold(const World& world, const Touch& touch) {
  return std::ranges::any_of(touch.ability.entry->apply, [&](StatusId status) {
    const StatusEntry& entry = world.rules->statuses[status];
    const bool can_be_renewed = entry.status.duration || entry.status.taunts;
    return !is_immune(world, touch.unit, status, touch.owner) &&
           (touch.unit.health < 1 || !entry.only_heals()) &&
           (can_be_renewed || !has_all_stacks(world, world.id_of(touch.unit), status));
  });
}

void apply_statuses(World& world, const Touch& touch, const Landing& /*landing*/) {
  for (const StatusId status : touch.ability.entry->apply) {
    ActiveStatus* active =
        grant_status(world, touch.unit, status, GrantKind::applied, touch.owner, touch.ability);
    if (active == nullptr) continue;
    const StatusEntry& entry = world.rules->statuses[status];
    active->until = world.after(world.end_of_tick(), entry.status.duration);
    if (!restack(world, *active, world.end_of_tick())) announce_status(world, *active);
    // Which status is the latest decides between plain values, and the order of abilities.
    bool overtakes = false;
    for_each_status(world, active->unit, [&](const ActiveStatus& other, const StatusEntry& its) {
      overtakes |= other.serial > active->serial && its.needs_refit();
    });
    active->serial = world.statuses_given++;
    if (overtakes && entry.needs_refit()) world.scratch.refits.push_back(active->unit);
  }
}

bool can_push(const World& /*world*/, const Touch& touch) {
  const float contact = touch.owner.radius + touch.unit.radius;
  return touch.ability.push > 0 ? &touch.unit != &touch.owner
                                : !is_within(touch.owner, touch.unit, 1.5F * contact);
}

void push_away(World& world, const Touch& touch, const Landing& landing) {
  if (&touch.unit == &touch.owner) return;
  const float contact = touch.unit.radius + (touch.ability.is_lasting() ? 0 : touch.owner.radius);
  world.scratch.shoves.push_back(
      {landing.unit, step_from(world, touch.unit, landing.origin, contact, touch.ability.push)});
  if (world.keeps_events) {
    world.flashes.push_back(
        {Flash::Kind::jump, landing.owner, landing.ability, landing.unit, touch.unit.position});
  }
}

// They land in this order, so a cleanse does not take off the status that comes with it.
constexpr std::array kEffectKinds{
    EffectKind{EffectStage::before_hits, [](const AbilityRow& a) { return a.absorb > 0; },
               always_of_use, give_shield},
    EffectKind{EffectStage::after_hits,
               [](const AbilityRow& a) { return !a.entry->dispel.empty(); }, can_dispel, dispel},
    EffectKind{EffectStage::after_hits, [](const AbilityRow& a) { return !a.entry->apply.empty(); },
               would_take_hold, apply_statuses},
    EffectKind{EffectStage::after_hits, [](const AbilityRow& a) { return a.push != 0; }, can_push,
               push_away},
};

}  // namespace

bool lands_effects(const AbilityRow& ability) {
  return std::ranges::any_of(kEffectKinds,
                             [&](const EffectKind& kind) { return kind.is_in(ability); });
}

bool hurts(const World& world, const AbilityRow& ability) {
  return ability.damage > 0 || std::ranges::any_of(ability.entry->apply, [&](StatusId status) {
           return world.rules->statuses[status].status.damage > 0;
         });
}

bool is_of_use(const World& world, const AbilityRow& ability, const Unit& owner, const Unit& unit) {
  if (ability.damage > 0 || (ability.heal > 0 && health_once_tended(world, unit) < 1)) return true;
  return std::ranges::any_of(kEffectKinds, [&](const EffectKind& kind) {
    return kind.is_in(ability) && kind.is_of_use(world, {ability, owner, unit});
  });
}

[[gnu::noinline]] void land_effects(World& world, EffectStage stage) {
  for (const EffectKind& kind : kEffectKinds) {
    if (kind.stage != stage) continue;
    for (const Landing& landing : world.scratch.landings) {
      const Unit& owner = world.units[landing.owner];
      const Unit& unit = world.units[landing.unit];
      const AbilityRow ability = ability_of(world, owner, landing.ability);
      if (unit.alive() && kind.is_in(ability)) kind.land(world, {ability, owner, unit}, landing);
    }
  }
  carry_out_shoves(world, false);
}

void carry_out_shoves(World& world, bool are_jumps) {
  std::vector<Shove>& shoves = world.scratch.shoves;
  for (std::uint32_t i = 0; i < shoves.size(); ++i) shoves[i].order = i;
  std::ranges::sort(shoves, {},
                    [](const Shove& shove) { return std::pair(shove.unit, shove.order); });
  teleport_all(world, shoves, are_jumps);
  for (const Shove& shove : shoves) think_soon(world, world.units[shove.unit]);
  shoves.clear();
}

Vec2 step_from(const World& world, const Unit& unit, Point2 origin, float contact, float distance) {
  const Vec2 offset = unit.position - origin;
  const float gap = length(offset);
  if (gap == 0) return {world.handedness * std::max(distance, 0.0F), 0};
  return offset * (std::max(distance, std::min(contact - gap, 0.0F)) / gap);
}

}  // namespace skerry
