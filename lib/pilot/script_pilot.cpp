#include "pilot/script_pilot.hpp"

namespace skerry {

ScriptPilot::ScriptPilot(const std::vector<ScriptStep>& script) {
  for (const ScriptStep& step : script) steps_.push_back(&step);
  std::ranges::stable_sort(steps_, {}, &ScriptStep::time);
}

PlayerInput ScriptPilot::decide(const World& world, Navigator& navigator) {
  const BattleSettings& settings = world.settings();
  PlayerInput input;
  while (next_ < steps_.size() &&
         tick_at(steps_[next_]->time, settings.tick_rate) <= world.tick + 1) {
    const ScriptStep& step = *steps_[next_++];
    if (!step.keys.empty()) {
      keys_ = parse_keys(step.keys).value_or(Vec2{});
      destination_.reset();
    }
    if (step.move_to) {
      destination_ = goal_near(step.move_to->point(), world);
    }
    // A script that takes over in mid-battle does not make up for the presses that it missed.
    if (tick_at(step.time, settings.tick_rate) <= world.tick) continue;
    input.ability |= step.ability;
    if (step.command) input.command = world.rules->find_command(*step.command);
  }
  input.move = destination_ ? navigator.toward(world, *destination_) : keys_;
  // Once there it stands. Stepping back after every nudge would keep turning the formation.
  if (destination_ && ends_at(world, input.move, *destination_)) {
    destination_.reset();
    keys_ = {};
  }
  return input;
}

}  // namespace skerry
