#include "sim/systems/aiming.hpp"

#include "sim/systems/effects.hpp"
#include "sim/systems/stats.hpp"
#include "sim/systems/targeting.hpp"

namespace skerry {
namespace {

bool has_all(const World& world, const Unit& unit, const Labels& labels) {
  return std::ranges::all_of(labels, [&](LabelId label) { return has_label(world, unit, label); });
}

bool has_none(const World& world, const Unit& unit, const Labels& labels) {
  return std::ranges::none_of(labels, [&](LabelId label) { return has_label(world, unit, label); });
}

// A bit for healing, one for shields, and one for each status that does not stack.
std::uint64_t claims_of(const World& world, const AbilityRow& ability) {
  std::uint64_t kinds = (ability.heal > 0 ? 1U : 0U) | (ability.absorb > 0 ? 2U : 0U);
  for (const StatusId status : ability.entry->apply) {
    if (world.rules->statuses[status].status.stacks == 1) kinds |= std::uint64_t{4} << status % 62;
  }
  return kinds;
}

bool is_claimed(const World& world, UnitId id, std::uint64_t kinds) {
  const std::vector<Claims>& claims = world.scratch.claims;
  return id < claims.size() && claims[id].tick == world.tick && (claims[id].kinds & kinds) != 0;
}

// Whether all that the ability could do is to renew what the unit has.
bool only_renews(const World& world, const AbilityRow& ability, const Unit& unit) {
  const std::vector<StatusId>& apply = ability.entry->apply;
  return !apply.empty() && !ability.targeting &&
         ability.damage + ability.heal + ability.absorb == 0 &&
         std::ranges::all_of(apply, [&](StatusId status) {
           return has_all_stacks(world, world.id_of(unit), status);
         });
}

struct Catch {
  int all = 0;
  int intended = 0;  // An area that hurts everyone is meant for the opponents among them.
};

Catch count_affected(const World& world, const Unit& owner, const AbilityRow& ability,
                     const Unit& center) {
  const bool is_hostile =
      ability.affected() == Affects::all && (ability.target == Aim::enemy || hurts(world, ability));
  Catch caught;
  const auto count = [&](const Unit& unit) {
    if (is_hidden(world, unit) || !is_of_use(world, ability, owner, unit)) return;
    if (ability.target == Aim::self && !meets_target_conditions(world, unit, ability)) return;
    ++caught.all;
    if (!is_hostile || unit.team != owner.team) ++caught.intended;
  };
  if (ability.radius > 0) {
    for_each_in_area(world, owner, ability, center.position, count);
  } else if (ability.chain > 0) {
    AbilityStats reach = ability;
    reach.radius = ability.chain_range.value_or(range_of(world, owner, ability));
    for_each_in_area(world, owner, reach, center.position, count);
    caught.all = std::min(caught.all, ability.chain + 1);
  } else if (takes_in(ability, owner, center)) {
    count(center);
  }
  return caught;
}

// A jump forward is for one who has that far to go.
bool is_worth_a_jump(const Unit& owner, const AbilityRow& ability, const Unit& target) {
  if (ability.distance < 0) return ability.target != Aim::self || owner.nearest != kNone;
  if (ability.target != Aim::self) {
    return !is_within(owner, target,
                      std::min(owner.stats.range, 2 * (owner.radius + target.radius)));
  }
  const Destination& destination = owner.intent.destination;
  const Vec2 way = destination.place - owner.position;
  return destination.purpose != Purpose::none &&
         length(way) > destination.stop + ability.distance / 2 &&
         dot(owner.velocity, way) > 0.9F * length(owner.velocity) * length(way);
}

// What it does for its owner, whomever it affects.
bool serves_owner(const World& world, const Unit& owner, const AbilityRow& ability,
                  const Unit& target) {
  if (!ability.entry->summon.empty()) return true;
  if (ability.distance != 0) return is_worth_a_jump(owner, ability, target);
  if (ability.entry->then == kNone || affects_anyone(ability)) return false;
  const AbilityRow next = ability_of(world, owner, ability.entry->then);
  return find_aim(world, owner, next, Waste::avoided) != kNone ||
         (next.target == ability.target && suits(world, owner, next, target, Waste::avoided));
}

bool is_worthwhile(const World& world, const Unit& owner, const AbilityRow& ability,
                   const Unit& target) {
  const int least = ability.conditions.targets.value_or(0);
  if (least <= 1 && ability.target != Aim::self && takes_in(ability, owner, target) &&
      is_of_use(world, ability, owner, target)) {
    return true;
  }
  const Catch caught = count_affected(world, owner, ability, target);
  return caught.all >= least &&
         (caught.intended > 0 || serves_owner(world, owner, ability, target));
}

Targeting targeting_of(const World& world, const Unit& owner, const AbilityRow& ability) {
  const bool mends = ability.target == Aim::ally && (ability.heal > 0 || ability.absorb > 0);
  return ability.targeting.value_or(mends ? Targeting::most_hurt : world.role_of(owner).targeting);
}

template <class IsOpen>
UnitId pick_within(const World& world, const Unit& owner, const AbilityRow& ability, float radius,
                   Waste waste, IsOpen is_open) {
  const auto will_do = [&](const Unit& unit) {
    return is_open(unit) && suits(world, owner, ability, unit, waste);
  };
  const std::uint64_t kinds = claims_of(world, ability);
  const auto is_served = [&](const Unit& unit) {
    return is_claimed(world, world.id_of(unit), kinds) || only_renews(world, ability, unit);
  };
  const Targeting targeting = targeting_of(world, owner, ability);
  const bool is_hostile = ability.target == Aim::enemy;
  if (is_hostile) {
    const auto reaches = [&](UnitId id) {
      const Unit& unit = world.units[id];
      return unit.team != owner.team && is_within(owner, unit, radius) && will_do(unit);
    };
    if (const UnitId taunter = taunter_of(world, owner); taunter != kNone) {
      return reaches(taunter) ? taunter : kNone;
    }
    if (owner.duty == Duty::player && world.squad.focus != kNone && reaches(world.squad.focus)) {
      return world.squad.focus;
    }
    // Its role has already picked, with its preferences in mind.
    const bool follows_role =
        !ability.targeting && targeting != Targeting::clump && owner.target != kNone;
    if (follows_role && !is_served(world.units[owner.target]) && reaches(owner.target)) {
      return owner.target;
    }
  }

  const bool only_heals = waste == Waste::avoided && ability.heal > 0 && ability.radius == 0 &&
                          ability.damage == 0 && !lands_effects(ability) && ability.distance == 0 &&
                          ability.entry->summon.empty();
  const std::size_t preferences =
      is_hostile && !ability.targeting ? world.entry_of(owner).prefers.size() : 0;
  RankedBest best;
  const UnitSearch search{
      owner.position, radius, Scope::noticed,
      ability.conditions.target_health_below.value_or(only_heals ? 1 : kInfinity)};
  for_each_found_alive(
      world, is_hostile ? opponent_of(owner.team) : owner.team, search,
      [&](const Unit& unit, float squared) {
        const UnitId id = world.id_of(unit);
        const std::size_t rank = (is_served(unit) ? preferences + 1 : 0) +
                                 (preferences > 0 ? preference_for(world, owner, unit) : 0);
        const double score = targeting == Targeting::clump
                                 ? -count_affected(world, owner, ability, unit).intended
                                 : score_of(targeting, unit, squared);
        if (best.would_take(rank, score, squared, id) && will_do(unit)) {
          best.consider(rank, score, squared, id);
        }
      });
  return best.id;
}

}  // namespace

Hindrance hindrance_to(const World& world, const AbilitySlot& slot, const AbilityRow& ability,
                       Microticks moment) {
  const Unit& owner = world.units[slot.unit];
  if (ability.uses && slot.totals.uses >= *ability.uses) return Hindrance::used_up;
  if (slot.waits) return Hindrance::unseen;
  if (slot.ready_at > moment) return Hindrance::cooldown;
  // What an event sets off is not something that the unit does, so nothing blocks it.
  const EnumSet<Action> blocks = world.role_of(owner).blocks;
  if (slot.trigger == AbilityTrigger::ready &&
      (blocks.has(Action::ability) || (blocks.has(Action::move) && ability.distance != 0))) {
    return Hindrance::blocked;
  }
  if (!can_pay(world, owner, ability.cost, moment)) return Hindrance::mana;
  return failed_condition(world, owner, ability).empty() ? Hindrance::none : Hindrance::condition;
}

std::string_view failed_condition(const World& world, const Unit& owner,
                                  const AbilityRow& ability) {
  const ConditionStats& conditions = ability.conditions;
  if (conditions.health_below && owner.health >= *conditions.health_below) return "health_below";
  if (conditions.health_above && owner.health <= *conditions.health_above) return "health_above";
  if (!has_all(world, owner, ability.entry->has)) return "has";
  if (!has_none(world, owner, ability.entry->lacks)) return "lacks";
  if (conditions.in_fight &&
      *conditions.in_fight != (owner.nearest != kNone || world.is_alert(owner))) {
    return "in_fight";
  }
  return {};
}

bool meets_target_conditions(const World& world, const Unit& target, const AbilityRow& ability) {
  return target.health < ability.conditions.target_health_below.value_or(kInfinity) &&
         target.health > ability.conditions.target_health_above.value_or(-1) &&
         has_all(world, target, ability.entry->target_has) &&
         has_none(world, target, ability.entry->target_lacks);
}

bool suits(const World& world, const Unit& owner, const AbilityRow& ability, const Unit& target,
           Waste waste) {
  if (ability.target != Aim::self) {
    const bool is_ally = target.team == owner.team;
    if (is_ally ? !target.alive() || !has_line_of_sight(world, owner, target)
                : !can_see(world, owner, target)) {
      return false;
    }
    if (&target == &owner && !ability.include_self) return false;
  }
  // The targets of an area round its owner are those in it.
  const bool is_own_area = ability.target == Aim::self && ability.radius > 0;
  if (!is_own_area && !meets_target_conditions(world, target, ability)) return false;
  return waste == Waste::allowed || is_worthwhile(world, owner, ability, target);
}

UnitId find_aim(const World& world, const Unit& owner, const AbilityRow& ability, Waste waste) {
  if (ability.target == Aim::self) {
    return suits(world, owner, ability, owner, waste) ? world.id_of(owner) : kNone;
  }
  return pick_within(world, owner, ability, range_of(world, owner, ability), waste,
                     [](const Unit& /*unit*/) { return true; });
}

UnitId find_any_aim(const World& world, const Unit& owner, const AbilityRow& ability) {
  const UnitId worthwhile = find_aim(world, owner, ability, Waste::avoided);
  return worthwhile != kNone ? worthwhile : find_aim(world, owner, ability, Waste::allowed);
}

// With no `targeting` or `range` of its own, it stays on its parent's target if that is of its
// kind.
UnitId find_follow_up_aim(const World& world, const Unit& owner, const AbilityRow& ability,
                          UnitId parents_target) {
  if (!failed_condition(world, owner, ability).empty()) return kNone;
  const Waste waste = ability.conditions.targets ? Waste::avoided : Waste::allowed;
  if (parents_target != kNone && ability.target != Aim::self && !ability.targeting &&
      !ability.range) {
    const Unit& target = world.units[parents_target];
    const bool is_of_its_kind =
        &target != &owner && (target.team == owner.team) == (ability.target == Aim::ally);
    if (is_of_its_kind) return suits(world, owner, ability, target, waste) ? parents_target : kNone;
  }
  return waste == Waste::avoided ? find_aim(world, owner, ability, waste)
                                 : find_any_aim(world, owner, ability);
}

Approach find_approach(const World& world, const Unit& owner, const AbilityRow& ability) {
  AbilityRow aimed = ability;
  float range = range_of(world, owner, ability);
  if (ability.target == Aim::self) {
    if (ability.radius == 0 || ability.conditions.targets > 1) return {};
    const bool is_friendly = ability.affected() == Affects::allies ||
                             (ability.affected() == Affects::all && !hurts(world, ability));
    aimed.target = is_friendly ? Aim::ally : Aim::enemy;
    range = std::exchange(aimed.radius, 0.0F);
  }
  if (range >= owner.stats.vision || (aimed.target == Aim::enemy && owner.nearest == kNone)) {
    return {};
  }
  const Walkable walkable = walkable_for(world, owner);
  const auto is_open = [&](const Unit& unit) {
    return &unit != &owner && walkable.contains(unit.cell);
  };
  return {pick_within(world, owner, aimed, owner.stats.vision, Waste::avoided, is_open), range};
}

void claim_target(World& world, const AbilityRow& ability, UnitId target) {
  const std::uint64_t kinds = claims_of(world, ability);
  if (kinds == 0 || target == kNone) return;
  std::vector<Claims>& claims = world.scratch.claims;
  if (claims.size() <= target) claims.resize(world.units.size());
  claims[target] = {world.tick,
                    kinds | (claims[target].tick == world.tick ? claims[target].kinds : 0)};
}

}  // namespace skerry
