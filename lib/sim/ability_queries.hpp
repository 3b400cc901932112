// What a unit can do, and what is on it. All of these are good at any time.
#pragma once

#include "sim/queries.hpp"

namespace skerry {

inline AbilityRow ability_of(const World& world, const Unit& owner, AbilityId id) {
  const AbilityEntry& entry = world.rules->abilities[id];
  if (entry.from_role != nullptr) return {entry.from_role(world.role_of(owner)), id, &entry};
  const std::vector<AbilityStats>& changed = world.abilities[owner.team];
  return {id < changed.size() ? changed[id] : entry.stats, id, &entry};
}

inline float range_of(const World& world, const Unit& owner, const AbilityStats& ability) {
  return ability.range ? *ability.range + world.tolerance : owner.stats.range;
}

/// Whether it is the player's own, which is used when pressed and only then.
inline bool is_pressed(const World& world, const AbilitySlot& slot) {
  return slot.unit == world.squad.player && slot.ability == world.rules->pressed_ability;
}

/// For a battle that has a player.
inline const AbilitySlot& pressed_slot(const World& world) {
  auto slot = world.slots.of(world.squad.player);
  while (!is_pressed(world, *slot)) ++slot;
  return *slot;
}

/// Calls `visit(active, entry)` for each status that a unit has now.
template <class Visit>
void for_each_status(const World& world, UnitId id, Visit visit) {
  for (const ActiveStatus& active : world.statuses.of(id)) {
    if (active.stacks > 0) visit(active, world.rules->statuses[active.status]);
  }
}

inline bool shares_label(const Labels& some, const Labels& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

/// Whether its role has the tag, or it has a status of that name or tag.
inline bool has_label(const World& world, const Unit& unit, LabelId label) {
  bool has = std::ranges::count(world.entry_of(unit).tags, label) > 0;
  for_each_status(world, world.id_of(unit), [&](const ActiveStatus&, const StatusEntry& entry) {
    has = has || std::ranges::count(entry.labels, label) > 0;
  });
  return has;
}

inline bool has_status(const World& world, UnitId id, StatusId status) {
  bool has = false;
  for (const ActiveStatus& active : world.statuses.of(id)) {
    has |= active.status == status && active.stacks > 0;
  }
  return has;
}

/// Whether it has been applied as often as it stacks.
inline bool has_all_stacks(const World& world, UnitId id, StatusId status) {
  bool has = false;
  for (const ActiveStatus& active : world.statuses.of(id)) {
    has |= active.status == status &&
           active.grant(GrantKind::applied).stacks == world.rules->statuses[status].status.stacks;
  }
  return has;
}

/// A status that was given in this tick makes it immune only from the next.
inline bool is_immune(const World& world, const Unit& unit, StatusId status, const Unit& giver) {
  if (&unit == &giver) return false;
  const Labels& labels = world.rules->statuses[status].labels;
  bool immune = shares_label(world.entry_of(unit).immune, labels);
  for_each_status(
      world, world.id_of(unit), [&](const ActiveStatus& active, const StatusEntry& entry) {
        immune = immune || (active.since <= world.now() && shares_label(entry.immune, labels));
      });
  return immune;
}

/// The end of a status that was only applied; else `kNever`, since an aura may hold it.
inline Microticks end_of(const ActiveStatus& active) {
  const bool is_held =
      active.grant(GrantKind::own_aura).stacks + active.grant(GrantKind::area_aura).stacks > 0;
  return is_held ? kNever : active.until;
}

/// From the end of this tick to a moment; 0 if that has passed.
inline double seconds_left(const World& world, Microticks moment) {
  const Microticks wait = std::max(moment - world.end_of_tick(), Microticks{0});
  return static_cast<double>(wait) / kMicro / world.settings().tick_rate;
}

inline double shield_of(const World& world, UnitId id) {
  double sum = 0;
  for (const Shield& shield : world.shields.of(id)) sum += shield.amount;
  return sum;
}

inline double mana_spent_by(const World& world, const Unit& unit, Microticks moment) {
  const Profile& role = world.role_of(unit);
  const UnitTotals& totals = world.totals[world.id_of(unit)];
  const Microticks end = unit.alive() ? moment : std::min(moment, start_of(totals.died_in + 1));
  const double elapsed =
      static_cast<double>(std::max(end - totals.mana_at, Microticks{0})) / kMicro;
  const double regained = role.mana_regen * elapsed / world.settings().tick_rate;
  return std::max(std::min(totals.mana_spent, role.mana) - regained, 0.0);
}

inline double mana_of(const World& world, const Unit& unit, Microticks moment) {
  return world.role_of(unit).mana - mana_spent_by(world, unit, moment);
}

inline const TerrainEffect& ground_under(const World& world, const Unit& unit) {
  return world.settings().terrain.effect(world.island->cells[unit.cell].terrain);
}

}  // namespace skerry
