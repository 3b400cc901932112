#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Where a walker is going, and the point that it makes for if water is in the way.
struct Course {
  Point2 goal;
  std::optional<Point2> waypoint;
};

/// Where a player who is sent to a point should go: it may be off the map, or in water.
Point2 goal_near(Point2 point, const World& world);

/// Whether a move takes the player to a goal in the coming tick.
bool ends_at(const World& world, Vec2 move, Point2 goal);

/// Finds the player's way.
class Navigator {
 public:
  void forget();

  /// The move that takes the player to within `stop` of a goal, round water, and then stands.
  Vec2 toward(const World& world, Point2 goal, float stop = 0);

  PathFinder& paths() { return paths_; }

  /// Of the last move that `toward` gave, if there has been one since this was last called.
  std::optional<Course> take_course() { return std::exchange(course_, std::nullopt); }

 private:
  PathFinder paths_;
  Route route_;
  std::optional<Course> course_;
};

}  // namespace skerry
