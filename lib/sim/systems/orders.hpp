// Where each group's behaviour and tactic send its members.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// What a unit is told to do: go for an opponent, or else to a place, or else nothing.
struct Order {
  static constexpr Point2 kNowhere{-1, -1};

  UnitId quarry = kNone;
  Point2 place = kNowhere;

  bool has_place() const { return place.x >= 0; }
};

/// For the member of a group. `seen` is the opponent in sight that it prefers, and `sought` the
/// nearest at any distance, where it needs to know that.
Order order_for(const World& world, const Unit& unit, UnitId seen, UnitId sought);

bool is_at_post(const World& world, const Unit& unit);

}  // namespace skerry
