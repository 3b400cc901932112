#include "sim/config/rulebook.hpp"

#include <numeric>

#include "core/angle.hpp"
#include "core/hash.hpp"
#include "core/lists.hpp"
#include "sim/config/linker.hpp"

namespace skerry {
namespace {

template <class Entry>
std::uint32_t index_of(const std::vector<Entry>& table, std::string_view name) {
  const auto found =
      std::ranges::find_if(table, [&](const Entry& entry) { return same_name(entry.name, name); });
  return found == table.end() ? kNone : static_cast<std::uint32_t>(found - table.begin());
}

// A role and all that extend it, at any remove; every role if none is named.
std::vector<RoleId> family_of(const Rulebook& rules, const Lists<RoleId>& children,
                              std::string_view name) {
  std::vector<RoleId> family(name.empty() ? rules.roles.size() : 1);
  std::iota(family.begin(), family.end(), name.empty() ? 0 : rules.find_role(name));
  for (std::size_t next = 0; !name.empty() && next < family.size(); ++next) {
    std::ranges::copy(children[family[next]], std::back_inserter(family));
  }
  return family;
}

bool is_or_extends(const NameMap<Ability>& abilities, const std::string& name,
                   std::string_view ancestor) {
  const std::optional<std::string>& parent = abilities.at(name).extends;
  return same_name(name, ancestor) || (parent && is_or_extends(abilities, *parent, ancestor));
}

Lists<RoleId> children_by_role(const Rulebook& rules) {
  std::vector<std::pair<RoleId, RoleId>> links;
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    if (rules.roles[id].parent != kNone) links.emplace_back(rules.roles[id].parent, id);
  }
  return {rules.roles.size(), links};
}

int count_substeps(int tick_rate) {
  constexpr int kStridesPerSecond = 60;
  const int rate = std::max(tick_rate, kSteadyTickRate);
  return (kStridesPerSecond + rate - 1) / rate;
}

void list_roles(Rulebook& rules) {
  for (const auto& [name, role] : rules.settings.roles) {
    rules.roles.push_back({name, hash_of(lower_case(name)), role});
  }
}

// Tough and short-ranged roles go in front, and frail and healing ones behind. Only roles that are
// alike in every number share a rank, so no name decides anything.
void rank_roles(Rulebook& rules) {
  constexpr double kHitsToFall = 10;  // Armour counts once for each.
  using Traits = std::tuple<bool, double, std::vector<double>>;
  std::map<Traits, std::vector<RoleEntry*>> ranked;
  for (RoleEntry& entry : rules.roles) {
    const Role& role = entry.role;
    const double reach_per_hp = role.range / (role.hp + kHitsToFall * role.armor);
    ranked[{role.supports(), reach_per_hp, numbers_of(role)}].push_back(&entry);
  }
  int rank = 0;
  for (const auto& [traits, entries] : ranked) {
    for (RoleEntry* entry : entries) entry->rank = rank;
    ++rank;
  }
}

void list_commands(Rulebook& rules, Linker& linker) {
  for (const auto& [name, changes] : rules.settings.commands) {
    Command& command = rules.commands.emplace_back(Command{name, {}});
    for (const auto& [path, value] : changes.by_path) {
      command.changes.push_back(linker.role_change(path, value));
    }
  }
}

void list_perks(Rulebook& rules, Linker& linker) {
  const BattleSettings& settings = rules.settings;
  const Lists<RoleId> children = children_by_role(rules);
  for (const auto& [name, changes] : all_perks(settings)) {
    const auto stated = settings.perks.find(name);
    const bool is_stated = stated != settings.perks.end();
    Perk perk{name,
              is_stated && stated->second.active,
              is_stated ? stated->second.team : Team::squad,
              {},
              {}};
    for (const auto& [path, value] : changes.by_path) {
      if (const auto inner = path_in_abilities(path, settings.roles)) {
        const auto [ability, field] = split_at_name(*inner, settings.abilities);
        const FieldChange change = parse_ability_change(field, value);
        for (const auto& entry : settings.abilities) {
          if (is_or_extends(settings.abilities, entry.first, ability)) {
            perk.ability_changes.emplace_back(rules.find_ability(entry.first), change);
          }
        }
        continue;
      }
      const auto [role, field] = split_at_name(path, settings.roles);
      const RoleChange change = linker.role_change(field, value);
      for (const RoleId id : family_of(rules, children, role)) {
        perk.changes.emplace_back(id, change);
      }
    }
    rules.perks.push_back(std::move(perk));
  }
}

void list_groups(Rulebook& rules) {
  for (const auto& [name, group] : rules.settings.groups) rules.groups.push_back({name, group});
  for (const auto& [name, trigger] : rules.settings.triggers) {
    if (trigger.spawn) rules.groups.push_back({name, *trigger.spawn, true});
  }
}

// A group's name wins over a terrain's.
GroupChoice choose_groups(const Rulebook& rules, std::string_view name) {
  GroupChoice choice{index_of(rules.groups, name), std::nullopt};
  if (choice.group == kNone) assign(slot_of(choice.terrain), name);
  return choice;
}

void list_triggers(Rulebook& rules) {
  const BattleSettings& settings = rules.settings;
  auto next_spawn = static_cast<GroupId>(settings.groups.size());
  for (const auto& [name, source] : settings.triggers) {
    Trigger& trigger = rules.triggers.emplace_back();
    const Condition& when = source.when;
    trigger.name = name;
    if (when.time) trigger.tick = tick_at(*when.time, settings.tick_rate);
    trigger.camps_cleared = when.camps_cleared.value_or(0);
    if (when.defeated) trigger.defeated = choose_groups(rules, *when.defeated);
    if (when.captured) {
      trigger.captured = static_cast<ZoneId>(
          std::distance(settings.zones.begin(), settings.zones.find(*when.captured)));
    }
    if (source.spawn) trigger.spawn = next_spawn++;
    if (source.recruit) trigger.recruit = rules.find_role(*source.recruit);
    if (source.perk) trigger.perk = index_of(rules.perks, *source.perk);
  }
}

}  // namespace

Rulebook::Rulebook(BattleSettings battle)
    : settings(std::move(battle)),
      tick_seconds(1 / static_cast<float>(settings.tick_rate)),
      substeps(count_substeps(settings.tick_rate)),
      substep_seconds(1 / static_cast<float>(settings.tick_rate * substeps)),
      substeps_per_steer(std::max((settings.tick_rate * substeps + 15) / 30, 1)),
      last_tick(ticks_covering(settings.time_limit, settings.tick_rate)),
      stall_ticks(ticks_covering(settings.stall_limit, settings.tick_rate)) {
  constexpr float kFormationTurnsPerSecond = 0.4F;
  formation_turn =
      direction({kFullTurn * std::min(kFormationTurnsPerSecond * tick_seconds, 0.25F)});
  list_roles(*this);
  rank_roles(*this);
  Linker linker(*this);
  list_commands(*this, linker);
  list_perks(*this, linker);
  linker.link_tables();
  list_groups(*this);
  list_triggers(*this);
  for (const std::string& name : settings.targets) targets.push_back(choose_groups(*this, name));
}

RoleId Rulebook::find_role(std::string_view name) const {
  const auto found = std::ranges::lower_bound(roles, name, NameOrder(), &RoleEntry::name);
  if (found == roles.end() || !same_name(found->name, name)) return kNone;
  return static_cast<RoleId>(found - roles.begin());
}

CommandId Rulebook::find_command(std::string_view name) const { return index_of(commands, name); }

AbilityId Rulebook::find_ability(std::string_view name) const {
  const auto named = std::span(abilities).subspan(kInnateAbilities, settings.abilities.size());
  const auto found = std::ranges::lower_bound(named, name, NameOrder(), &AbilityEntry::name);
  if (found == named.end() || !same_name(found->name, name)) return kNone;
  return kInnateAbilities + static_cast<AbilityId>(found - named.begin());
}

}  // namespace skerry
