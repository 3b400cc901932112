// Abilities with `trigger: always`. Each time, a unit's grants from auras are counted afresh.
#include "sim/systems/aiming.hpp"
#include "sim/systems/statuses.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

bool is_aura(const AbilitySlot& slot) { return slot.trigger == AbilityTrigger::always; }

bool shines(const World& world, const AbilitySlot& slot, const AbilityRow& aura) {
  const Unit& owner = world.units[slot.unit];
  return slot.is_held && owner.alive() && failed_condition(world, owner, aura).empty();
}

void shine_on(World& world, const Unit& bearer, GrantKind kind, const Unit& owner,
              const AbilityRow& aura) {
  if (!meets_target_conditions(world, bearer, aura)) return;
  for (const StatusId status : aura.entry->apply) {
    grant_status(world, bearer, status, kind, owner, aura);
  }
}

[[gnu::noinline]] void count_area_auras(World& world) {
  constexpr Duration kPeriod{kMicro / 10};
  const Microticks period = world.microticks(kPeriod);
  world.auras_due = first_tick_from((world.now() / period + 1) * period);

  for (ActiveStatus& active : world.statuses.rows) active.grant(GrantKind::area_aura).stacks = 0;
  bool has_searched = false;
  for (AbilitySlot& slot : world.slots.rows) {
    if (!is_aura(slot) || !slot.is_on) continue;
    const Unit& owner = world.units[slot.unit];
    const AbilityRow aura = ability_of(world, owner, slot.ability);
    if (aura.radius == 0) continue;
    if (!std::exchange(has_searched, true)) prepare_searches(world);
    for_each_in_area(world, owner, aura, owner.position, [&](const Unit& bearer) {
      shine_on(world, bearer, GrantKind::area_aura, owner, aura);
    });
  }
  for (ActiveStatus& active : world.statuses.rows) restack(world, active, world.now());
  settle_statuses(world, world.now());
}

}  // namespace

void hasten_auras(World& world) {
  if (!is_large_battle(world)) world.auras_due = std::min(world.auras_due, world.tick);
}

void switch_auras(World& world, const Unit& owner, Microticks from) {
  const UnitId id = world.id_of(owner);
  for (ActiveStatus& active : world.statuses.of(id)) active.grant(GrantKind::own_aura).stacks = 0;
  for (AbilitySlot& slot : world.slots.of(id)) {
    if (!is_aura(slot)) continue;
    const AbilityRow aura = ability_of(world, owner, slot.ability);
    const bool was_on = std::exchange(slot.is_on, shines(world, slot, aura));
    if (slot.is_on && !was_on) ++slot.totals.uses;
    if (aura.radius > 0 && slot.is_on != was_on) hasten_auras(world);
    if (aura.radius == 0 && slot.is_on) shine_on(world, owner, GrantKind::own_aura, owner, aura);
  }
  for (ActiveStatus& active : world.statuses.of(id)) restack(world, active, from);
}

void spread_auras(World& world) {
  if (world.triggers_held.has(AbilityTrigger::always) && world.tick >= world.auras_due) {
    count_area_auras(world);
  }
}

}  // namespace skerry
