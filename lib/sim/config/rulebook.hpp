// A scenario's settings with every name turned into an index. All the battles of a batch share one.
#pragma once

#include <set>

#include "sim/config/innate.hpp"
#include "sim/config/settings.hpp"

namespace skerry {

// Each of these indexes a table of the rulebook, which is in order of name.
using CommandId = std::uint32_t;
using PerkId = std::uint32_t;
using ZoneId = std::uint32_t;
using GroupId = std::uint32_t;

struct Command {
  std::string name;
  std::vector<RoleChange> changes;
};

struct Perk {
  std::string name;
  bool held_from_start = false;
  Team team = Team::squad;
  std::vector<std::pair<RoleId, RoleChange>> changes;
  std::vector<std::pair<AbilityId, FieldChange>> ability_changes;
};

/// A group that a scenario names, or every enemy group at home on one terrain.
struct GroupChoice {
  GroupId group = kNone;
  std::optional<Terrain> terrain;
};

struct GroupBlueprint {
  std::string name;
  GroupSettings settings;
  bool triggered = false;
};

struct Trigger {
  std::string name;
  Tick tick = 0;  ///< 0 unless it is timed.
  int camps_cleared = 0;
  std::optional<GroupChoice> defeated;
  ZoneId captured = kNone;

  GroupId spawn = kNone;
  RoleId recruit = kNone;
  PerkId perk = kNone;
};

struct Rulebook {
  /// The settings must be valid, as `load_scenario` leaves them.
  explicit Rulebook(BattleSettings battle);

  BattleSettings settings;
  float tick_seconds = 0;
  /// Long strides would let units slip between each other, so a slow tick moves them in several.
  int substeps = 1;
  float substep_seconds = 0;
  int substeps_per_steer = 1;  ///< Units steer about 30 times a second, and coast in between.
  Tick last_tick = 0;
  Tick stall_ticks = 0;
  Vec2 formation_turn;  ///< The most that the formation turns in a tick.
  std::vector<RoleEntry> roles;
  /// The innate ones, the scenario's, and then one for each role's `raises`.
  std::vector<AbilityEntry> abilities;
  std::vector<StatusEntry> statuses;  ///< The innate ones, and the scenario's.
  AbilityId pressed_ability = kNone;  ///< The player's.
  NameMap<LabelId> labels;
  std::vector<DamageType> damage_types;
  std::vector<RoleColumn> columns;
  std::vector<Command> commands;
  std::vector<Perk> perks;
  std::vector<GroupBlueprint> groups;  ///< The scenario's, then those of its triggers.
  std::vector<Trigger> triggers;
  std::vector<GroupChoice> targets;

  float steer_seconds() const { return substep_seconds * static_cast<float>(substeps_per_steer); }

  // Each gives `kNone` for an unknown name.
  RoleId find_role(std::string_view name) const;
  CommandId find_command(std::string_view name) const;
  AbilityId find_ability(std::string_view name) const;  ///< Among the scenario's.

  /// Whether a role is another, or extends it at any remove.
  bool is_in_family(RoleId role, RoleId family) const {
    while (role != kNone && role != family) role = roles[role].parent;
    return role != kNone;
  }

  /// The roles that can come to fight on each team: summons and recruits too, and whom the
  /// generated camps may hold.
  PerTeam<std::set<RoleId>> fielded_roles() const;
};

}  // namespace skerry
