#include "scenario/ability_advice.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "sim/config/innate.hpp"

namespace skerry {
namespace {

void advise_on_ability(const std::string& name, const Ability& ability, double map_size,
                       std::vector<std::string>& advice) {
  const bool is_aura = ability.trigger == AbilityTrigger::always;
  const bool is_for_enemies = ability.target == Aim::enemy && !ability.affects;
  if (is_for_enemies && is_aura && ability.radius > 0) {
    advice.push_back(fmt::format(
        "abilities.{} is an aura on enemies; say `affects: allies` or `affects: enemies`", name));
  }
  if (is_for_enemies && ability.damage == 0 && (ability.heal > 0 || ability.absorb > 0)) {
    advice.push_back(fmt::format(
        "abilities.{} heals or shields an enemy, since `target` is `enemy` by default", name));
  }
  const bool hurts_allies = ability.target == Aim::self
                                ? ability.radius > 0
                                : ability.target == Aim::ally && ability.apply.empty();
  if (hurts_allies && !ability.affects && ability.damage > 0) {
    advice.push_back(fmt::format(
        "abilities.{} hurts allies; for an area round its owner, say `affects: enemies`", name));
  }
  for (const auto& [key, length] : {std::pair{"range", ability.range.value_or(0)},
                                    {"radius", ability.radius},
                                    {"push", std::abs(ability.push)},
                                    {"distance", std::abs(ability.distance)}}) {
    if (length <= map_size) continue;
    advice.push_back(fmt::format(
        "abilities.{}.{} is {}, which is longer than the map, whose side is {} (island.size)", name,
        key, length, map_size));
  }
}

bool can_gain_mana(const Rulebook& rules) {
  const std::size_t mana = parse_role_change("mana", "1").change.field;
  const auto is_of_mana = [&](const RoleChange& change) {
    return change.part == RolePart::stats && change.field == mana;
  };
  const auto changes_mana = [&](const auto& entry) {
    return std::ranges::any_of(entry.changes, is_of_mana);
  };
  return std::ranges::any_of(rules.statuses, changes_mana) ||
         std::ranges::any_of(rules.commands, changes_mana) ||
         std::ranges::any_of(rules.perks, [&](const Perk& perk) {
           return !perk.ability_changes.empty() ||
                  std::ranges::any_of(perk.changes, is_of_mana,
                                      &std::pair<RoleId, RoleChange>::second);
         });
}

void advise_on_uses(const Rulebook& rules, const RoleEntry& entry,
                    std::vector<std::string>& advice) {
  std::vector<AbilityId> held = entry.abilities;
  if (entry.name == kPlayerRole && rules.pressed_ability != kNone) {
    held.push_back(rules.pressed_ability);
  }
  for (const AbilityId id : held) {
    const AbilityEntry& ability = rules.abilities[id];
    const AbilityStats& stats = ability.stats;
    const bool is_limited = stats.cooldown > Duration{} || stats.cast_time > Duration{} ||
                            stats.uses || stats.cost > 0 || !ability.lacks.empty() ||
                            !ability.target_lacks.empty();
    if (ability.trigger == AbilityTrigger::ready && id != rules.pressed_ability && !is_limited) {
      advice.push_back(fmt::format("abilities.{} has no `cooldown`, so {} uses it in every tick",
                                   ability.name, entry.name));
    }
    if (ability.stats.cost <= entry.role.mana || can_gain_mana(rules)) continue;
    advice.push_back(fmt::format("{} can never pay for {}, which costs {}; its `mana` is {}",
                                 entry.name, ability.name, ability.stats.cost, entry.role.mana));
  }
}

// A type matters only where damage of it meets a defence against it. What is inherited was named
// once.
void advise_on_damage_types(const Rulebook& rules, std::vector<std::string>& advice) {
  const BattleSettings& settings = rules.settings;
  NameMap<int> mentions;
  const auto count_types = [&](const auto& table) {
    for (const auto& [name, entry] : table) {
      if (!entry.extends || table.at(*entry.extends).damage_type != entry.damage_type) {
        ++mentions[entry.damage_type];
      }
    }
  };
  count_types(settings.roles);
  count_types(settings.abilities);
  count_types(settings.statuses);
  for (const auto& [name, role] : settings.roles) {
    for (const auto table : {&Role::resist, &Role::armor_against}) {
      for (const auto& [type, number] : role.*table) {
        if (!role.extends || !(settings.roles.at(*role.extends).*table).contains(type)) {
          ++mentions[type];
        }
      }
    }
  }
  const auto count_changes = [&](const Changes& changes) {
    for (const auto& [path, value] : changes.by_path) {
      if (path_in_abilities(path, settings.roles)) continue;
      const ParsedRoleChange change =
          parse_role_change(split_at_name(path, settings.roles).field, value);
      if (change.part != RolePart::stats && change.part != RolePart::bonus) ++mentions[change.name];
    }
  };
  for (const auto& [name, status] : settings.statuses) count_changes(status.set);
  for (const auto& [name, perk] : settings.perks) count_changes(perk.set);
  for (const auto& [name, changes] : settings.commands) count_changes(changes);

  for (const auto& [type, count] : mentions) {
    if (count > 1) continue;
    std::vector<std::string> others = keys_of(mentions);
    std::erase(others, type);
    const std::string guess = near_miss(type, others);
    advice.push_back(fmt::format("the damage type {} is named only once{}", in_quotes(type),
                                 guess.empty() ? "" : "; did you mean '" + guess + "'?"));
  }
}

}  // namespace

void advise_on_abilities(const Rulebook& rules, const PerTeam<std::set<RoleId>>& fielded,
                         double map_size, std::vector<std::string>& advice) {
  for (const auto& [name, ability] : rules.settings.abilities) {
    advise_on_ability(name, ability, map_size, advice);
  }
  for (const auto& [name, status] : rules.settings.statuses) {
    // Speeds are hundredths of the map a second, where factors are near 1.
    if (const auto speed = status.set.by_path.find("speed");
        speed != status.set.by_path.end() && speed->second.find_first_of("+-") != 0 &&
        parse_number(speed->second) >= map_size / 4) {
      advice.push_back(
          fmt::format(R"(statuses.{}.set.speed sets the speed to {}; to scale it, write "*{}")",
                      name, speed->second, speed->second));
    }
    if (status.duration && status.every > status.duration) {
      advice.push_back(fmt::format(
          "statuses.{}.every is longer than its duration, so it acts only if it is renewed", name));
    }
  }
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    if (fielded[Team::squad].contains(id) || fielded[Team::enemy].contains(id)) {
      advise_on_uses(rules, rules.roles[id], advice);
    }
  }
  advise_on_damage_types(rules, advice);
}

}  // namespace skerry
