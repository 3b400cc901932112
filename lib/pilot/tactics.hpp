// How an autopilot fights.
#pragma once

#include "pilot/navigator.hpp"

namespace skerry {

/// The move that brings the player within range of a foe.
Vec2 approach(const World& world, const Unit& foe, Navigator& navigator);

/// The move that keeps the player out of a foe's range. When it is chased, it circles `center`:
/// running straight would drag the squad across the map and end against a wall.
Vec2 keep_away(const World& world, const Unit& foe, Point2 center);

bool is_time_for(Ability ability, const World& world, const Unit& foe, Vec2 move);

/// Whether an enemy, seen or not, has the player or a member as its target and within range.
bool is_under_fire(const World& world);

/// Notices a squad that is hurt and healed, over and over, by an enemy whom it never hits back.
/// Hit points keep changing then, so a pilot's patience alone would never run out.
class Attrition {
 public:
  /// Call it every tick. True once the player's full health has been lost with no answer.
  bool is_one_sided(const World& world);

 private:
  double dealt_ = 0;
  double taken_before_ = 0;  ///< Up to the squad's last hit.
  double unanswered_ = 0;
};

struct Call {
  std::string_view command;
  UnitId focus = kNone;
};

/// Focus on one who raises the dead; spread when a quarter of the enemy cast blasts; close up when
/// falling back under fire.
Call choose_command(const World& world, bool fighting, bool falling_back);

}  // namespace skerry
