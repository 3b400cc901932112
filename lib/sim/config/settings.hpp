// All that a scenario says about a battle, apart from its island.
#pragma once

#include "sim/config/ability.hpp"
#include "sim/config/group_settings.hpp"
#include "sim/config/player_settings.hpp"

namespace skerry {

struct TerrainEffect {
  float speed = 1;
  float vision = 1;
  double spell = 1;
  double healing = 1;
  float stamina_drain = 0;
};
Fields describe(TerrainEffect& effect);

struct TerrainSettings {
  float elevation_slowdown = 0.5F;
  bool water_blocks = true;
  float river_speed = 0.5F;
  bool rivers_block_sight = false;
  float stamina_recovery = 0.2F;
  /// In the order of `Terrain`.
  std::array<TerrainEffect, kTerrainNames.size()> effects{{{},
                                                           {.vision = 0.6F},
                                                           {.stamina_drain = 0.1F},
                                                           {.speed = 0.7F, .spell = 1.25},
                                                           {.speed = 0.85F, .healing = 1.5}}};

  const TerrainEffect& effect(Terrain terrain) const {
    return effects[static_cast<std::size_t>(terrain)];
  }
};
Fields describe(TerrainSettings& settings);

struct CombatSettings {
  double damage_spread = 0;
  double least_share = 0.1;
  double least_damage = 0;
};
Fields describe(CombatSettings& settings);

inline constexpr Limits kPower = between(0.001, 1000, "factor");

struct PowerSettings {
  PerTeam<double> of{{1, 1}};
};
Fields describe(PowerSettings& settings);

struct PerkSettings {
  bool active = true;
  Team team = Team::squad;
  Changes set;  ///< For a built-in perk, these merge over its own.
};
Fields describe(PerkSettings& perk);

enum class Objective : std::uint8_t { clear, survive, capture };
inline constexpr auto kObjectiveNames =
    std::to_array<std::string_view>({"clear", "survive", "capture"});
constexpr Names names_of(Objective /*unused*/) { return kObjectiveNames; }

enum class Defeat : std::uint8_t { player, wipe };
inline constexpr auto kDefeatNames = std::to_array<std::string_view>({"player", "wipe"});
constexpr Names names_of(Defeat /*unused*/) { return kDefeatNames; }

enum class Formation : std::uint8_t { ring, line, wedge, column };
inline constexpr auto kFormationNames =
    std::to_array<std::string_view>({"ring", "line", "wedge", "column"});
constexpr Names names_of(Formation /*unused*/) { return kFormationNames; }

const NameMap<Changes>& builtin_commands();
const NameMap<Changes>& builtin_perks();

/// From this many ticks a second up, the tick rate hardly moves the odds.
inline constexpr int kSteadyTickRate = 20;

struct BattleSettings {
  int tick_rate = 60;
  Duration time_limit = seconds(900);
  Duration stall_limit = seconds(120);
  Objective objective = Objective::clear;
  std::vector<std::string> targets;
  Defeat defeat = Defeat::player;
  Duration capture_time = seconds(5);
  TerrainSettings terrain;
  CombatSettings combat;
  PowerSettings power;
  NameMap<Role> roles = builtin_roles();
  std::optional<PlayerSettings> player{std::in_place};
  HeadCount squad{{{"archer", 1}, {"healer", 1}, {"mage", 1}, {"melee", 1}}};
  NameMap<std::vector<double>> squad_health;
  Formation formation = Formation::ring;
  std::string command = "normal";
  NameMap<Ability> abilities = builtin_abilities();
  NameMap<Status> statuses;
  NameMap<Changes> commands = builtin_commands();
  NameMap<PerkSettings> perks;
  CampSettings camps;
  NameMap<GroupSettings> groups;
  NameMap<ZoneSettings> zones;
  NameMap<TriggerSettings> triggers;
};
Fields describe(BattleSettings& settings);

/// Every perk that a scenario can grant: the built-in ones and its own.
NameMap<Changes> all_perks(const BattleSettings& settings);

}  // namespace skerry
