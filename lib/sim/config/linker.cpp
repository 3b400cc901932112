#include "sim/config/linker.hpp"

#include "core/hash.hpp"

namespace skerry {
namespace {

// Bright enough for any ground, and handed out in turn so that few statuses look alike.
constexpr std::array kStatusColors{rgb(0x6fd3ff), rgb(0xffb03a), rgb(0xc98bff), rgb(0xb6f24a),
                                   rgb(0xff7ab8), rgb(0x4df0cf), rgb(0xfff27a), rgb(0x8f9dff)};

template <class Visit>
void for_each_table(const Role& role, Visit visit) {
  visit(RolePart::bonus, role.bonus);
  visit(RolePart::armor_against, role.armor_against);
  visit(RolePart::resist, role.resist);
}

}  // namespace

Linker::Linker(Rulebook& rules) : rules_(rules) {
  damage_type(kPhysical);
  rules.abilities = innate_abilities();
  for (const auto& [name, ability] : rules.settings.abilities) {
    rules.abilities.emplace_back().name = name;
  }
  rules.statuses = innate_statuses();
  for (const auto& [name, status] : rules.settings.statuses) {
    const Color usual = kStatusColors[statuses_.size() % kStatusColors.size()];
    statuses_[name] = static_cast<StatusId>(rules.statuses.size());
    rules.statuses.push_back({name, status, status.color.value_or(usual), {}, {}, {}, {}});
  }
  for (RoleEntry& entry : rules.roles) {
    if (entry.role.extends) entry.parent = rules.find_role(*entry.role.extends);
  }
}

LabelId Linker::label(std::string_view name) {
  return rules_.labels.emplace(name, static_cast<LabelId>(rules_.labels.size())).first->second;
}

Labels Linker::labels(const std::vector<std::string>& names) {
  Labels ids;
  for (const std::string& name : names) ids.push_back(label(name));
  return ids;
}

DamageTypeId Linker::damage_type(std::string_view name) {
  const auto [found, is_new] =
      damage_types_.emplace(name, static_cast<DamageTypeId>(damage_types_.size()));
  if (is_new) rules_.damage_types.push_back({std::string(name)});
  return found->second;
}

std::uint32_t Linker::column(RolePart part, std::string_view name) {
  const std::uint32_t key = part == RolePart::bonus ? label(name) : damage_type(name);
  const auto next = static_cast<std::uint32_t>(columns_.size());
  const auto [found, is_new] = columns_.emplace(std::pair(part, key), next);
  if (!is_new) return found->second;
  rules_.columns.push_back({part, key});
  if (part == RolePart::armor_against) rules_.damage_types[key].armor_column = next;
  if (part == RolePart::resist) rules_.damage_types[key].resist_column = next;
  return next;
}

std::vector<AbilityId> Linker::abilities(const std::vector<std::string>& names) const {
  std::vector<AbilityId> ids;
  ids.reserve(names.size());
  for (const std::string& name : names) ids.push_back(rules_.find_ability(name));
  return ids;
}

RoleChange Linker::role_change(std::string_view path, std::string_view value) {
  auto [part, change, name] = parse_role_change(path, value);
  if (part == RolePart::damage_type) {
    change.value = damage_type(name);
  } else if (part != RolePart::stats) {
    change.field = column(part, name);
  }
  return {change, part, kNone, std::nullopt};
}

void Linker::link_ability(const Ability& ability, AbilityEntry& entry) {
  entry.key = hash_of(lower_case(entry.name));
  entry.stats = static_cast<const AbilityStats&>(ability);
  entry.trigger = ability.trigger;
  entry.has = labels(ability.named_conditions.has);
  entry.lacks = labels(ability.named_conditions.lacks);
  entry.target_has = labels(ability.named_conditions.target_has);
  entry.target_lacks = labels(ability.named_conditions.target_lacks);
  entry.damage_type = damage_type(ability.damage_type);
  for (const std::string& name : ability.apply) entry.apply.push_back(statuses_.at(name));
  entry.dispel = labels(ability.dispel);
  for (const auto& [name, count] : ability.summon.by_role) {
    if (count > 0) entry.summon.emplace_back(rules_.find_role(name), count);
  }
  if (ability.then) entry.then = rules_.find_ability(*ability.then);
  entry.color = ability.color;
}

void Linker::link_status(StatusEntry& entry) {
  const Status& status = entry.status;
  entry.labels = labels(status.tags);
  entry.labels.push_back(label(entry.name));
  entry.immune = labels(status.immune);
  entry.abilities = abilities(status.abilities);
  entry.damage_type = damage_type(status.damage_type);
  for (const auto& [path, value] : status.set.by_path) {
    const auto [role, field] = split_at_name(path, rules_.settings.roles);
    entry.changes.push_back(role_change(field, value));
    entry.changes.back().family = rules_.find_role(role);
  }
}

// Every role has an entry for `raises`, so that amending the rules moves no ability.
void Linker::link_role(RoleEntry& entry) {
  const Role& role = entry.role;
  entry.damage_type = damage_type(role.damage_type);
  entry.abilities = abilities(role.abilities);
  if (role.raises) entry.abilities.push_back(static_cast<AbilityId>(rules_.abilities.size()));
  rules_.abilities.push_back(raising(rules_.find_role(role.raises.value_or(""))));
  entry.tags = labels(role.tags);
  entry.immune = labels(role.immune);
  for (const std::string& name : role.prefers) {
    entry.prefers.push_back({rules_.find_role(name), label(name)});
  }
  for_each_table(role, [&](RolePart part, const NameMap<double>& table) {
    for (const auto& [name, number] : table) column(part, name);
  });
}

void Linker::fill_columns(RoleEntry& entry) {
  for (const RoleColumn& each : rules_.columns) {
    entry.columns.push_back(each.part == RolePart::armor_against ? kPlainArmor : 0);
  }
  for_each_table(entry.role, [&](RolePart part, const NameMap<double>& table) {
    for (const auto& [name, number] : table) entry.columns[column(part, name)] = number;
  });
}

void Linker::link_tables() {
  const BattleSettings& settings = rules_.settings;
  AbilityId next = kInnateAbilities;
  for (const auto& [name, ability] : settings.abilities) {
    link_ability(ability, rules_.abilities[next++]);
  }
  for (AbilityEntry& entry : rules_.abilities) {
    if (!entry.color && !entry.apply.empty()) entry.color = rules_.statuses[entry.apply[0]].color;
  }
  for (StatusEntry& entry : rules_.statuses) link_status(entry);
  for (RoleEntry& entry : rules_.roles) link_role(entry);
  for (RoleEntry& entry : rules_.roles) fill_columns(entry);
  if (settings.player) rules_.pressed_ability = rules_.find_ability(settings.player->ability);
}

}  // namespace skerry
