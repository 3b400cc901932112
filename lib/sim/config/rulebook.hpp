// A scenario's settings with every name turned into an index. All the battles of a batch share one.
#pragma once

#include <limits>

#include "sim/config/role_change.hpp"
#include "sim/config/settings.hpp"

namespace skerry {

// Each of these indexes a table of the rulebook, which is in order of name.
using RoleId = std::uint32_t;
using CommandId = std::uint32_t;
using PerkId = std::uint32_t;
using ZoneId = std::uint32_t;
using GroupId = std::uint32_t;
inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

struct RoleEntry {
  std::string name;
  std::uint64_t key = 0;  ///< For random streams: unlike an index, no other role changes it.
  Role role;
  RoleId raises = kNone;
  int rank = 0;  ///< In a formation, lower ranks stand farther forward.
};

struct Command {
  std::string name;
  std::vector<RoleChange> changes;
};

struct Perk {
  std::string name;
  bool held_from_start = false;
  std::vector<std::pair<RoleId, RoleChange>> changes;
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
  std::vector<Command> commands;
  std::vector<Perk> perks;
  std::vector<GroupBlueprint> groups;  ///< The scenario's, then those of its triggers.
  std::vector<Trigger> triggers;
  std::vector<GroupChoice> targets;

  float steer_seconds() const { return substep_seconds * static_cast<float>(substeps_per_steer); }

  // Each gives `kNone` for an unknown name.
  RoleId find_role(std::string_view name) const;
  CommandId find_command(std::string_view name) const;
};

}  // namespace skerry
