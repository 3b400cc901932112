#include "sim/systems/orders.hpp"

#include "core/angle.hpp"
#include "sim/footing.hpp"
#include "sim/queries.hpp"
#include "sim/systems/squad.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// Members keep each other from reaching their goals exactly, the more so the more there are.
float crowding_slack(const World& world, const Unit& unit, const Group& group) {
  const float spacing = std::max(world.role_of(unit).separation_radius / 2, 2 * unit.radius);
  return std::max(spacing * std::sqrt(static_cast<float>(group.living)), unit.radius) +
         world.tolerance;
}

// Gives each follower its slot on a ring that turns slowly round the leader.
void update_orbit(World& world, Group& group) {
  constexpr double kTurnsPerSecond = 0.1;
  if (group.leader == kNone || !world.units[group.leader].alive()) {
    Best toughest;
    for_each_living(world, group,
                    [&](UnitId id) { toughest.consider(-world.totals[id].full_hp, 0, id); });
    group.leader = toughest.id;
  }
  const double turns = seconds_after(world.tick, world.settings().tick_rate) * kTurnsPerSecond;
  const auto phase = static_cast<float>(turns - std::floor(turns));
  float rank = 0;
  for_each_living(world, group, [&](UnitId id) {
    if (id == group.leader) return;
    const Rad angle{kFullTurn * (phase + rank++ / static_cast<float>(group.living - 1))};
    world.totals[id].slot = direction(angle) * world.role_of(world.units[id]).follow_distance;
  });
}

// The patrol takes the next corner once its middle, or its leader, has reached this one. So it
// keeps the pace of its slowest.
void advance_patrol(World& world, Group& group) {
  const Point2 stop = group.route[group.next_stop];
  Vec2 offsets;
  UnitId any = kNone;
  for_each_living(world, group, [&](UnitId id) {
    offsets += world.units[id].position - stop;
    any = id;
  });
  const Vec2 offset = group.leader != kNone ? world.units[group.leader].position - stop
                                            : offsets * (1 / static_cast<float>(group.living));
  if (length(offset) > crowding_slack(world, world.units[any], group) * 0.7F) return;
  group.next_stop = (group.next_stop + 1) % static_cast<std::uint32_t>(group.route.size());
  reconsider_all(world, group);
}

// Gives each member the nearest of the opponents who stand on the territory.
void find_trespassers(World& world, const Group& group) {
  const std::vector<RegionId>& stretches = world.island->stretches.of_cell;
  std::vector<UnitId>& trespassers = world.scratch.intruders;
  trespassers.clear();
  for (const UnitId id : world.awake[opponent_of(group.team)]) {
    if (stretches[world.units[id].cell] == stretches[group.home.cell]) trespassers.push_back(id);
  }
  for_each_living(world, group, [&](UnitId member) {
    Best nearest;
    for (const UnitId id : trespassers) {
      nearest.consider(0, distance_squared(world.units[member].position, world.units[id].position),
                       id);
    }
    world.totals[member].trespasser = nearest.id;
  });
}

void recall_strays(World& world, const Group& group) {
  for_each_living(world, group, [&](UnitId id) {
    Unit& unit = world.units[id];
    if (unit.state == State::cast) return;
    const bool turns_back =
        group.intruder == kNone ||
        distance_squared(unit.position, group.home.position) > square(group.leash);
    const bool returning = world.tick > group.alert_until &&
                           (turns_back || (unit.returning && !is_at_post(world, unit)));
    if (std::exchange(unit.returning, returning) != returning) reconsider(world, unit);
  });
}

Order behave(const World& world, const Unit& unit, const Group& group, UnitId opponent) {
  switch (unit.duty) {
    case Duty::camp: return {unit.returning ? kNone : opponent, unit.post};
    case Duty::patrol: return {opponent, group.route[group.next_stop]};
    case Duty::territory: {
      const UnitId trespasser = world.totals[id_of(world, unit)].trespasser;
      const bool answers = trespasser == kNone && world.tick <= group.alert_until;
      return {answers ? opponent : trespasser, unit.post};
    }
    default: return {opponent};
  }
}

// A squad member whose player has fallen takes the nearest zone that is still wanted, or charges.
Order carry_on(const World& world, const Unit& unit, UnitId seen, UnitId opponent) {
  if (world.settings().objective != Objective::capture || seen != kNone) return {opponent};
  Order order;
  float nearest = kInfinity;
  for (const Zone& zone : world.zones) {
    const float squared = distance_squared(unit.position, zone.center.position);
    if (zone.owner == Team::squad || squared >= nearest) continue;
    nearest = squared;
    order.place = zone.center.position;
  }
  return order;
}

Order follow_leader(const World& world, const Unit& unit, const Group& group, Order order,
                    bool sees_opponent) {
  const UnitId id = id_of(world, unit);
  const bool hunting = order.quarry != kNone;
  if (id == group.leader) {
    const bool wants_player = hunting && unit.team == Team::enemy && world.player_is_alive();
    return wants_player ? Order{world.squad.player} : order;
  }
  if (hunting ? sees_opponent : unit.duty != Duty::patrol) return order;
  const Unit& leader = world.units[group.leader];
  const Point2 slot = world.mesh().bounds().clamp(leader.position + world.totals[id].slot);
  const Walkable walkable = walkable_for(world, leader);
  return {kNone, walk_straight(world.mesh(), walkable, leader.spot(), slot).end.position};
}

[[gnu::noinline]] void order_groups(World& world) {
  for (const GroupId id : world.awake_groups) {
    Group& group = world.groups[id];
    if (group.can_sleep()) recall_strays(world, group);
    if (group.tactic == Tactic::leader) update_orbit(world, group);
    if (group.behavior == Behavior::patrol) advance_patrol(world, group);
    if (group.behavior == Behavior::territory) find_trespassers(world, group);
  }
}

}  // namespace

bool is_at_post(const World& world, const Unit& unit) {
  return distance(unit.position, unit.post) <=
         crowding_slack(world, unit, world.groups[unit.group]);
}

void give_orders(World& world) {
  if (!world.squad.members.empty()) update_formation(world);
  if (!world.awake_groups.empty()) order_groups(world);
}

Order order_for(const World& world, const Unit& unit, UnitId seen, UnitId sought) {
  const UnitId opponent = seen != kNone ? seen : sought;
  if (unit.group == kNone) return carry_on(world, unit, seen, opponent);
  const Group& group = world.groups[unit.group];
  const Order order = behave(world, unit, group, opponent);
  return group.leader == kNone ? order : follow_leader(world, unit, group, order, seen != kNone);
}

}  // namespace skerry
