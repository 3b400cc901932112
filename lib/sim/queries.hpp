// Who is where. These see sleepers too, and are good from *sense* to *resolve*.
#pragma once

#include "sim/world.hpp"

namespace skerry {

template <class Visit>
void for_each_living(const World& world, const Group& group, Visit visit) {
  for (UnitId id = group.first_member; id != kNone; id = world.records[id].next_in_group) {
    if (world.units[id].alive()) visit(id);
  }
}

/// Calls `visit(id, squared_distance)` for each of a team's sleepers within a radius.
template <class Visit>
void for_each_sleeper_within(const World& world, Team team, Point2 center, float radius,
                             Visit visit) {
  for (const GroupId id : world.sleeping_groups[team]) {
    const Group& group = world.groups[id];
    if (distance_squared(center, group.home.position) > square(radius + group.extent)) continue;
    for_each_living(world, group, [&](UnitId member) {
      const float squared = distance_squared(center, world.units[member].position);
      if (squared <= square(radius)) visit(member, squared);
    });
  }
}

template <class Visit>
void for_each_awake_within(const World& world, Team team, Point2 center, float radius,
                           Visit visit) {
  const Crowd& crowd = world.scratch.crowds[team];
  const Box box = box_around(center, radius + world.scratch.drift + world.tolerance);
  crowd.for_each_near(box, [&](std::uint32_t place) {
    const float squared = distance_squared(center, crowd.position_at(place));
    if (squared <= square(radius)) visit(crowd.unit_at(place), squared);
  });
}

template <class Visit>
void for_each_within(const World& world, Team team, Point2 center, float radius, Visit visit) {
  for_each_awake_within(world, team, center, radius, visit);
  for_each_sleeper_within(world, team, center, radius, visit);
}

inline bool is_hidden(const World& world, const Unit& unit) {
  return !unit.awake && unit.group != kNone && world.groups[unit.group].is_hidden();
}

inline bool has_line_of_sight(const World& world, const Unit& from, const Unit& to) {
  return !world.settings().terrain.rivers_block_sight ||
         !river_between(*world.island, from.spot(), to.position);
}

/// The same as `for_each_within`, for those whom the viewer can see.
template <class Visit>
void for_each_visible(const World& world, const Unit& viewer, Team team, float radius,
                      Visit visit) {
  for_each_within(world, team, viewer.position, radius, [&](UnitId id, float squared) {
    const Unit& other = world.units[id];
    if (!is_hidden(world, other) && has_line_of_sight(world, viewer, other)) visit(id, squared);
  });
}

/// Keeps the candidate with the lowest score; ties go to the nearer, then to the lower id.
struct Best {
  double score = kInfinity;
  float squared_distance = kInfinity;
  UnitId id = kNone;

  void consider(double its_score, float its_squared_distance, UnitId its_id) {
    if (std::tie(its_score, its_squared_distance, its_id) < std::tie(score, squared_distance, id)) {
      *this = {its_score, its_squared_distance, its_id};
    }
  }
};

/// The opponent within a radius that a way of targeting picks, or none.
UnitId pick_opponent(World& world, const Unit& unit, Targeting targeting, float radius);

/// The ally within a radius, or the healer itself, with the lowest share of its health, if that is
/// under the healer's `heal_until`.
UnitId pick_patient(const World& world, const Unit& healer, float radius);

}  // namespace skerry
