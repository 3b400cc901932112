// What each unit sees. The kernel handles the awake; the rest here is for what it cannot know.
#include "sim/kernels.hpp"
#include "sim/queries.hpp"
#include "sim/systems.hpp"

namespace skerry {
namespace {

bool seeks_opponents(const World& world, const Unit& unit) {
  switch (unit.duty) {
    case Duty::charge:
    case Duty::camp: return true;
    case Duty::patrol:
    case Duty::territory: return world.tick <= world.groups[unit.group].alert_until;
    default: return false;
  }
}

void gather(World& world, Team team, bool use_grid) {
  Crowd& crowd = world.scratch.crowds[team];
  arrange(crowd, world.units, world.awake[team], use_grid);
  float largest_radius = 0;
  for (std::uint32_t place = 0; place < crowd.size; ++place) {
    crowd.prefetch_ahead(world.units, place);
    const Unit& unit = world.units[crowd.unit_at(place)];
    crowd.position.set(place, {unit.position.x, unit.position.y});
    crowd.velocity.set(place, unit.velocity);
    crowd.speed[place] = unit.speed;
    crowd.radius[place] = unit.radius;
    crowd.health[place] = unit.health;
    crowd.vision[place] = unit.footing.vision;
    crowd.separation_radius[place] = world.role_of(unit).separation_radius;
    crowd.seeks[place] = seeks_opponents(world, unit) ? 1 : 0;
    largest_radius = std::max(largest_radius, unit.radius);
  }
  crowd.largest_radius = largest_radius;
}

void notice(const World& world, Crowd& crowd, std::uint32_t place, UnitId opponent) {
  const Vec2 offset = world.units[opponent].position - crowd.position_at(place);
  const float squared = length_squared(offset);
  if (squared <= square(crowd.vision[place])) {
    crowd.opponents[place] += 1;
    crowd.to_opponents.set(place, crowd.to_opponents[place] + offset);
  } else if (crowd.seeks[place] == 0) {
    return;
  }
  if (std::pair(squared, opponent) <
      std::pair(crowd.nearest_squared[place], static_cast<UnitId>(crowd.nearest[place]))) {
    crowd.nearest_squared[place] = squared;
    crowd.nearest[place] = static_cast<std::int32_t>(opponent);
  }
}

void notice_sleepers(World& world, Team team) {
  const Team opponents = opponent_of(team);
  if (world.sleeping_groups[opponents].empty()) return;
  Crowd& crowd = world.scratch.crowds[team];
  const auto reach_of = [&](std::uint32_t place) {
    if (crowd.seeks[place] == 0) return crowd.vision[place];
    return std::max(crowd.vision[place], std::sqrt(crowd.nearest_squared[place]));
  };
  float farthest = 0;
  for (std::uint32_t place = 0; place < crowd.size; ++place) {
    farthest = std::max(farthest, reach_of(place));
  }
  const double mark = world.watch.odometer + farthest;
  if (world.watch.sleeper_marks[opponents] > mark) return;

  for (const GroupId id : world.sleeping_groups[opponents]) {
    const Group& group = world.groups[id];
    if (group.nearest_mark - group.extent > mark || group.is_hidden()) continue;
    for (std::uint32_t place = 0; place < crowd.size; ++place) {
      const float squared = distance_squared(crowd.position_at(place), group.home.position);
      if (squared > square(reach_of(place) + group.extent)) continue;
      for_each_living(world, group, [&](UnitId member) { notice(world, crowd, place, member); });
    }
  }
}

// Counts again, without those across a river. If that leaves none, `nearest` stays the one that
// the unit would have seen, so that it can go and regain its line of sight.
void hide_beyond_rivers(const World& world, const Unit& unit, Crowd& crowd, std::uint32_t place) {
  if (crowd.opponents[place] == 0) return;
  Best nearest;
  crowd.opponents[place] = 0;
  crowd.to_opponents.set(place, {});
  for_each_visible(world, unit, opponent_of(unit.team), unit.footing.vision,
                   [&](UnitId id, float squared) {
                     crowd.opponents[place] += 1;
                     const Vec2 offset = world.units[id].position - unit.position;
                     crowd.to_opponents.set(place, crowd.to_opponents[place] + offset);
                     nearest.consider(0, squared, id);
                   });
  if (nearest.id == kNone) return;
  crowd.nearest[place] = static_cast<std::int32_t>(nearest.id);
  crowd.nearest_squared[place] = nearest.squared_distance;
}

// The strongest rally in reach counts; several do not add up.
void spread_rally(const World& world, Crowd& crowd) {
  std::fill_n(crowd.rally.begin(), crowd.size, 0.0F);
  for (std::uint32_t source = 0; source < crowd.size; ++source) {
    const Role& role = world.role_of(world.units[crowd.unit_at(source)]);
    if (role.rally_cohesion == 0) continue;
    const Point2 center = crowd.position_at(source);
    crowd.for_each_near(box_around(center, role.rally_radius), [&](std::uint32_t place) {
      if (place == source) return;
      if (distance_squared(center, crowd.position_at(place)) > square(role.rally_radius)) return;
      crowd.rally[place] = std::max(crowd.rally[place], role.rally_cohesion);
    });
  }
}

}  // namespace

void sense(World& world) {
  auto& crowds = world.scratch.crowds;
  const std::size_t awake = world.awake[Team::squad].size() + world.awake[Team::enemy].size();
  world.scratch.drift = 0;
  for (const Team team : kTeams) gather(world, team, awake >= kGridFrom);
  for (const Team team : kTeams) {
    if (crowds[team].size == 0) continue;
    sense_and_flock(crowds[team], crowds[opponent_of(team)]);
    notice_sleepers(world, team);
    if (world.any_role_rallies) spread_rally(world, crowds[team]);
  }
  if (world.settings().terrain.rivers_block_sight) {
    for_each_in_crowds(world, [&](const Unit& unit, Crowd& crowd, std::uint32_t place) {
      hide_beyond_rivers(world, unit, crowd, place);
    });
  }
}

}  // namespace skerry
