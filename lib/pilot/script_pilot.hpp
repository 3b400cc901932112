#pragma once

#include "pilot/navigator.hpp"

namespace skerry {

/// Follows `player.script`. Steps may be listed in any order; those of one time keep theirs.
class ScriptPilot {
 public:
  ScriptPilot() = default;
  explicit ScriptPilot(const std::vector<ScriptStep>& script);

  PlayerInput decide(const World& world, Navigator& navigator);

 private:
  std::vector<const ScriptStep*> steps_;
  std::size_t next_ = 0;
  Vec2 keys_;
  std::optional<Point2> destination_;
};

}  // namespace skerry
