#include "sim/systems/profiles.hpp"

#include "sim/ability_queries.hpp"
#include "sim/systems/casting.hpp"
#include "sim/systems/formation.hpp"
#include "sim/systems/statuses.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

std::span<double> columns_in(World& world, std::size_t row) {
  const std::size_t count = world.rules->columns.size();
  return std::span(world.role_columns).subspan(row * count, count);
}

void resize_rows(World& world, std::size_t rows) {
  world.roles.resize(rows);
  world.role_columns.resize(rows * world.rules->columns.size());
}

void copy_row(World& world, std::size_t from, std::size_t to) {
  world.roles[to] = world.roles[from];
  std::ranges::copy(columns_in(world, from), columns_in(world, to).begin());
}

void change_row(World& world, std::size_t row, const RoleChange& change) {
  Profile& role = world.roles[row];
  if (change.part == RolePart::stats) {
    apply(change, role);
    world.has_regen |= role.regen > 0;
  } else if (change.part == RolePart::damage_type) {
    role.damage_type = static_cast<DamageTypeId>(change.value.value_or(0));
  } else {
    double& number = columns_in(world, row)[change.field];
    const bool is_plain = change.part == RolePart::armor_against && number == kPlainArmor;
    number = change.applied_to(is_plain ? role.armor : number, limits_of(change.part));
  }
}

// All the changes to one field become one, so that their order does not matter.
void merge_change(std::vector<RoleChange>& merged, const RoleChange& change,
                  const ActiveStatus& active, const Profile& role) {
  auto same = std::ranges::find_if(merged, [&](const RoleChange& other) {
    return other.part == change.part && other.field == change.field;
  });
  if (same == merged.end()) {
    same = merged.insert(same, {{change.field, std::nullopt}, change.part, kNone, std::nullopt});
  }
  if (change.value) same->value = change.value;
  same->add += change.add * active.strength * active.stacks;
  double scale = change.scale_field ? number_of(role, *change.scale_field) : change.scale;
  if (active.strength != 1) scale = std::max(1 + (scale - 1) * active.strength, 0.0);
  for (int stack = 0; stack < active.stacks && scale != 1; ++stack) {
    same->scale = scale == 0 ? 0 : same->scale * scale;
  }
}

// The rows of a unit's statuses, from the first that was given to the last.
std::span<const std::uint32_t> statuses_in_order(World& world, UnitId id) {
  std::vector<std::uint32_t>& rows = world.scratch.rows;
  rows.clear();
  for_each_status(world, id, [&](const ActiveStatus& active, const StatusEntry& /*entry*/) {
    rows.push_back(static_cast<std::uint32_t>(&active - world.statuses.rows.data()));
  });
  std::ranges::sort(rows, {}, [&](std::uint32_t row) { return world.statuses.rows[row].serial; });
  return rows;
}

std::uint32_t shared_row_of(const World& world, const Unit& unit) {
  return role_row(world.totals[world.id_of(unit)].role, unit.standing);
}

// Returns the unit's row, which is its own only while some status changes its role.
std::uint32_t work_out_profile(World& world, const Unit& unit,
                               std::span<const std::uint32_t> statuses) {
  const Rulebook& rules = *world.rules;
  UnitTotals& totals = world.totals[world.id_of(unit)];
  const std::uint32_t shared = shared_row_of(world, unit);
  const auto changes_role = [&](std::uint32_t row) {
    return rules.statuses[world.statuses.rows[row].status].changes_role();
  };
  if (std::ranges::none_of(statuses, changes_role)) return shared;
  if (totals.own_row == kNone) {
    totals.own_row = static_cast<std::uint32_t>(world.roles.size());
    resize_rows(world, world.roles.size() + 1);
  }
  copy_row(world, shared, totals.own_row);

  Profile& role = world.roles[totals.own_row];
  std::vector<RoleChange>& merged = world.scratch.changes;
  merged.clear();
  for (const std::uint32_t row : statuses) {
    const ActiveStatus& active = world.statuses.rows[row];
    const StatusEntry& entry = rules.statuses[active.status];
    for (const Action action : entry.status.blocks) role.blocks.add(action);
    if (entry.status.taunts && world.units[active.source].team != unit.team) {
      role.taunter = active.source;
    }
    for (const RoleChange& change : entry.changes) {
      if (change.family != kNone && !rules.is_in_family(totals.role, change.family)) continue;
      merge_change(merged, change, active, role);
    }
  }
  // `armor_against` may start from `armor`, and `optimal_range` from `range`, which come earlier.
  std::ranges::sort(merged, {},
                    [](const RoleChange& one) { return std::pair(one.part, one.field); });
  for (const RoleChange& change : merged) change_row(world, totals.own_row, change);
  return totals.own_row;
}

// A status's abilities come before the role's, and those of the latest status first.
void list_abilities(World& world, const Unit& unit, std::span<const std::uint32_t> statuses) {
  const Rulebook& rules = *world.rules;
  const UnitId id = world.id_of(unit);
  std::vector<AbilityId>& held = world.scratch.ranked;
  held.clear();
  const auto add = [&](AbilityId ability) {
    if (std::ranges::count(held, ability) == 0) held.push_back(ability);
  };
  std::for_each(statuses.rbegin(), statuses.rend(), [&](std::uint32_t row) {
    std::ranges::for_each(rules.statuses[world.statuses.rows[row].status].abilities, add);
  });
  std::ranges::for_each(world.entry_of(unit).abilities, add);
  for_each_innate_aura(world.role_of(unit), add);
  if (id == world.squad.player) add(rules.pressed_ability);

  for (AbilitySlot& slot : world.slots.of(id)) {
    slot.is_held &= std::ranges::count(held, slot.ability) > 0;
  }
  for (const AbilityId ability : held) {
    AbilitySlot& slot = slot_for(world, id, ability);
    world.slots.move_to_back(slot);
    slot.trigger =
        is_pressed(world, slot) ? AbilityTrigger::ready : rules.abilities[ability].trigger;
    world.triggers_held.add(slot.trigger);
    world.has_abilities |= slot.waits || !is_pressed(world, slot);
    const bool is_new = !std::exchange(slot.is_held, true);
    if (is_new && slot.trigger == AbilityTrigger::spawn) world.reactions.push_back({id, ability});
  }
}

void stop_blocked_cast(World& world, const Unit& unit) {
  const Action action = unit.casting == kAttack ? Action::attack : Action::ability;
  if (unit.state != State::cast || !world.role_of(unit).blocks.has(action)) return;
  announce_lost_cast(world, unit);
  change_mind(world, unit, [](Mind& mind) { mind.state = mind.state_before_cast; });
}

void list_shared_rows(World& world) {
  const Rulebook& rules = *world.rules;
  resize_rows(world, 0);
  for (const RoleEntry& entry : rules.roles) {
    world.roles.insert(
        world.roles.end(), kStandings,
        {static_cast<const RoleStats&>(entry.role), entry.damage_type, !entry.prefers.empty()});
    for (std::uint32_t standing = 0; standing < kStandings; ++standing) {
      world.role_columns.insert(world.role_columns.end(), entry.columns.begin(),
                                entry.columns.end());
    }
    world.has_regen |= entry.role.regen > 0;
  }
  for (const Team team : kTeams) world.abilities[team].clear();
  bool has_perks = false;
  for (PerkId id = 0; id < rules.perks.size(); ++id) {
    if (!world.perks_held[id]) continue;
    has_perks = true;
    const Perk& perk = rules.perks[id];
    for (const auto& [role, change] : perk.changes) {
      change_row(world, role_row(role, perk.team == Team::squad ? Standing::ally : Standing::enemy),
                 change);
    }
    std::vector<AbilityStats>& changed = world.abilities[perk.team];
    for (const auto& [ability, change] : perk.ability_changes) {
      while (changed.size() <= ability) {
        changed.push_back(rules.abilities[changed.size()].stats);
      }
      apply(change, changed[ability]);
    }
  }
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    const std::uint32_t row = role_row(id, Standing::squad_member);
    if (has_perks) copy_row(world, role_row(id, Standing::ally), row);
    for (const RoleChange& change : rules.commands[world.squad.command].changes) {
      change_row(world, row, change);
    }
  }
}

// What it has regained so far, it did at the old rate.
void bank_mana(World& world, const Unit& unit) {
  if (world.totals[world.id_of(unit)].mana_spent > 0) {
    spend_mana(world, unit, 0, world.end_of_tick());
  }
}

void fit(World& world, const Unit& unit) {
  const std::span<const std::uint32_t> statuses = statuses_in_order(world, world.id_of(unit));
  set_profile(world, unit, work_out_profile(world, unit, statuses));
  if (!unit.alive()) return;
  list_abilities(world, unit, statuses);
  stop_blocked_cast(world, unit);
  review_auras(world, world.id_of(unit));
}

}  // namespace

AbilitySlot& slot_for(World& world, UnitId id, AbilityId ability) {
  AbilitySlot& slot =
      world.slots.find_or_add(id, [&](const AbilitySlot& one) { return one.ability == ability; });
  if (std::exchange(slot.ability, ability) == kNone) {
    slot.waits = ability_of(world, world.units[id], ability).first > Duration{};
  }
  return slot;
}

void spend_mana(World& world, const Unit& unit, double cost, Microticks moment) {
  UnitTotals& totals = world.totals[world.id_of(unit)];
  totals.mana_spent = mana_spent_by(world, unit, moment) + cost;
  totals.mana_at = std::max(totals.mana_at, moment);
}

[[gnu::noinline]] void refit(World& world, const Unit& unit) {
  const auto place_in_squad = [&] {
    const Profile& role = world.role_of(unit);
    return role.follow_distance * role.slot_scale;
  };
  const float place = place_in_squad();
  const UnitId taunter = world.role_of(unit).taunter;
  const double full_mana = world.role_of(unit).mana;
  bank_mana(world, unit);
  fit(world, unit);
  // A status that changes the most that it can have gives it none, and gives none back.
  if (const double gain = world.role_of(unit).mana - full_mana; gain != 0) {
    UnitTotals& totals = world.totals[world.id_of(unit)];
    totals.mana_spent = std::max(totals.mana_spent + gain, 0.0);
    totals.mana_at = world.end_of_tick();
  }
  if (unit.duty == Duty::squad && place_in_squad() != place) assign_slots(world);
  if (taunter != kNone && world.role_of(unit).taunter != taunter) {
    change_mind(world, unit, [](Mind& mind) { mind.target = kNone; });
  }
}

[[gnu::noinline]] void update_roles(World& world) {
  for (const Unit& unit : world.units) bank_mana(world, unit);
  list_shared_rows(world);
  for (UnitTotals& totals : world.totals) totals.own_row = kNone;
  for (const Unit& unit : world.units) fit(world, unit);
  settle_statuses(world, world.end_of_tick());
  assign_slots(world);
}

void amend_rules(World& world, const Rulebook& rules, CommandId command) {
  const World before = world;
  world.rules = &rules;
  world.squad.command = command;
  update_roles(world);
  for (const Unit& unit : world.units) {
    const Profile& old_role = before.role_of(before.units[world.id_of(unit)]);
    if (unit.awake && numbers_of(world.role_of(unit)) != numbers_of(old_role)) {
      think_soon(world, unit);
    }
  }
  for (Group& group : world.groups) assign_orbit(world, group);
}

}  // namespace skerry
