// What the objective asks of the squad next.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// A group to defeat, or a zone to take.
struct SquadGoal {
  GroupId group = kNone;
  ZoneId zone = kNone;
  Spot spot;
  float walk = kInfinity;  ///< From the player.
};

/// Makes `clear` wait for a group that is on the field or sure to come, if the scenario's
/// `targets` take it in.
void mark_if_target(World& world, GroupId id);

/// Where a group on the field is, as far as the squad can know: at its member nearest the player.
Spot whereabouts(const World& world, const Group& group);

/// The nearest to the player by path; if none can be reached, in a straight line. There is none
/// under `survive`, or while the next wave is still to come.
std::optional<SquadGoal> nearest_goal(const World& world, PathFinder& paths);

}  // namespace skerry
