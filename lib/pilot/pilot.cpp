#include "pilot/pilot.hpp"

#include "core/errors.hpp"

namespace skerry {

bool is_played_externally(const BattleSettings& settings) {
  return settings.player && settings.player->pilot == PilotKind::external;
}

void Pilot::start(const World& world, const std::optional<PlayerSettings>& player) {
  navigator_.forget();
  news_ = {};
  course_.reset();
  is_fresh_ = true;
  if (!player || player->pilot == PilotKind::external) {
    mind_ = std::monostate();
  } else if (player->pilot == PilotKind::script) {
    mind_ = ScriptPilot(player->script);
  } else if (player->pilot == PilotKind::expert) {
    mind_ = Expert(world, *player);
  } else {
    mind_ = Autopilot(world, *player);
  }
}

PlayerInput Pilot::think(const World& world) {
  const auto follow = [&](auto& autopilot) {
    const Plan before = autopilot.plan();
    const PlayerInput input = autopilot.decide(world, navigator_);
    if (std::exchange(is_fresh_, false) || autopilot.plan() != before) {
      news_ = name_of(autopilot.plan());
    }
    return input;
  };
  if (auto* autopilot = std::get_if<Autopilot>(&mind_)) return follow(*autopilot);
  if (auto* expert = std::get_if<Expert>(&mind_)) return follow(*expert);
  if (auto* script = std::get_if<ScriptPilot>(&mind_)) return script->decide(world, navigator_);
  if (outside_ != nullptr) return outside_->decide(world, navigator_);
  throw InputError(
      "player.pilot: nobody is there to play `external`. Choose another pilot; or, to watch a "
      "bot's game, save it with simrun --record and draw the replay");
}

PlayerInput Pilot::decide(const World& world) {
  news_ = {};
  if (!world.player_is_alive()) {
    course_.reset();
    return {};
  }
  const PlayerInput input = think(world);
  course_ = navigator_.take_course();
  return input;
}

std::optional<Plan> Pilot::plan() const {
  if (const auto* expert = std::get_if<Expert>(&mind_)) return expert->plan();
  const auto* autopilot = std::get_if<Autopilot>(&mind_);
  return autopilot == nullptr ? std::nullopt : std::optional(autopilot->plan());
}

}  // namespace skerry
