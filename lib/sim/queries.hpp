// Who is where. These see sleepers too, and are good from *sense* to *resolve*.
#pragma once

#include "sim/crowd/kernels.hpp"

namespace skerry {

template <class Visit>
void for_each_living(const World& world, const Group& group, Visit visit) {
  for (UnitId id = group.first_member; id != kNone; id = world.totals[id].next_in_group) {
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
[[gnu::noinline]] void search_grid(const World& world, const Grid& grid, Point2 center,
                                   float radius, float health_below, Visit visit) {
  const Crowd& crowd = world.crowd;
  const Window window = grid.window(box_around(center, radius + crowd.slack() + world.tolerance));
  for (std::uint32_t row = window.top; row < window.bottom; ++row) {
    const Run run = grid.run(window, row);
    for (std::uint32_t first = run.begin; first < run.end; first += kLongestSearch) {
      const Run part{first, std::min(first + kLongestSearch, run.end)};
      std::uint64_t found = crowd.kernels->find_within(crowd, part, center, radius, health_below);
      for (; found != 0; found &= found - 1) {
        const std::size_t place = first + static_cast<std::size_t>(std::countr_zero(found));
        visit(place, distance_squared(center, crowd.position[place]));
      }
    }
  }
}

/// Calls `visit(place, squared_distance)` for each of a team's awake units who is within a radius,
/// and whose health is below a share.
template <class Visit>
void for_each_place_within(const World& world, Team team, Point2 center, float radius,
                           float health_below, Visit visit) {
  constexpr std::uint32_t kFew = 8;  // For so few, a call to a kernel costs more than it saves.
  const Crowd& crowd = world.crowd;
  const Grid& grid = crowd.grids[team];
  if (grid.all.size() > kFew) return search_grid(world, grid, center, radius, health_below, visit);
  for (std::size_t place = grid.all.begin; place < grid.all.end; ++place) {
    if (crowd.health[place] >= health_below) continue;
    const float squared = distance_squared(center, crowd.position[place]);
    if (squared <= square(radius)) visit(place, squared);
  }
}

template <class Visit>
void for_each_awake_within(const World& world, Team team, Point2 center, float radius,
                           Visit visit) {
  for_each_place_within(
      world, team, center, radius, kInfinity,
      [&](std::size_t place, float squared) { visit(world.crowd.unit_at(place), squared); });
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
  return !world.rivers_hide || !river_between(*world.island, from.spot(), to.position);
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
