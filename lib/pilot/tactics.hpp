// How an autopilot fights.
#pragma once

#include "pilot/navigator.hpp"

namespace skerry {

/// The move that brings the player within range of a foe.
Vec2 approach(const World& world, const Unit& foe, Navigator& navigator);

/// The move that keeps the player out of a foe's range, but no farther from the fight than that.
Vec2 keep_away(const World& world, const Unit& foe);

bool is_time_for(Ability ability, const World& world, const Unit& foe, Vec2 move);

struct Call {
  std::string_view command;
  UnitId focus = kNone;
};

/// Focus on one who raises the dead; spread when a quarter of the enemy cast blasts; close up when
/// falling back under fire.
Call choose_command(const World& world, bool fighting, bool falling_back);

}  // namespace skerry
