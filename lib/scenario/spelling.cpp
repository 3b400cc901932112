#include "scenario/spelling.hpp"

namespace skerry {
namespace {

template <class T>
void respell(std::string& name, const NameMap<T>& table) {
  if (const auto entry = table.find(name); entry != table.end()) name = entry->first;
}

template <class T, class U>
void respell_keys(NameMap<T>& map, const NameMap<U>& table) {
  NameMap<T> respelled;
  for (auto [name, value] : std::vector<std::pair<std::string, T>>(map.begin(), map.end())) {
    respell(name, table);
    respelled.emplace(name, value);
  }
  map = std::move(respelled);
}

template <class T>
void respell_parents(NameMap<T>& table) {
  for (auto& [name, entry] : table) {
    if (entry.extends) respell(*entry.extends, table);
  }
}

}  // namespace

void unify_spelling(Scenario& scenario) {
  BattleSettings& battle = scenario.battle;
  const auto respell_group = [&](GroupSettings& group) {
    respell_keys(group.units.by_role, battle.roles);
  };
  respell_keys(battle.squad.by_role, battle.roles);
  respell_keys(battle.camps.mix.by_role, battle.roles);
  respell_keys(battle.perks, builtin_perks());
  respell(battle.command, battle.commands);
  respell_parents(battle.roles);
  respell_parents(battle.abilities);
  respell_parents(battle.statuses);
  if (battle.player) respell(battle.player->ability, battle.abilities);
  for (auto& [name, ability] : battle.abilities) respell_keys(ability.summon.by_role, battle.roles);
  for (auto& [name, group] : battle.groups) respell_group(group);
  for (auto& [name, trigger] : battle.triggers) {
    if (trigger.spawn) respell_group(*trigger.spawn);
  }
}

}  // namespace skerry
