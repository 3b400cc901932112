#pragma once

#include <optional>

#include "pilot/pilot.hpp"

namespace skerry {

/// Turns keys and clicks into the player's input, or leaves that to a pilot.
class Controls {
 public:
  /// Until they are given again. Any key ends a walk to a place.
  void hold_keys(Vec2 direction);
  void walk_to(Point2 place) { destination_ = place; }
  void press_ability() { pressed_.ability = true; }
  void give(CommandId command) { pressed_.command = command; }

  /// On the same enemy again, it lets go.
  void focus_on(UnitId enemy) { focus_ = focus_ == enemy ? kNone : enemy; }

  /// With none, the person plays.
  void hand_to(std::optional<PlayerSettings> pilot);

  /// For a game that has gone to another moment.
  void forget();

  PlayerInput decide(const World& world);

  bool is_handed_over() const { return settings_.has_value(); }
  UnitId focus() const { return focus_; }
  const std::optional<Point2>& destination() const { return destination_; }

 private:
  Vec2 keys_;
  std::optional<Point2> destination_;
  UnitId focus_ = kNone;
  PlayerInput pressed_;
  Navigator navigator_;
  std::optional<PlayerSettings> settings_;
  std::optional<Pilot> pilot_;
};

}  // namespace skerry
