// What each unit sees. The kernel handles the awake; the rest here is for what it cannot know.
#include "sim/crowd/kernels.hpp"
#include "sim/queries.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

void note_nearest(const World& world, Crowd& crowd, std::uint32_t place, UnitId id, float squared) {
  crowd.nearest[place] = static_cast<std::int32_t>(id);
  crowd.nearest_squared[place] = squared;
  crowd.nearest_position.set(place, world.units[id].position);
}

void notice(const World& world, Crowd& crowd, std::uint32_t place, UnitId opponent) {
  const Vec2 offset = world.units[opponent].position - crowd.position[place];
  const float squared = length_squared(offset);
  if (squared <= square(crowd.vision[place])) {
    crowd.opponents[place] += 1;
    if (crowd.has(place, kTallies)) {
      crowd.to_opponents.set(place, crowd.to_opponents[place] + offset);
    }
  } else if (!crowd.has(place, kSeeks)) {
    return;
  }
  if (std::pair(squared, opponent) <
      std::pair(crowd.nearest_squared[place], static_cast<UnitId>(crowd.nearest[place]))) {
    note_nearest(world, crowd, place, opponent, squared);
  }
}

[[gnu::noinline]] void look_at_sleepers(World& world, Team team, double mark) {
  const Team opponents = opponent_of(team);
  Crowd& crowd = world.crowd;
  const Run us = crowd.grids[team].all;
  const auto reach_of = [&](std::uint32_t place) {
    if (!crowd.has(place, kSeeks)) return crowd.vision[place];
    return std::max(crowd.vision[place], std::sqrt(crowd.nearest_squared[place]));
  };
  for (const GroupId id : world.sleeping_groups[opponents]) {
    const Group& group = world.groups[id];
    if (group.nearest_mark - group.extent > mark || group.is_hidden()) continue;
    for (std::uint32_t place = us.begin; place < us.end; ++place) {
      const float squared = distance_squared(crowd.position[place], group.home.position);
      if (squared > square(reach_of(place) + group.extent)) continue;
      for_each_living(world, group, [&](UnitId member) { notice(world, crowd, place, member); });
    }
  }
}

// Most of the time, the odometer shows that no sleeper can be near enough to matter.
void notice_sleepers(World& world, Team team) {
  const Crowd& crowd = world.crowd;
  const Run us = crowd.grids[team].all;
  float farthest_squared = square(crowd.largest_vision);
  for (std::size_t place = us.begin; place < us.end; ++place) {
    if (crowd.has(place, kSeeks)) {
      farthest_squared = std::max(farthest_squared, crowd.nearest_squared[place]);
    }
  }
  const double mark = world.watch.odometer + std::sqrt(farthest_squared) + world.tolerance;
  if (world.watch.sleeper_marks[opponent_of(team)] <= mark) look_at_sleepers(world, team, mark);
}

// Counts again, without those across a river. If that leaves none, `nearest` stays the one that
// the unit would have seen, so that it can go and regain its line of sight.
[[gnu::noinline]] void hide_beyond_rivers(const World& world, const Unit& unit, Crowd& crowd,
                                          std::uint32_t place) {
  if (crowd.opponents[place] == 0) return;
  Best nearest;
  crowd.opponents[place] = 0;
  crowd.to_opponents.set(place, {});
  for_each_visible(world, unit, opponent_of(unit.team), unit.stats.vision,
                   [&](UnitId id, float squared) {
                     crowd.opponents[place] += 1;
                     const Vec2 offset = world.units[id].position - unit.position;
                     crowd.to_opponents.set(place, crowd.to_opponents[place] + offset);
                     nearest.consider(0, squared, id);
                   });
  if (nearest.id != kNone) note_nearest(world, crowd, place, nearest.id, nearest.squared_distance);
}

// The strongest rally in reach counts; several do not add up.
[[gnu::noinline]] void spread_rally(World& world) {
  Crowd& crowd = world.crowd;
  std::fill_n(crowd.rally.begin(), crowd.size, 0.0F);
  for (std::size_t source = 0; source < crowd.size; ++source) {
    const Unit& unit = world.units[crowd.unit_at(source)];
    const Role& role = world.role_of(unit);
    if (role.rally_cohesion == 0 || !unit.alive()) continue;
    for_each_place_within(world, unit.team, unit.position, role.rally_radius, kInfinity,
                          [&](std::size_t place, float /*squared*/) {
                            if (place != source) {
                              crowd.rally[place] =
                                  std::max(crowd.rally[place], role.rally_cohesion);
                            }
                          });
  }
}

}  // namespace

void sense(World& world) {
  Crowd& crowd = world.crowd;
  gather(world);
  // A resting squad is most of many battles, and the same senses give the same answers.
  crowd.was_still = !std::exchange(crowd.changed, false);
  if (crowd.was_still) return;
  crowd.kernels->sense(crowd);
  for (const Team team : kTeams) {
    if (!world.sleeping_groups[opponent_of(team)].empty()) notice_sleepers(world, team);
  }
  if (world.any_role_rallies) spread_rally(world);
  if (!world.rivers_hide) return;
  for (std::uint32_t place = 0; place < crowd.size; ++place) {
    hide_beyond_rivers(world, world.units[crowd.unit_at(place)], crowd, place);
  }
}

}  // namespace skerry
