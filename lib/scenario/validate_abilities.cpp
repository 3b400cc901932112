#include "scenario/validate_abilities.hpp"

#include <fmt/format.h>

#include "os/json.hpp"
#include "scenario/dump.hpp"
#include "sim/config/field_change.hpp"

namespace skerry {
namespace {

using NameSet = std::set<std::string, NameOrder>;
using Keys = std::initializer_list<std::string_view>;

// One ability or status, beside what it started as.
class StatedKeys {
 public:
  template <class Entry>
  StatedKeys(Reader& reader, std::string_view table_key, const std::string& name,
             const NameMap<Entry>& table, const NameMap<Entry>& builtins)
      : reader_(reader) {
    Entry own = table.at(name);
    Entry base = builtins.contains(name) ? builtins.at(name) : Entry();
    if (own.extends && table.contains(*own.extends)) base = table.at(*own.extends);
    own_ = value_of(slot_of(own));
    base_ = value_of(slot_of(base));
    for (auto entry = table.find(name); entry != table.end() && std::ssize(line_) < kMaxDepth;
         entry = table.find(entry->second.extends.value_or(""))) {
      line_.push_back(join_path(table_key, entry->first));
      if (!builtins.contains(entry->first)) continue;
      Entry builtin = builtins.at(entry->first);
      builtin_ = value_of(slot_of(builtin));
    }
  }

  const std::string& path() const { return line_.front(); }

  /// A number that was written as 0 counts, so that a study can take it down to that.
  bool has(const std::string& key) const {
    const Json value = own_.value(key, Json());
    if (supplied.contains(key)) return true;
    if (!value.is_number()) return !value.empty();
    return value != 0 || builtin_.value(key, 0.0) != 0 ||
           std::ranges::any_of(line_, [&](const std::string& path) {
             return reader_.was_given(join_path(path, key));
           });
  }

  /// Unless `works`, each of the keys that differs from the start is a mistake.
  void need(Keys keys, bool works, std::string_view why) {
    for (const std::string_view key : keys) {
      if (works || !own_.contains(key) || own_[key] == base_.value(key, Json())) continue;
      reader_.demand(false, join_path(path(), key), fmt::format("this can have no effect {}", why));
    }
  }

  NameSet supplied;  ///< By a perk.

 private:
  Reader& reader_;
  Json own_;
  Json base_;
  Json builtin_ = Json::object();  ///< The one that it comes from, if any.
  std::vector<std::string> line_;  ///< Its path, and those of its ancestors.
};

void check_timing(const Ability& ability, StatedKeys& keys, Reader& reader) {
  using enum AbilityTrigger;
  const bool is_aura = ability.trigger == always;
  keys.need({"chance",           "cooldown", "first",    "uses",   "cost",   "targeting", "range",
             "projectile_speed", "chain",    "lasts",    "every",  "damage", "heal",      "absorb",
             "duration",         "push",     "distance", "dispel", "summon", "then"},
            !is_aura, "in an aura, which only holds the statuses in `apply` within its `radius`");
  reader.demand(!is_aura || !ability.conditions.targets, keys.path() + ".if.targets",
                "this can have no effect in an aura");
  keys.need({"targeting", "radius", "projectile_speed", "chain", "damage", "heal", "absorb", "push",
             "distance", "apply", "dispel", "then"},
            ability.trigger != corpse, "with `trigger: corpse`, which only summons");
  keys.need({"cast_time"}, ability.trigger == ready, "unless `trigger` is `ready`");
  keys.need({"first"}, ability.trigger != spawn, "with `trigger: spawn`");

  const bool is_on_the_dead =
      ability.target == (ability.trigger == kill ? Aim::enemy : Aim::self) &&
      (ability.trigger == kill || ability.trigger == death) && !keys.has("radius");
  keys.need({"damage", "heal", "absorb", "apply", "dispel", "chain"}, !is_on_the_dead,
            "on one who is dead; choose another `target`, or give it a `radius`");
  const ConditionStats& conditions = ability.conditions;
  const auto leaves_room = [](std::optional<float> above, std::optional<float> below) {
    return !above || !below || above < below;
  };
  reader.demand(leaves_room(conditions.health_above, conditions.health_below) &&
                    leaves_room(conditions.target_health_above, conditions.target_health_below),
                keys.path() + ".if",
                "this can never hold, since all of it must: no health is both so high and so low");
}

void check_aim(const Ability& ability, StatedKeys& keys, Reader& reader) {
  using enum AbilityTrigger;
  const bool is_own = ability.target == Aim::self;
  const bool has_area = keys.has("radius");
  const bool has_others = has_area || keys.has("chain");
  const bool uses_range =
      keys.has("chain") || ability.trigger == ally_death || ability.trigger == corpse;
  const bool takes_other_party =
      ability.target == Aim::enemy &&
      (ability.trigger == hit || ability.trigger == hurt || ability.trigger == kill);
  keys.need({"targeting", "projectile_speed"}, !is_own, "with `target: self`");
  keys.need({"range"}, !is_own || uses_range,
            "with `target: self`; the size of an area is its `radius`");
  keys.need({"targeting"}, !takes_other_party,
            "after an event, when `enemy` is the other party to it");
  keys.need({"range"}, !takes_other_party || uses_range,
            "after an event, when `enemy` is the other party to it, at any range");
  keys.need({"affects", "push"}, !is_own || has_others, "with `target: self` and no `radius`");
  keys.need({"affects"}, has_others, "without a `radius` or a `chain`");
  keys.need({"include_self"}, ability.affected() != Affects::enemies, "on enemies");
  reader.demand(ability.conditions.targets <= 1 || has_others, keys.path() + ".if.targets",
                "without a `radius` or a `chain`, it never affects more than one");
}

void check_delivery(const Ability& ability, StatedKeys& keys, Reader& reader) {
  keys.need({"projectile_life", "projectile_radius", "homing", "arc", "pierce"},
            keys.has("projectile_speed"), "without a `projectile_speed`");
  keys.need({"arc", "pierce"}, !ability.homing, "with `homing`, which touches only the target");
  keys.need({"pierce"}, !ability.arc, "with `arc`, which passes over everyone");
  keys.need({"chain", "pierce"}, ability.radius == 0, "with a `radius`");
  keys.need({"chain_range", "chain_falloff"}, keys.has("chain"), "without a `chain`");
  keys.need({"lasts"}, keys.has("radius"),
            "without a `radius`; a status has a `duration` of its own");
  keys.need({"lasts"}, keys.has("every"), "without `every`, the time between the area's beats");
  keys.need({"every"}, keys.has("lasts"), "without `lasts`; a status has an `every` of its own");
  reader.demand(
      !ability.is_lasting() || ability.lasts >= ability.every || ability.lasts == Duration{},
      keys.path() + ".lasts", "this is shorter than `every`, so the area would never act");
}

void check_effects(StatedKeys& keys, Reader& reader) {
  keys.need({"damage_type"}, keys.has("damage"),
            "without `damage`; a status has a `damage_type` of its own");
  keys.need({"duration"}, keys.has("absorb") || keys.has("summon"),
            "without `absorb` or `summon`; a status has a `duration` of its own");
  keys.need({"strength"}, keys.has("apply"), "without `apply`");
  const std::vector<std::string> effects{"damage", "heal",     "absorb", "apply", "dispel",
                                         "push",   "distance", "summon", "then"};
  reader.demand(std::ranges::any_of(effects, [&](const std::string& key) { return keys.has(key); }),
                keys.path(), "it does nothing; give it " + list_in_words(effects));
}

void check_status(StatedKeys& keys) {
  const bool beats = keys.has("damage") || keys.has("heal");
  keys.need({"damage", "heal"}, keys.has("every"), "without `every`, the time between its beats");
  keys.need({"every"}, beats, "without `damage` or `heal`");
  keys.need({"damage_type"}, keys.has("damage"), "without `damage`");
  keys.need({"stacks"}, beats || keys.has("set"), "without `set`, `damage` or `heal`");
}

void check_chains_of_then(const NameMap<Ability>& abilities, Reader& reader) {
  NameSet seen;
  for (const auto& first : abilities) {
    std::vector<std::string> chain;
    auto link = abilities.find(first.first);
    for (; link != abilities.end() && seen.insert(link->first).second;
         link = abilities.find(link->second.then.value_or(""))) {
      chain.push_back(link->first);
    }
    if (link == abilities.end()) continue;
    std::string cycle;
    for (auto name = std::ranges::find(chain, link->first); name != chain.end(); ++name) {
      cycle += *name + " -> ";
    }
    if (cycle.empty()) continue;
    reader.complain(fmt::format("abilities.{}.then", chain.back()),
                    "a cycle of `then`: " + cycle + link->first);
  }
}

NameMap<NameSet> keys_set_by_perks(const BattleSettings& battle) {
  NameMap<NameSet> keys;
  for (const auto& [perk_name, perk] : battle.perks) {
    for (const auto& [path, value] : perk.set.by_path) {
      const auto [name, key] =
          split_at_name(path_in_abilities(path, battle.roles).value_or(""), battle.abilities);
      keys[std::string(name)].emplace(key);
    }
  }
  return keys;
}

// Returns the entries to check. One that others only extend may be incomplete.
template <class Entry>
std::vector<std::string> sift(const NameMap<Entry>& table, const NameSet& used,
                              const TableLayers& layers, Scenario& scenario, Reader& reader) {
  NameSet extended;
  for (const auto& [name, entry] : table) extended.insert(entry.extends.value_or(""));
  std::vector<std::string> to_check;
  for (const auto& [name, entry] : table) {
    if (used.contains(name) || !extended.contains(name)) to_check.push_back(name);
    if (used.contains(name) || extended.contains(name) || reader.mistakes().full()) continue;
    const std::string path = join_path(layers.key(), name);
    if (layers.is_only_patched(name) && !entry.extends) {
      std::vector<std::string> others = keys_of(table);
      std::erase(others, name);
      reader.demand(
          false, path,
          "there is no such entry to change, and nothing uses a new one; " + suggest(name, others));
    }
    scenario.notes.push_back(path + " does nothing, since nothing names it");
  }
  return to_check;
}

}  // namespace

void validate_abilities(Scenario& scenario, Reader& reader, const TableLayers& ability_layers,
                        const TableLayers& status_layers) {
  const BattleSettings& battle = scenario.battle;
  NameSet abilities_used;
  NameSet statuses_used;
  for (const auto& [name, ability] : builtin_abilities()) abilities_used.insert(name);
  if (battle.player) abilities_used.insert(battle.player->ability);
  for (const auto& [name, role] : battle.roles) {
    abilities_used.insert(role.abilities.begin(), role.abilities.end());
  }
  for (const auto& [name, status] : battle.statuses) {
    abilities_used.insert(status.abilities.begin(), status.abilities.end());
  }
  for (const auto& [name, ability] : battle.abilities) {
    abilities_used.insert(ability.then.value_or(""));
    statuses_used.insert(ability.apply.begin(), ability.apply.end());
  }
  check_chains_of_then(battle.abilities, reader);
  if (const auto pressed = battle.abilities.find(battle.player ? battle.player->ability : "");
      pressed != battle.abilities.end()) {
    reader.demand(pressed->second.trigger != AbilityTrigger::always, "player.ability",
                  "an aura is never pressed; list it in roles.player.abilities");
  }

  NameMap<NameSet> by_perks = keys_set_by_perks(battle);
  for (const std::string& name :
       sift(battle.abilities, abilities_used, ability_layers, scenario, reader)) {
    // After a key that could not be read, these checks would only find its absence.
    const std::string path = join_path("abilities", name);
    if (!reader.was_given(path) || reader.mistakes().any_within(path) || reader.mistakes().full()) {
      continue;
    }
    const Ability& ability = battle.abilities.at(name);
    StatedKeys keys(reader, "abilities", name, battle.abilities, builtin_abilities());
    keys.supplied = by_perks[name];
    check_timing(ability, keys, reader);
    check_aim(ability, keys, reader);
    check_delivery(ability, keys, reader);
    check_effects(keys, reader);
  }
  for (const std::string& name :
       sift(battle.statuses, statuses_used, status_layers, scenario, reader)) {
    if (reader.mistakes().any_within(join_path("statuses", name)) || reader.mistakes().full()) {
      continue;
    }
    StatedKeys keys(reader, "statuses", name, battle.statuses, {});
    check_status(keys);
  }
}

}  // namespace skerry
