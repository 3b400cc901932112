// What a scenario says about the player: its pilot, its script and its ability.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fields.hpp"

namespace skerry {

enum class PilotKind : std::uint8_t { careful, reckless, script, external };
inline constexpr auto kPilotNames =
    std::to_array<std::string_view>({"careful", "reckless", "script", "external"});
constexpr Names names_of(PilotKind /*unused*/) { return kPilotNames; }

struct CarefulSettings {
  float rest_below = 0.6F;
  float rest_until = 0.8F;
  float fall_back_below = 0.3F;
  float wait_beyond = 0.06F;
  Duration patience = seconds(10);
  bool commands = true;
};
Fields describe(CarefulSettings& settings);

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
  PilotKind pilot = PilotKind::careful;
  CarefulSettings careful;
  std::string ability = "dash";
  std::vector<ScriptStep> script;
};
Fields describe(PlayerSettings& settings);

}  // namespace skerry
