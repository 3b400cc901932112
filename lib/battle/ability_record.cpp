#include "battle/ability_record.hpp"

#include "sim/ability_queries.hpp"

namespace skerry {
namespace {

void add_totals(AbilityTotals& sum, const AbilityTotals& more) {
  const auto& [uses, damage, healing, absorption] = more;
  sum.uses += uses;
  sum.damage += damage;
  sum.healing += healing;
  sum.absorption += absorption;
}

}  // namespace

void AbilityRecord::add(const AbilityRecord& other) {
  add_totals(attack, other.attack);
  for (const auto& [name, totals] : other.abilities) add_totals(abilities[name], totals);
  for (const auto& [name, seconds] : other.status_seconds) status_seconds[name] += seconds;
  seconds_alive += other.seconds_alive;
}

AbilityRecord ability_record_of(const World& world, UnitId id) {
  const Rulebook& rules = *world.rules;
  const UnitTotals& totals = world.totals[id];
  const Tick last = world.units[id].alive() ? world.tick : totals.died_in;
  AbilityRecord record{
      totals.by_attack, {}, {}, seconds_after(last - totals.arrived_in, rules.settings.tick_rate)};
  for (const AbilitySlot& slot : world.slots.of(id)) {
    const std::string& name = rules.abilities[slot.ability].name;
    add_totals(
        same_name(name, rules.abilities[kAttack].name) ? record.attack : record.abilities[name],
        slot.totals);
  }
  for (const ActiveStatus& active : world.statuses.of(id)) {
    const Microticks held =
        active.held_before + (active.stacks > 0 ? world.end_of_tick() - active.since : 0);
    record.status_seconds[rules.statuses[active.status].name] +=
        static_cast<double>(held) / kMicro / rules.settings.tick_rate;
  }
  return record;
}

}  // namespace skerry
