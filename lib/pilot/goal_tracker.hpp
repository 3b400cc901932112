#pragma once

#include "pilot/navigator.hpp"
#include "sim/systems/goals.hpp"

namespace skerry {

/// Keeps an autopilot to one part of the objective until that is done.
class GoalTracker {
 public:
  /// Where to go now. There is nowhere under `survive`, or while a wave is still to come.
  std::optional<Point2> destination(const World& world, Navigator& navigator);

 private:
  bool is_done(const World& world) const;

  SquadGoal goal_;
  std::optional<Point2> place_;
  Tick next_look_ = 0;
  std::size_t units_known_ = 0;
};

}  // namespace skerry
