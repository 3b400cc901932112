// Roles, abilities and statuses with every name turned into an index.
#pragma once

#include <limits>

#include "sim/config/field_change.hpp"

namespace skerry {

// Each of these indexes a table of the rulebook.
using RoleId = std::uint32_t;
using AbilityId = std::uint32_t;
using StatusId = std::uint32_t;
using LabelId = std::uint32_t;  ///< A tag, or the name of a status.
using DamageTypeId = std::uint32_t;
inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

using Labels = std::vector<LabelId>;

/// A set of values of a small enum.
template <class Enum>
struct EnumSet {
  std::uint16_t bits = 0;

  bool has(Enum value) const { return (bits >> static_cast<int>(value) & 1) != 0; }
  void add(Enum value) { bits |= static_cast<std::uint16_t>(1 << static_cast<int>(value)); }
};

/// For the parts that hold a number for each tag or type, `field` is an index in
/// `Rulebook::columns`. For `damage_type`, `value` is the type.
struct RoleChange : FieldChange {
  RolePart part = RolePart::stats;
  RoleId family = kNone;  ///< If set, it changes only this role and those that extend it.
  std::optional<std::size_t> scale_field;  ///< If set, the factor is this field of the role.
};

/// One number that every role has for a tag or a type, such as `resist.frost`.
struct RoleColumn {
  RolePart part = RolePart::bonus;
  std::uint32_t key = 0;  ///< The label, or the type.
};

/// In a column of `armor_against`: the role's `armor` holds.
inline constexpr double kPlainArmor = -1;

struct DamageType {
  std::string name;
  std::uint32_t armor_column = kNone;
  std::uint32_t resist_column = kNone;
};

/// A name in `prefers`, which may be a role's, a tag, or both.
struct Preference {
  RoleId family = kNone;
  LabelId label = kNone;
};

struct RoleEntry {
  std::string name;
  std::uint64_t key = 0;  ///< For random streams: unlike an index, no other role changes it.
  Role role;
  RoleId parent = kNone;
  int rank = 0;  ///< In a formation, lower ranks stand farther forward.
  DamageTypeId damage_type = 0;
  std::vector<AbilityId> abilities = {};
  Labels tags = {};
  Labels immune = {};
  std::vector<Preference> prefers = {};
  std::vector<double> columns = {};
};

struct AbilityEntry {
  std::string name;
  std::uint64_t key = 0;  ///< For random streams.
  AbilityStats stats;
  /// Set if it stands for some fields of a role. It then has the numbers that its owner's come to.
  AbilityStats (*from_role)(const RoleStats&) = nullptr;
  AbilityTrigger trigger = AbilityTrigger::ready;
  Labels has, lacks, target_has, target_lacks;
  DamageTypeId damage_type = 0;
  std::vector<StatusId> apply;
  Labels dispel;
  std::vector<std::pair<RoleId, int>> summon;
  AbilityId then = kNone;
  std::optional<Color> color;
};

/// An ability as one unit has it now.
struct AbilityRow : AbilityStats {
  AbilityId id = kNone;
  const AbilityEntry* entry = nullptr;
};

struct StatusEntry {
  std::string name;
  Status status;
  Color color;
  Labels labels;  ///< Its name and its tags.
  Labels immune;
  std::vector<RoleChange> changes;
  std::vector<AbilityId> abilities;
  DamageTypeId damage_type = 0;

  bool changes_role() const { return !changes.empty() || !status.blocks.empty() || status.taunts; }
  bool needs_refit() const { return changes_role() || !abilities.empty(); }
  bool only_heals() const {
    return status.heal > 0 && status.damage == 0 && !needs_refit() && immune.empty();
  }
};

}  // namespace skerry
