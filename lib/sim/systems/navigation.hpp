// Finding a way: round water, round other bodies, and away from a threat.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// The length of the unit's walk to a spot; infinite if there is none, or none under `limit`.
float walk_length(const World& world, PathFinder& paths, const Unit& unit, Spot to,
                  float limit = kInfinity);

/// How far the unit can go straight by an offset, as a share of it.
float open_share(const World& world, const Unit& unit, Vec2 offset);

/// The unit vector nearest to `away` in which the unit has `room` to run. So one who backs off
/// slides along a shore or the map's edge, and breaks out of a corner.
Vec2 escape_direction(const World& world, const Unit& unit, Vec2 away, float room);

/// A way round the bodies that stand between a unit and where it is going.
struct Sidestep {
  Vec2 heading;
  std::int8_t side = 0;  ///< As `Mind::side`; 0 if it goes straight on.
  bool squeezes = false;
};

/// False only if nobody is near enough to be in its way.
bool may_meet_bodies(const World& world, const Unit& unit);

/// For a thinker who means to walk `way` along the unit vector `heading`.
Sidestep step_round_bodies(const World& world, const Unit& unit, Vec2 heading, float way,
                           const Sidestep& last);

}  // namespace skerry
