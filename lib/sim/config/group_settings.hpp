// What a scenario puts on the map: groups, zones, and the triggers that add to them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fields.hpp"
#include "island/settings.hpp"

namespace skerry {

enum class Team : std::uint8_t { squad, enemy };
inline constexpr auto kTeamNames = std::to_array<std::string_view>({"squad", "enemy"});
constexpr Names names_of(Team /*unused*/) { return kTeamNames; }
inline constexpr std::array kTeams{Team::squad, Team::enemy};
constexpr Team opponent_of(Team team) { return team == Team::squad ? Team::enemy : Team::squad; }

template <class T>
struct PerTeam {
  std::array<T, 2> values{};

  T& operator[](Team team) { return values[static_cast<std::size_t>(team)]; }
  const T& operator[](Team team) const { return values[static_cast<std::size_t>(team)]; }
};

enum class Behavior : std::uint8_t { camp, ambush, patrol, territory, charge, hold };
inline constexpr auto kBehaviorNames =
    std::to_array<std::string_view>({"camp", "ambush", "patrol", "territory", "charge", "hold"});
constexpr Names names_of(Behavior /*unused*/) { return kBehaviorNames; }

constexpr bool can_sleep(Behavior behavior) {
  return behavior == Behavior::camp || behavior == Behavior::ambush;
}

enum class Tactic : std::uint8_t { swarm, leader };
inline constexpr auto kTacticNames = std::to_array<std::string_view>({"swarm", "leader"});
constexpr Names names_of(Tactic /*unused*/) { return kTacticNames; }

inline constexpr double kAmbushActivationRadius = 0.04;

struct GroupSettings {
  Team team = Team::enemy;
  HeadCount units;
  std::optional<Position> at;
  std::optional<Terrain> in;
  Behavior behavior = Behavior::camp;
  Tactic tactic = Tactic::swarm;
  double health = 1;
  double spawn_radius = kDefaultSpawnRadius;
  std::optional<double> activation_radius;
  std::optional<double> leash;
  std::vector<Position> route;
  float patrol_radius = 0.1F;
};
Fields describe(GroupSettings& group);

struct ZoneSettings {
  std::optional<Position> at;
  std::optional<Terrain> in;
  float radius = 0.05F;
  std::optional<Duration> capture_time;
};
Fields describe(ZoneSettings& zone);

/// Exactly one member is set.
struct Condition {
  std::optional<Duration> time;
  std::optional<int> camps_cleared;
  std::optional<std::string> defeated;
  std::optional<std::string> captured;
};
Fields describe(Condition& condition);

struct TriggerSettings {
  Condition when;
  std::optional<GroupSettings> spawn;
  std::optional<std::string> recruit;
  std::optional<std::string> perk;
};
Fields describe(TriggerSettings& trigger);

}  // namespace skerry
