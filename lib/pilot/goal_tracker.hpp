#pragma once

#include "pilot/navigator.hpp"

namespace skerry {

/// The part of the objective that an autopilot is working on: a group to defeat or a zone to take.
class GoalTracker {
 public:
  /// Where to go now. When the errand is done, it takes the next that is nearest by path. There is
  /// nowhere to go under `survive`, or while a wave is still to come.
  std::optional<Point2> destination(const World& world, Navigator& navigator);

 private:
  bool is_done(const World& world) const;
  void choose(const World& world, Navigator& navigator);

  GroupId group_ = kNone;
  ZoneId zone_ = kNone;
  std::optional<Point2> place_;
  Tick next_look_ = 0;
  std::size_t units_known_ = 0;
};

}  // namespace skerry
