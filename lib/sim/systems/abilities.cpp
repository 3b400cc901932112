// The player's ability is pressed, reactions are released, and each unit uses the first of its
// `ready` abilities that it can.
#include "sim/systems/aiming.hpp"
#include "sim/systems/casting.hpp"
#include "sim/systems/effects.hpp"
#include "sim/systems/profiles.hpp"
#include "sim/systems/reactions.hpp"
#include "sim/systems/statuses.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// A failed roll costs the cooldown, or it would only be rolled again in the next tick.
bool try_use(World& world, AbilitySlot& slot, const AbilityRow& ability, UnitId target) {
  if (!wins_roll(world, slot, ability)) {
    restart_timer(slot.ready_at, world.now(), world.microticks(ability.cooldown));
    return false;
  }
  const Unit& owner = world.units[slot.unit];
  note_use(world, slot, ability);
  announce_use(world, owner, ability, target);
  claim_target(world, ability, target);
  begin_use(world, owner, ability, target, world.now());
  return true;
}

Tick when_affordable(const World& world, const Unit& owner, double cost) {
  const Profile& role = world.role_of(owner);
  if (role.mana_regen == 0 || cost > role.mana) return kNeverTick;
  const double wait = (cost - mana_of(world, owner, world.now())) / role.mana_regen;
  const auto ticks = static_cast<Tick>(std::min(wait, kMaxSeconds) * world.settings().tick_rate);
  return world.tick + std::max(ticks, 1);
}

// A unit goes through its abilities at each thought, and whenever one's timer or mana comes due.
class AbilityChoice {
 public:
  AbilityChoice(World& world, const Unit& unit)
      : world_(world), unit_(unit), has_acted_(unit.state == State::cast) {}

  void make() {
    const UnitId id = world_.id_of(unit_);
    if (unit_.velocity != Vec2{}) world_.totals[id].facing = unit_.velocity;
    for (AbilitySlot& slot : world_.slots.of(id)) {
      slot.due_in = kNeverTick;
      if (!slot.is_held) continue;
      if (slot.waits && unit_.nearest != kNone) {
        slot.waits = false;
        slot.ready_at =
            world_.now() + world_.microticks(ability_of(world_, unit_, slot.ability).first);
      }
      if (slot.trigger == AbilityTrigger::ready && !is_pressed(world_, slot)) consider(slot);
      const bool minds_fights =
          world_.rules->abilities[slot.ability].stats.conditions.in_fight.has_value();
      if (slot.trigger == AbilityTrigger::always && minds_fights) review_auras(world_, id);
    }
    if (approach_.target == unit_.approach && approach_.range == unit_.approach_range) return;
    change_mind(world_, unit_, [&](Mind& mind) {
      mind.approach = approach_.target;
      mind.approach_range = approach_.range;
    });
  }

 private:
  void consider(AbilitySlot& slot) {
    const auto wait_for_timer = [&] {
      slot.due_in = std::max(first_tick_from(slot.ready_at), world_.tick + 1);
    };
    if (slot.ready_at > world_.now()) return wait_for_timer();
    if (unit_.state == State::cast) return;  // It thinks when the cast is over.
    if (has_acted_) return wait_for_timer();

    const AbilityRow ability = ability_of(world_, unit_, slot.ability);
    const Hindrance hindrance = hindrance_to(world_, slot, ability, world_.now());
    if (hindrance == Hindrance::mana) slot.due_in = when_affordable(world_, unit_, ability.cost);
    if (hindrance != Hindrance::none || sees_no_target(ability)) return;
    if (const UnitId target = find_aim(world_, unit_, ability, Waste::avoided); target != kNone) {
      has_acted_ = try_use(world_, slot, ability, target);
      return wait_for_timer();
    }
    if (approach_.target == kNone && unit_.duty != Duty::player && unit_.duty != Duty::hold) {
      if (const Approach found = find_approach(world_, unit_, ability); found.target != kNone) {
        approach_ = found;
      }
    }
  }

  // What it has just seen spares most searches on the march.
  bool sees_no_target(const AbilityRow& ability) const {
    return ability.target == Aim::enemy && unit_.nearest == kNone &&
           unit_.thought_in == world_.tick &&
           range_of(world_, unit_, ability) <= unit_.stats.vision;
  }

  World& world_;
  const Unit& unit_;
  bool has_acted_;
  Approach approach_;
};

[[gnu::noinline]] void choose_abilities(World& world) {
  if (!world.reactions.empty()) release_reactions(world);
  std::vector<UnitId>& choosers = world.scratch.choosers;
  sort_and_thin(choosers);
  for (const UnitId id : choosers) {
    if (world.units[id].awake) AbilityChoice(world, world.units[id]).make();
  }
  choosers.clear();
  if (!world.scratch.shoves.empty() || !world.scratch.follow_ups.empty()) finish_releases(world);
}

}  // namespace

[[gnu::noinline]] void press_ability(World& world) {
  const Unit& player = world.units[world.squad.player];
  AbilitySlot& slot = slot_for(world, world.squad.player, world.rules->pressed_ability);
  AbilityRow ability = ability_of(world, player, slot.ability);
  // This only guards against waste, which is the player's affair.
  ability.conditions.in_fight.reset();
  const bool is_under_way = player.state == State::cast && player.casting == slot.ability;
  if (is_under_way || hindrance_to(world, slot, ability, world.now()) != Hindrance::none) return;
  world.has_abilities |= !only_jumps(ability);
  try_use(world, slot, ability, find_any_aim(world, player, ability));
  finish_releases(world);
}

void use_abilities(World& world) {
  if (!world.has_abilities) return;
  for (const AbilitySlot& slot : world.slots.rows) {
    if (slot.due_in == world.tick) world.scratch.choosers.push_back(slot.unit);
  }
  if (!world.scratch.choosers.empty() || !world.reactions.empty()) choose_abilities(world);
}

}  // namespace skerry
