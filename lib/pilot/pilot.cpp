#include "pilot/pilot.hpp"

namespace skerry {

void Pilot::start(const World& world) {
  navigator_.forget();
  news_ = {};
  const std::optional<PlayerSettings>& player = world.settings().player;
  if (!player) return;
  if (player->pilot == PilotKind::script) {
    mind_ = ScriptPilot(player->script);
  } else {
    mind_ = Autopilot(world, *player);
  }
}

PlayerInput Pilot::decide(const World& world) {
  news_ = {};
  if (!world.player_is_alive()) return {};
  if (auto* script = std::get_if<ScriptPilot>(&mind_)) return script->decide(world, navigator_);
  auto& autopilot = std::get<Autopilot>(mind_);
  const Plan before = autopilot.plan();
  const PlayerInput input = autopilot.decide(world, navigator_);
  if (autopilot.plan() != before || world.tick == 0) news_ = name_of(autopilot.plan());
  return input;
}

}  // namespace skerry
