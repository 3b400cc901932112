// One line of a perk or a command, such as `steering.separation: "*3"`, ready to apply.
#pragma once

#include "sim/config/role.hpp"

namespace skerry {

struct RoleChange {
  enum class Operation : std::uint8_t { set, scale, add };

  std::size_t field = 0;  ///< Its place among the fields that can change.
  Operation operation = Operation::set;
  double operand = 0;  ///< For a flag or a choice, its index.
};

/// `path` is a role's field. Throws InputError, which says what is allowed.
RoleChange parse_role_change(std::string_view path, std::string_view value);

/// Splits a perk's path into the role that it names, if any, and the field.
std::pair<std::string_view, std::string_view> split_perk_path(std::string_view path,
                                                              const NameMap<Role>& roles);

/// Every number, flag and choice of a role, in one order for all.
std::vector<double> numbers_of(const Role& role);

/// The result stays within the field's limits.
void apply(const RoleChange& change, Role& role);

}  // namespace skerry
