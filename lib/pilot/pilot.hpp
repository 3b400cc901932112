// Pilots play the player. They read the world and return an input; they change nothing.
#pragma once

#include <variant>

#include "pilot/autopilot.hpp"
#include "pilot/script_pilot.hpp"

namespace skerry {

class Pilot {
 public:
  /// Call after `start_battle`. It keeps its buffers from battle to battle.
  void start(const World& world);

  /// The input for the coming tick.
  PlayerInput decide(const World& world);

  /// What an autopilot has just decided to do, if that is new; otherwise empty.
  std::string_view news() const { return news_; }

 private:
  Navigator navigator_;
  std::variant<ScriptPilot, Autopilot> mind_;
  std::string_view news_;
};

}  // namespace skerry
