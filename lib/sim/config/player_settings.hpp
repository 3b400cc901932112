// What a scenario says about the player: its pilot, its script and its ability.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fields.hpp"

namespace skerry {

enum class PilotKind : std::uint8_t { novice, careful, expert, reckless, script, external };
inline constexpr auto kPilotNames = std::to_array<std::string_view>(
    {"novice", "careful", "expert", "reckless", "script", "external"});
constexpr Names names_of(PilotKind /*unused*/) { return kPilotNames; }

/// From the least skilled to the most.
inline constexpr std::array kLadder{PilotKind::novice, PilotKind::careful, PilotKind::expert};

/// How a pilot of the ladder plays. The defaults are `careful`'s.
struct PilotHabits {
  Duration reaction = seconds(0.3);
  float ability_skill = 1;
  float command_skill = 1;
  bool commands = true;
  bool awaits_charges = true;
  float rest_below = 0.6F;
  float rest_until = 0.8F;
  float fall_back_below = 0.3F;
  float wait_beyond = 0.06F;
  Duration patience = seconds(10);
};
Fields describe(PilotHabits& habits);

/// What `expert` can try in a fight. The first six are ways to move.
enum class FightPlan : std::uint8_t {
  usual,
  press,
  kite,
  hold,
  keep_away,
  fall_back,
  focus,
  command,
  ability
};
inline constexpr auto kFightPlanNames = std::to_array<std::string_view>(
    {"usual", "press", "kite", "hold", "keep_away", "fall_back", "focus", "command", "ability"});
constexpr Names names_of(FightPlan /*unused*/) { return kFightPlanNames; }
constexpr bool is_stance(FightPlan plan) { return plan <= FightPlan::fall_back; }

struct ExpertSettings {
  PilotHabits habits{.reaction = seconds(0.2)};
  std::vector<FightPlan> plans{FightPlan::usual, FightPlan::press,     FightPlan::kite,
                               FightPlan::hold,  FightPlan::keep_away, FightPlan::fall_back,
                               FightPlan::focus, FightPlan::command,   FightPlan::ability};
  Duration horizon = seconds(3.5);
  float effort = 12;
};
Fields describe(ExpertSettings& settings);

struct ScriptStep {
  Duration time;
  std::string keys;  ///< Empty if the step leaves the keys as they are.
  std::optional<Position> move_to;
  bool ability = false;
  std::optional<std::string> command;
};
Fields describe(ScriptStep& step);

/// The unit vector that some of w, a, s and d make; zero for "none"; nothing for other text.
std::optional<Vec2> parse_keys(std::string_view keys);

struct PlayerSettings {
  std::optional<Position> at;
  double health = 1;
  PilotKind pilot = PilotKind::careful;
  PilotHabits novice{.reaction = seconds(0.6),
                     .ability_skill = 0.25F,
                     .command_skill = 0,
                     .awaits_charges = false,
                     .rest_below = 0.45F,
                     .rest_until = 0.7F,
                     .fall_back_below = 0.1F};
  PilotHabits careful;
  ExpertSettings expert;
  std::string ability = "dash";
  std::vector<ScriptStep> script;

  /// Null unless its pilot is one of the ladder.
  const PilotHabits* habits() const;
};
Fields describe(PlayerSettings& settings);

}  // namespace skerry
