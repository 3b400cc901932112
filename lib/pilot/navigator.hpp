#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Finds the player's way.
class Navigator {
 public:
  void forget();

  /// The move that takes the player to within `stop` of a goal, round water, and then stands.
  Vec2 toward(const World& world, Point2 goal, float stop = 0);

  /// The length of the walk to a point; infinite if there is none under `limit`.
  float walk_to(const World& world, Point2 goal, float limit);

 private:
  PathFinder paths_;
  Route route_;
};

}  // namespace skerry
