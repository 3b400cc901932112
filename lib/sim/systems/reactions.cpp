#include "sim/systems/reactions.hpp"

#include "sim/systems/aiming.hpp"
#include "sim/systems/casting.hpp"
#include "sim/systems/profiles.hpp"

namespace skerry {
namespace {

UnitId aim_after_event(const World& world, const Unit& owner, const AbilityRow& ability,
                       UnitId other) {
  const Waste waste = ability.conditions.targets ? Waste::avoided : Waste::allowed;
  if (ability.target == Aim::ally) return find_aim(world, owner, ability, Waste::avoided);
  if (ability.target == Aim::self || other == kNone) return find_aim(world, owner, ability, waste);
  const Unit& party = world.units[other];
  if (party.team == owner.team || !meets_target_conditions(world, party, ability)) return kNone;
  if (party.alive()) {
    return waste == Waste::allowed || suits(world, owner, ability, party, waste) ? other : kNone;
  }
  // On the dead, only what reaches others is of use.
  const AbilityEntry& entry = *ability.entry;
  const bool reaches_others =
      ability.radius > 0 || ability.distance != 0 || !entry.summon.empty() || entry.then != kNone;
  return reaches_others ? other : kNone;
}

// Returns the target, or none if nothing comes of it.
UnitId react(World& world, AbilitySlot& slot, const AbilityRow& ability, UnitId other) {
  const Unit& owner = world.units[slot.unit];
  if (hindrance_to(world, slot, ability, world.now()) != Hindrance::none) return kNone;
  const UnitId target = aim_after_event(world, owner, ability, other);
  if (target == kNone || !wins_roll(world, slot, ability)) return kNone;
  note_use(world, slot, ability);
  claim_target(world, ability, target);
  if (ability.cost > 0) spend_mana(world, owner, ability.cost, world.now());
  return target;
}

void queue_reaction(World& world, AbilitySlot& slot, const AbilityRow& ability, UnitId other) {
  if (const UnitId target = react(world, slot, ability, other); target != kNone) {
    world.reactions.push_back({slot.unit, slot.ability, target});
  }
}

}  // namespace

[[gnu::noinline]] void set_off(World& world, UnitId id, AbilityTrigger trigger, UnitId other) {
  for (AbilitySlot& slot : world.slots.of(id)) {
    if (!slot.is_held || slot.trigger != trigger) continue;
    queue_reaction(world, slot, ability_of(world, world.units[id], slot.ability), other);
  }
}

void set_off_by_death(World& world, const Unit& fallen) {
  const UnitId id = world.id_of(fallen);
  const UnitId killer = world.totals[id].killed_by;
  set_off(world, id, AbilityTrigger::death, killer);
  if (killer == kNone) return;
  if (world.units[killer].team != fallen.team) set_off(world, killer, AbilityTrigger::kill, id);
  if (!world.triggers_held.has(AbilityTrigger::ally_death)) return;
  for (AbilitySlot& slot : world.slots.rows) {
    if (!slot.is_held || slot.trigger != AbilityTrigger::ally_death) continue;
    const Unit& owner = world.units[slot.unit];
    if (!owner.alive() || owner.team != fallen.team) continue;
    const AbilityRow ability = ability_of(world, owner, slot.ability);
    const float reach = ability.range ? range_of(world, owner, ability) : owner.stats.vision;
    if (is_within(owner, fallen, reach)) queue_reaction(world, slot, ability, killer);
  }
}

void hasten_last_summons(World& world) {
  for (Reaction& reaction : world.reactions) {
    const Unit& owner = world.units[reaction.unit];
    if (owner.alive() || reaction.target == kNone ||
        world.rules->abilities[reaction.ability].summon.empty()) {
      continue;
    }
    bool is_last = true;
    if (owner.group != kNone) {
      for_each_living(world, world.groups[owner.group], [&](UnitId /*id*/) { is_last = false; });
    }
    reaction.has_summoned = is_last;
    if (is_last) {
      world.scratch.summonings.push_back({reaction.unit, reaction.ability, reaction.unit});
    }
  }
}

void release_reactions(World& world) {
  for (const Reaction& reaction : world.reactions) {
    const Unit& owner = world.units[reaction.unit];
    const AbilityRow ability = ability_of(world, owner, reaction.ability);
    UnitId target = reaction.target;
    if (target == kNone && owner.alive()) {
      target = react(world, slot_for(world, reaction.unit, ability.id), ability, kNone);
    }
    if (target == kNone) continue;
    announce_use(world, owner, ability, target);
    release(world, owner, ability, target, world.now() - kMicro, true);
    if (reaction.has_summoned) world.scratch.summonings.pop_back();
  }
  world.reactions.clear();
}

}  // namespace skerry
