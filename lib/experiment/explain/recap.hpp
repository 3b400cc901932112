// What happened in one battle, for an explanation of many.
#pragma once

#include <map>

#include "battle/battle.hpp"

namespace skerry {

enum class Activity : std::uint8_t { marching, fighting, resting };
inline constexpr auto kActivityNames =
    std::to_array<std::string_view>({"marching", "fighting", "resting"});
constexpr Names names_of(Activity /*unused*/) { return kActivityNames; }

/// A role, and its `attack` or one of its abilities.
using DamageSource = std::pair<std::string, std::string>;

/// How far back from the player's death its wounds are counted.
inline constexpr Duration kLastMoments{5 * kMicro};

struct Death {
  Team team = Team::squad;
  std::string role;
  double time = 0;
  Point2 place;
  Terrain terrain = Terrain::plain;
  std::string group;  ///< The enemy group that it was of, or fell to.
  DamageSource killer;
};

/// What all the units of one role did on the squad's team.
struct Effort {
  double damage = 0;
  double overkill = 0;
  double healing = 0;
  double overhealing = 0;
  double fighting = 0;  ///< The ticks for which they were alive in a fight,
  double idle = 0;      ///< and those of them with no target in range.
};

struct Recap {
  double health_step = 0;              ///< In seconds.
  PerTeam<std::vector<float>> health;  ///< As a share of that of all who came, summons aside.
  std::array<double, kActivityNames.size()> seconds{};
  std::vector<Death> deaths;  ///< In order, without summons whose time ran out.
  std::optional<std::size_t>
      first_loss;  ///< The first of those on the squad's team that is no summon.
  std::map<DamageSource, double> last_wounds;  ///< Empty unless the player died.
  std::map<std::string, Effort> efforts;
  std::string unit_rows;  ///< For the caller to fill in.
};

/// Plays a battle that keeps its events, from its start to its end.
Recap recap_of(Battle& battle);

}  // namespace skerry
