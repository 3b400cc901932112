// One line of a perk, a command or a status, such as `steering.separation: "*3"`, ready to apply.
#pragma once

#include "sim/config/ability.hpp"

namespace skerry {

/// A field becomes (its own value or this one, + add) x scale, within its limits.
struct FieldChange {
  std::size_t field = 0;        ///< Its place among the fields that can change.
  std::optional<double> value;  ///< For a flag or a choice, its index.
  double add = 0;
  double scale = 1;

  double applied_to(double own, const Limits& limits) const;
};

/// The parts of a role that can change. The last three hold a number for each tag or type.
enum class RolePart : std::uint8_t { stats, damage_type, bonus, armor_against, resist };

const Limits& limits_of(RolePart part);

struct ParsedRoleChange {
  RolePart part = RolePart::stats;
  FieldChange change;
  std::string name;  ///< The tag or the type, for any part but `stats`.
};

// `path` is a field. Each throws InputError, which says what is allowed.
ParsedRoleChange parse_role_change(std::string_view path, std::string_view value);
FieldChange parse_ability_change(std::string_view path, std::string_view value);

/// A path such as `archer.range` as its two halves. The name is empty if it starts with none.
struct NamedPath {
  std::string_view name;
  std::string_view field;
};

template <class T>
NamedPath split_at_name(std::string_view path, const NameMap<T>& table) {
  for (std::size_t dot = path.rfind('.'); dot != std::string_view::npos && dot > 0;
       dot = path.rfind('.', dot - 1)) {
    if (table.contains(path.substr(0, dot))) return {path.substr(0, dot), path.substr(dot + 1)};
  }
  return {{}, path};
}

/// What follows `abilities.` in a perk's path; nothing if the path is of a role's field.
std::optional<std::string_view> path_in_abilities(std::string_view path,
                                                  const NameMap<Role>& roles);

/// Every number, flag and choice of a role, by `FieldChange::field`.
std::vector<double> numbers_of(const RoleStats& role);
double number_of(const RoleStats& role, std::size_t field);

/// False for a field that the ability leaves to its role, or does without.
bool is_set(const AbilityStats& ability, std::size_t field);

void apply(const FieldChange& change, RoleStats& role);
void apply(const FieldChange& change, AbilityStats& ability);

}  // namespace skerry
