#include "sim/systems/arrivals.hpp"

#include "core/random.hpp"
#include "sim/footing.hpp"
#include "sim/systems/squad.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

Duty duty_of(const World& world, const Arrival& arrival) {
  if (arrival.group == kNone) {
    if (world.squad.player == kNone) return Duty::player;
    return world.player_is_alive() ? Duty::squad : Duty::charge;
  }
  switch (world.groups[arrival.group].behavior) {
    case Behavior::patrol: return Duty::patrol;
    case Behavior::territory: return Duty::territory;
    case Behavior::charge: return Duty::charge;
    case Behavior::hold: return Duty::hold;
    default: return Duty::camp;
  }
}

void join_group(World& world, Group& group, UnitId id) {
  (group.last_member == kNone ? group.first_member
                              : world.totals[group.last_member].next_in_group) = id;
  group.last_member = id;
  ++group.living;
}

// A member that would stand in water, or off its group's ground, stops short on the way there.
Spot scatter(const World& world, const Group& group, std::uint64_t key) {
  const Island& island = *world.island;
  const Vec2 offset = Random(world.seed, "spawn", key).in_disc() * group.spawn_radius;
  const Spot spot = island.locate(island.mesh->bounds().clamp(group.home.position + offset));
  const Regions& regions =
      group.behavior == Behavior::territory ? island.stretches : island.landmasses;
  const Walkable ground = region_at(regions, group.home.cell);
  if (ground.contains(spot.cell)) return spot;
  const Point2 edge = walk_straight(*island.mesh, ground, group.home, spot.position).end.position;
  return walk_straight(*island.mesh, ground, group.home, mix(group.home.position, edge, 0.9F)).end;
}

void announce(World& world, UnitId id) {
  world.emit({.type = EventType::spawn,
              .unit = id,
              .position = world.units[id].position,
              .name = world.role_name(id)});
}

// Those who measured their distance to the nearest opponent did not know of the newcomer.
void reset_watch(World& world) {
  if (world.tick == 0) return;
  for (Group& group : world.groups) group.nearest_mark = 0;
  world.watch.next_check = 0;
}

UnitId create_unit(World& world, const Arrival& arrival) {
  const auto id = static_cast<UnitId>(world.units.size());
  world.crowd.stale = true;
  Unit unit;
  unit.team = arrival.team;
  unit.group = arrival.group;
  unit.duty = duty_of(world, arrival);
  const Standing on_our_side = unit.duty == Duty::squad ? Standing::squad_member : Standing::ally;
  unit.role_row = role_row(arrival.role, unit.team == Team::enemy ? Standing::enemy : on_our_side);
  const Role& role = world.role_of(unit);
  unit.position = unit.post = arrival.spot.position;
  unit.cell = arrival.spot.cell;
  unit.radius = role.radius;
  unit.hp = role.hp * arrival.health;
  unit.health = static_cast<float>(arrival.health);
  unit.enraged = unit.health < role.enrage.below;
  unit.awake = true;
  update_stats(world, unit);
  world.units.push_back(unit);

  UnitTotals& totals = world.totals.emplace_back();
  totals.role = arrival.role;
  totals.key = arrival.key;
  totals.full_hp = role.hp;

  ++world.living[unit.team];
  world.awake[unit.team].push_back(id);
  world.largest_radius = std::max(world.largest_radius, role.radius);
  if (world.rules->roles[arrival.role].raises != kNone) world.raisers.push_back(id);
  if (unit.group != kNone) join_group(world, world.groups[unit.group], id);
  if (unit.duty == Duty::player) world.squad.player = id;
  if (unit.duty == Duty::squad) world.squad.members.push_back(id);
  return id;
}

}  // namespace

UnitId add_unit(World& world, const Arrival& arrival) {
  const UnitId id = create_unit(world, arrival);
  if (world.units[id].duty == Duty::squad) assign_slots(world);
  announce(world, id);
  reset_watch(world);
  return id;
}

void field_group(World& world, GroupId id) {
  Group& group = world.groups[id];
  const std::size_t awake_before = world.awake[group.team].size();
  for (const auto& [name, count] : group.roster->by_role) {
    const RoleId role = world.rules->find_role(name);
    for (int member = 0; member < count; ++member) {
      const std::uint64_t key = hash_of(group.key, world.rules->roles[role].key, member);
      const Spot spot = scatter(world, group, key);
      announce(world, create_unit(world, {role, group.team, id, spot, key, group.health}));
    }
  }
  reset_watch(world);
  if (group.living == 0) {
    group.status = Group::Status::defeated;
  } else if (group.can_sleep()) {
    world.awake[group.team].resize(awake_before);
    put_to_sleep(world, id);
  } else {
    group.status = Group::Status::awake;
    if (group.needs_orders()) world.awake_groups.push_back(id);
  }
}

void enlist(World& world, std::span<const RoleId> roles) {
  const auto first = static_cast<UnitId>(world.units.size());
  std::vector<int>& enlisted = world.squad.enlisted;
  for (const RoleId role : roles) {
    const std::uint64_t key =
        hash_of(std::string_view("squad"), world.rules->roles[role].key, enlisted[role]++);
    create_unit(world, {role, Team::squad, kNone, world.units[world.squad.player].spot(), key});
  }
  assign_slots(world);
  for (UnitId id = first; id < world.units.size(); ++id) {
    Unit& member = world.units[id];
    relocate(world, member, locate_slot(world, world.totals[id].slot));
    member.post = member.position;
    announce(world, id);
  }
  reset_watch(world);
}

}  // namespace skerry
