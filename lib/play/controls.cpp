#include "play/controls.hpp"

#include <utility>

namespace skerry {

void Controls::hold_keys(Vec2 direction) {
  keys_ = capped(direction);
  if (keys_ != Vec2{}) destination_.reset();
}

void Controls::hand_to(std::optional<PlayerSettings> pilot) {
  forget();
  settings_ = std::move(pilot);
}

void Controls::forget() {
  destination_.reset();
  focus_ = kNone;
  pressed_ = {};
  navigator_.forget();
  pilot_.reset();
}

PlayerInput Controls::decide(const World& world) {
  if (!world.player_is_alive()) return {};
  if (settings_) {
    if (!pilot_) pilot_.emplace().start(world, settings_);
    return pilot_->decide(world);
  }
  if (focus_ != kNone && !world.units[focus_].alive()) focus_ = kNone;
  PlayerInput input = std::exchange(pressed_, {});
  input.focus = focus_;
  input.move = keys_;
  if (destination_) {
    const Point2 goal = goal_near(*destination_, world);
    input.move = navigator_.toward(world, goal);
    destination_ = ends_at(world, input.move, goal) ? std::nullopt : std::optional(goal);
  }
  return input;
}

}  // namespace skerry
