#include "sim/systems/arrivals.hpp"

#include "core/random.hpp"
#include "sim/systems/formation.hpp"
#include "sim/systems/profiles.hpp"
#include "sim/systems/statuses.hpp"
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

bool has_abilities(const World& world, const Unit& unit) {
  bool has = !world.entry_of(unit).abilities.empty();
  for_each_innate_aura(world.role_of(unit), [&](AbilityId /*id*/) { has = true; });
  return has;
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

}  // namespace

UnitId arrive(World& world, const Arrival& arrival) {
  Unit unit;
  unit.team = arrival.team;
  unit.group = arrival.group;
  unit.duty = duty_of(world, arrival);
  const Standing on_our_side = unit.duty == Duty::squad ? Standing::squad_member : Standing::ally;
  unit.standing = unit.team == Team::enemy ? Standing::enemy : on_our_side;
  unit.role_row = role_row(arrival.role, unit.standing);
  unit.position = unit.post = arrival.spot.position;
  unit.cell = arrival.spot.cell;
  const double full_hp = world.role_of(unit).hp * world.power_of(unit);
  unit.hp = std::max(full_hp * arrival.health, std::numeric_limits<double>::min());
  const UnitId id = add_unit(world, unit,
                             {.role = arrival.role,
                              .key = arrival.key,
                              .full_hp = full_hp,
                              .arrived_in = world.tick,
                              .summoner = arrival.summoner,
                              .hurt_at = world.end_of_tick()});
  if (unit.duty == Duty::player || has_abilities(world, world.units[id])) {
    refit(world, world.units[id]);
    settle_statuses(world, world.end_of_tick());
  }
  hasten_auras(world);
  return id;
}

void field_group(World& world, GroupId id) {
  Group& group = world.groups[id];
  for (const auto& [name, count] : group.roster->by_role) {
    const RoleId role = world.rules->find_role(name);
    std::vector<std::pair<Spot, std::uint64_t>>& members = world.scratch.newcomers;
    members.clear();
    for (int member = 0; member < count; ++member) {
      const std::uint64_t key = hash_of(group.key, world.rules->roles[role].key, member);
      members.emplace_back(scatter(world, group, key), key);
    }
    // An army is numbered from north to south, so that neighbours are near in memory too.
    if (members.size() >= kGridFrom) {
      std::ranges::sort(
          members, {}, [](const auto& one) { return std::pair(one.first.position.y, one.second); });
    }
    for (const auto& [spot, key] : members) {
      arrive(world, {role, group.team, id, spot, key, group.health});
    }
  }
  assign_orbit(world, group);
  if (group.living == 0) {
    group.status = Group::Status::defeated;
  } else if (group.can_sleep()) {
    put_to_sleep(world, id);
  }
}

void enlist(World& world, RoleId role, double health) {
  const std::uint64_t key = hash_of(std::string_view("squad"), world.rules->roles[role].key,
                                    world.squad.enlisted[role]++);
  arrive(world, {role, Team::squad, kNone, world.units[world.squad.player].spot(), key, health});
}

void put_in_slots(World& world, UnitId first) {
  const std::vector<UnitId>& members = world.squad.members;
  for (auto id = std::ranges::lower_bound(members, first); id != members.end(); ++id) {
    const Unit& member = world.units[*id];
    teleport(world, member, locate_slot(world, member));
    change_mind(world, member, [&](Mind& mind) { mind.post = member.position; });
  }
}

void announce_arrivals(World& world, UnitId first) {
  for (UnitId id = first; world.keeps_events && id < world.units.size(); ++id) {
    world.emit({.type = EventType::spawn,
                .unit = id,
                .position = world.units[id].position,
                .name = world.role_name(id)});
  }
}

}  // namespace skerry
