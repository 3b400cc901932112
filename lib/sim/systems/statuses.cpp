#include "sim/systems/statuses.hpp"

#include "sim/ability_queries.hpp"
#include "sim/changes.hpp"
#include "sim/systems/profiles.hpp"

namespace skerry {

ActiveStatus* grant_status(World& world, const Unit& bearer, StatusId status, GrantKind kind,
                           const Unit& giver, const AbilityRow& ability) {
  if (is_immune(world, bearer, status, giver)) return nullptr;
  ActiveStatus& active = world.statuses.find_or_add(
      world.id_of(bearer), [&](const ActiveStatus& one) { return one.status == status; });
  active.status = status;
  Grant& grant = active.grant(kind);
  if (kind == GrantKind::applied || grant.stacks == 0 || ability.strength > grant.strength) {
    grant.strength = ability.strength;
    const bool turns_taunt =
        world.rules->statuses[status].status.taunts && active.source != world.id_of(giver);
    if (turns_taunt) world.scratch.refits.push_back(active.unit);
    active.source = world.id_of(giver);
    active.ability = ability.id;
  }
  grant.stacks = std::min(grant.stacks + 1, world.rules->statuses[status].status.stacks);
  return &active;
}

void announce_status(World& world, const ActiveStatus& active) {
  if (!world.keeps_events) return;
  world.emit({active.stacks > 0 ? EventType::status : EventType::status_end, active.source,
              active.unit, active.stacks, world.units[active.unit].position,
              world.rules->statuses[active.status].name, active.ability});
}

bool restack(World& world, ActiveStatus& active, Microticks from) {
  const StatusEntry& entry = world.rules->statuses[active.status];
  int stacks = 0;
  double strength = 0;
  for (const Grant& grant : active.grants) {
    stacks = std::min(stacks + grant.stacks, entry.status.stacks);
    if (grant.stacks > 0) strength = std::max(strength, grant.strength);
  }
  if (stacks == active.stacks && (stacks == 0 || strength == active.strength)) return false;

  if (active.stacks == 0) {
    active.since = from;
    active.next_beat = world.after(from, entry.status.every);
    active.serial = world.statuses_given++;
  } else if (stacks == 0) {
    active.held_before += std::max(from - active.since, Microticks{0});
    active.next_beat = kNever;
  }
  active.stacks = stacks;
  active.strength = strength;
  announce_status(world, active);
  review_auras(world, active.unit);
  if (entry.needs_refit()) world.scratch.refits.push_back(active.unit);
  return true;
}

void end_applied(World& world, ActiveStatus& active) {
  active.grant(GrantKind::applied).stacks = 0;
  active.until = kNever;
  restack(world, active, world.end_of_tick());
}

// One aura may depend on another's status. Two that undo each other would do so for ever.
[[gnu::noinline]] void settle_statuses(World& world, Microticks from) {
  constexpr int kMostRounds = 8;
  std::vector<UnitId>& reviews = world.scratch.reviews;
  std::vector<UnitId>& refits = world.scratch.refits;
  for (int round = 0; round < kMostRounds && !(reviews.empty() && refits.empty()); ++round) {
    sort_and_thin(reviews);
    const std::size_t count = reviews.size();
    for (std::size_t i = 0; i < count; ++i) switch_auras(world, world.units[reviews[i]], from);
    reviews.erase(reviews.begin(), reviews.begin() + static_cast<std::ptrdiff_t>(count));

    sort_and_thin(refits);
    for (const UnitId id : refits) {
      const Unit& unit = world.units[id];
      if (!unit.alive()) continue;
      refit(world, unit);
      think_soon(world, unit);
    }
    refits.clear();
  }
  reviews.clear();
}

}  // namespace skerry
