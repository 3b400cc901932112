// Turns the names in roles, abilities and statuses into indices, as a rulebook is made.
#pragma once

#include "sim/config/rulebook.hpp"

namespace skerry {

class Linker {
 public:
  /// Gives each ability and status its place. The roles must have theirs.
  explicit Linker(Rulebook& rules);

  /// `path` is a role's field.
  RoleChange role_change(std::string_view path, std::string_view value);

  /// Call it last, since any change may have added a column.
  void link_tables();

 private:
  LabelId label(std::string_view name);
  Labels labels(const std::vector<std::string>& names);
  DamageTypeId damage_type(std::string_view name);
  std::uint32_t column(RolePart part, std::string_view name);
  std::vector<AbilityId> abilities(const std::vector<std::string>& names) const;
  void link_ability(const Ability& ability, AbilityEntry& entry);
  void link_status(StatusEntry& entry);
  void link_role(RoleEntry& entry);
  void fill_columns(RoleEntry& entry);

  Rulebook& rules_;
  NameMap<StatusId> statuses_;
  NameMap<DamageTypeId> damage_types_;
  std::map<std::pair<RolePart, std::uint32_t>, std::uint32_t> columns_;
};

}  // namespace skerry
