#include "sim/systems/orders.hpp"

#include "sim/systems/formation.hpp"
#include "sim/systems/stats.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// Members keep each other from reaching their goals exactly, the more so the more there are.
float crowding_slack(const World& world, const Unit& unit, const Group& group) {
  const float spacing = std::max(world.role_of(unit).separation_radius / 2, 2 * unit.radius);
  return std::max(spacing * std::sqrt(static_cast<float>(group.living)), unit.radius) +
         world.tolerance;
}

Point2 next_stop_of(const Group& group) {
  return group.route[static_cast<std::size_t>(group.next_stop)];
}

// The patrol takes the next corner once its middle, or its leader, has reached this one. So it
// keeps the pace of its slowest.
void advance_patrol(World& world, Group& group) {
  const Point2 stop = next_stop_of(group);
  Vec2 offsets;
  float slack = 0;
  for_each_living(world, group, [&](UnitId id) {
    offsets += world.units[id].position - stop;
    slack = std::max(slack, crowding_slack(world, world.units[id], group));
  });
  const Vec2 offset = group.leader != kNone ? world.units[group.leader].position - stop
                                            : offsets * (1 / static_cast<float>(group.living));
  if (group.route.size() == 1 || length(offset) > 0.7F * slack) return;
  group.next_stop = (group.next_stop + 1) % static_cast<int>(group.route.size());
  rouse_members(world, group);
}

void watch_territory(const World& world, Group& group) {
  const auto trespasses = [&](UnitId id) {
    return world.units[id].awake && is_on_territory(world, group, world.units[id]);
  };
  if (group.intruder != kNone && trespasses(group.intruder)) return;
  Best nearest;
  for (const UnitId id : world.awake[opponent_of(group.team)]) {
    if (!trespasses(id)) continue;
    nearest.consider(0, distance_squared(group.home.position, world.units[id].position), id);
  }
  group.intruder = nearest.id;
}

[[gnu::noinline]] void order_groups(World& world) {
  for (const GroupId id : world.awake_groups) {
    Group& group = world.groups[id];
    if (group.behavior == Behavior::patrol) advance_patrol(world, group);
    if (group.behavior == Behavior::territory) watch_territory(world, group);
  }
}

// With its player fallen, a squad member takes the nearest zone that is still wanted.
[[gnu::noinline]] Destination next_zone(const World& world, const Unit& unit) {
  Destination zone_to_take;
  float nearest = kInfinity;
  for (const Zone& zone : world.zones) {
    const float squared = distance_squared(unit.position, zone.center.position);
    if (zone.owner == Team::squad || squared >= nearest) continue;
    nearest = squared;
    zone_to_take = {Purpose::follow, zone.center.position, {}};
  }
  return zone_to_take;
}

bool takes_zones(const World& world, const Unit& unit) {
  return unit.group == kNone && unit.duty == Duty::charge &&
         world.settings().objective == Objective::capture;
}

bool follows_leader(const World& world, const Unit& unit) {
  if (unit.group == kNone) return false;
  const UnitId leader = world.groups[unit.group].leader;
  return leader != kNone && leader != world.id_of(unit);
}

bool may_chase(const World& world, const Unit& unit, const Unit& opponent) {
  if (world.is_alert(unit)) return true;
  if (takes_zones(world, unit)) return is_within(unit, opponent, unit.stats.vision);
  if (unit.duty == Duty::camp) return world.groups[unit.group].intruder != kNone;
  return unit.duty != Duty::territory || is_on_territory(world, world.groups[unit.group], opponent);
}

}  // namespace

void give_orders(World& world) {
  if (!world.squad.members.empty()) turn_formation(world);
  if (!world.awake_groups.empty()) order_groups(world);
}

UnitId ordered_target(const World& world, const Unit& unit) {
  if (unit.duty == Duty::player) return world.squad.focus;
  if (unit.duty == Duty::squad) {
    if (!world.role_of(unit).obeys_focus) return kNone;
    const UnitId focus = world.units[world.squad.player].target;
    return focus != kNone && world.units[focus].team != unit.team ? focus : kNone;
  }
  const bool leads =
      unit.team == Team::enemy && world.groups[unit.group].leader == world.id_of(unit);
  return leads && world.player_is_alive() ? world.squad.player : kNone;
}

bool is_beyond_leash(const World& world, const Unit& unit, const Unit& opponent) {
  if (unit.duty != Duty::camp || world.is_alert(unit)) return false;
  const Group& group = world.groups[unit.group];
  return distance_squared(group.home.position, opponent.position) >
         square(group.leash + unit.stats.standoff);
}

bool chase(const World& world, const Unit& unit, const Unit& opponent, Destination& destination) {
  if (!may_chase(world, unit, opponent)) return false;
  if (follows_leader(world, unit) && !world.is_alert(unit) && unit.nearest == kNone) {
    destination = orbit_station(world, unit);
  } else if (is_beyond_leash(world, unit, opponent)) {
    // It waits at the end of its leash. Turning back there would only bring it out again.
    const Group& group = world.groups[unit.group];
    const Point2 home = group.home.position;
    destination = {Purpose::follow, home + normalized(opponent.position - home) * group.leash, {}};
  } else {
    close_on(world, unit, opponent, destination);
  }
  return true;
}

void close_on(const World& world, const Unit& unit, const Unit& other, Destination& destination) {
  // It cannot press closer than two bodies allow.
  const float stop =
      std::max(unit.stats.standoff, std::min(unit.radius + other.radius, 0.97F * unit.stats.range));
  destination.purpose = Purpose::attack;
  destination.place = other.position;
  destination.velocity = other.velocity;
  destination.stop = has_line_of_sight(world, unit, other) ? stop : 0;
}

Destination station_of(const World& world, const Unit& unit) {
  switch (unit.duty) {
    case Duty::squad: return squad_station(world, unit);
    case Duty::camp:
    case Duty::territory: return {Purpose::follow, unit.post, {}};
    case Duty::patrol:
      if (follows_leader(world, unit)) return orbit_station(world, unit);
      return {Purpose::follow, next_stop_of(world.groups[unit.group]), {}};
    default: return takes_zones(world, unit) ? next_zone(world, unit) : Destination{};
  }
}

bool is_at_post(const World& world, const Unit& unit) {
  return distance(unit.position, unit.post) <=
         crowding_slack(world, unit, world.groups[unit.group]);
}

}  // namespace skerry
