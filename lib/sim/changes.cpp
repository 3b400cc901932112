#include "sim/changes.hpp"

#include "sim/crowd/motion.hpp"
#include "sim/queries.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {
namespace {

Unit& writable(World& world, const Unit& unit) { return world.units.writable()[world.id_of(unit)]; }

void update_health(World& world, Unit& unit) {
  unit.health = static_cast<float>(unit.hp / world.totals[world.id_of(unit)].full_hp);
  copy_health(world, unit);
}

void fit_role(World& world, Unit& unit) {
  const Profile& role = world.role_of(unit);
  double& full_hp = world.totals[world.id_of(unit)].full_hp;
  const double wanted = role.hp * world.power_of(unit);
  if (wanted != full_hp) unit.hp = unit.hp / full_hp * wanted;
  full_hp = wanted;
  unit.radius = role.radius;
  world.largest_radius = std::max(world.largest_radius, role.radius);
  update_health(world, unit);
  update_stats(world, unit);
}

// What was measured of a sleeping group may not allow for where this member now reaches.
void cover_sleeper(World& world, const Unit& unit) {
  Group& group = world.groups[unit.group];
  const float reach = distance(unit.position, group.home.position) + unit.radius;
  group.extent = std::max(group.extent, reach + world.tolerance);
}

void recheck_sleepers(World& world) {
  world.sleepers.next_check = 0;
  world.sleepers.sleeper_marks = {{-kInfinity, -kInfinity}};
  for (Projectile& projectile : world.projectiles) projectile.near_sleepers = true;
}

float carry(World& world, Unit& unit, Spot spot, bool walks) {
  const float moved = relocate(world, unit, spot);
  if (walks) unit.distance += moved;
  if (!unit.awake) {
    cover_sleeper(world, unit);
    recheck_sleepers(world);
  }
  return moved;
}

// It moves whole stretches of the list, and never looks at the units, who lie all over memory.
void remove_sorted(std::vector<UnitId>& ids, std::span<const UnitId> unwanted) {
  auto kept_end = ids.begin();
  auto rest = ids.begin();
  const auto keep_up_to = [&](auto end) {
    kept_end = kept_end == rest ? end : std::copy(rest, end, kept_end);
  };
  for (const UnitId id : unwanted) {
    const auto found = std::lower_bound(rest, ids.end(), id);
    if (found == ids.end() || *found != id) continue;
    keep_up_to(found);
    rest = found + 1;
  }
  ids.erase(kept_end, rest);
}

void join_group(World& world, GroupId group_id, UnitId id) {
  Group& group = world.groups[group_id];
  (group.last_member == kNone ? group.first_member
                              : world.totals[group.last_member].next_in_group) = id;
  group.last_member = id;
  ++group.living;
  if (std::exchange(group.status, Group::Status::awake) != Group::Status::awake &&
      group.needs_orders()) {
    world.awake_groups.push_back(group_id);
  }
}

void leave_group(World& world, GroupId id) {
  Group& group = world.groups[id];
  if (--group.living > 0) return;
  group.status = Group::Status::defeated;
  std::erase(world.awake_groups, id);
  std::erase(world.sleeping_groups[group.team], id);
}

}  // namespace

UnitId add_unit(World& world, const Unit& unit, const UnitTotals& totals) {
  const auto id = static_cast<UnitId>(world.units.size());
  world.crowd.stale = true;
  // To those who measured their distance to the nearest opponent, it has come from anywhere.
  if (world.tick > 0) world.sleepers.odometer += beyond_map(world);
  world.totals.push_back(totals);
  if (world.keeps_events) world.forces.emplace_back();
  Unit& added = world.units.writable().emplace_back(unit);
  added.awake = true;
  fit_role(world, added);

  ++world.living[unit.team];
  world.awake[unit.team].push_back(id);
  if (totals.summoner != kNone) world.summons.push_back(id);
  if (unit.group != kNone) join_group(world, unit.group, id);
  if (unit.duty == Duty::player) world.squad.player = id;
  if (unit.duty == Duty::squad) world.squad.members.push_back(id);
  return id;
}

void remove_units(World& world, std::span<const UnitId> fallen) {
  for (std::vector<UnitId>& team : world.awake.values) remove_sorted(team, fallen);
  remove_sorted(world.squad.members, fallen);
  remove_sorted(world.summons, fallen);
  for (const UnitId id : fallen) {
    Unit& unit = world.units.writable()[id];
    vacate(world, unit);
    unit.awake = false;
    --world.living[unit.team];
    if (unit.group != kNone) leave_group(world, unit.group);
    if (world.keeps_events) world.forces[id] = {};
  }
}

void put_to_sleep(World& world, GroupId id) {
  Group& group = world.groups[id];
  group.status = Group::Status::asleep;
  group.asleep_since = world.tick;
  group.extent = 0;
  world.crowd.stale = true;
  for_each_living(world, group, [&](UnitId member) {
    Unit& unit = world.units.writable()[member];
    unit.awake = false;
    unit.velocity = {};
    cover_sleeper(world, unit);
    if (world.keeps_events) world.forces[member] = {};
  });
  std::vector<UnitId>& awake = world.awake[group.team];
  const auto sleeps = [&](UnitId other) { return !world.units[other].awake; };
  awake.erase(
      std::remove_if(std::ranges::lower_bound(awake, group.first_member), awake.end(), sleeps),
      awake.end());
  std::erase(world.awake_groups, id);
  world.sleeping_groups[group.team].push_back(id);
  recheck_sleepers(world);
}

void wake_up(World& world, std::span<const GroupId> ids) {
  world.crowd.stale = true;
  for (const GroupId id : ids) {
    Group& group = world.groups[id];
    group.status = Group::Status::awake;
    world.awake_groups.push_back(id);
    for_each_living(world, group, [&](UnitId member) {
      Unit& unit = world.units.writable()[member];
      unit.awake = true;
      think_soon(world, unit);
      world.awake[group.team].push_back(member);
    });
  }
  for (const Team team : kTeams) {
    const auto has_woken = [&](GroupId id) {
      return world.groups[id].status == Group::Status::awake;
    };
    if (std::erase_if(world.sleeping_groups[team], has_woken) > 0) {
      std::ranges::sort(world.awake[team]);
    }
  }
}

void teleport(World& world, const Unit& unit, Spot spot) {
  note_drift(world, carry(world, writable(world, unit), spot, false));
}

void teleport_all(World& world, std::span<const Shove> shoves, bool walks) {
  float farthest = 0;
  float moved = 0;
  UnitId last = kNone;
  for (const Shove& shove : shoves) {
    const Unit& unit = world.units[shove.unit];
    const Point2 goal = world.mesh().bounds().clamp(unit.position + shove.offset);
    const Spot end = walk_straight(world.mesh(), walkable_for(world, unit), unit.spot(), goal).end;
    if (std::exchange(last, shove.unit) != shove.unit) moved = 0;
    moved += carry(world, writable(world, unit), end, walks);
    farthest = std::max(farthest, moved);
  }
  note_drift(world, farthest);
}

void set_hp(World& world, const Unit& unit, double hp) {
  Unit& changed = writable(world, unit);
  changed.hp = hp;
  update_health(world, changed);
  if (!unit.awake) world.sleepers.next_check = 0;
  if (unit.alive()) return;
  changed.velocity = {};
  changed.state = State::dead;
  changed.target = changed.nearest = changed.approach = kNone;
  changed.intent = {};
}

void set_stamina(World& world, const Unit& unit, float stamina) {
  writable(world, unit).stamina = stamina;
  update_stats(world, writable(world, unit));
}

void set_duty(World& world, const Unit& unit, Duty duty) {
  if (unit.duty == Duty::squad) {
    const UnitId id = world.id_of(unit);
    remove_sorted(world.squad.members, {&id, 1});
  }
  writable(world, unit).duty = duty;
  update_stats(world, writable(world, unit));
  copy_mind(world, unit);
}

void finish_change(World& world, const Unit& unit, State state_before,
                   const Intent& intent_before) {
  if (unit.state != state_before) {
    world.emit({.type = EventType::state, .unit = world.id_of(unit), .name = name_of(unit.state)});
    if (unit.state == State::cast) {
      writable(world, unit).velocity = {};
      copy_motion(world, unit);
    }
  }
  bool& settled = world.crowd.settled;
  if (settled) settled = unit.state == state_before && unit.intent == intent_before;
  copy_mind(world, unit);
}

void think_soon(World& world, const Unit& unit) {
  if (!unit.alive()) return;
  writable(world, unit).thinks_in = world.tick;
  copy_clock(world, unit);
}

void set_profile(World& world, const Unit& unit, std::uint32_t row) {
  Unit& changed = writable(world, unit);
  changed.role_row = row;
  if (!unit.alive()) return;
  const float radius = unit.radius;
  fit_role(world, changed);
  if (world.role_of(unit).blocks.has(Action::move)) {
    changed.velocity = {};
    copy_motion(world, unit);
  }
  copy_mind(world, unit);
  if (unit.awake || unit.radius == radius) return;
  cover_sleeper(world, unit);
  recheck_sleepers(world);
}

// It keeps those buffers whose size only a battle can show.
void clear_world(World& world) {
  World fresh;
  fresh.crowd = std::move(world.crowd);
  fresh.crowd.stale = true;
  fresh.crowd.collides = false;
  fresh.scratch = std::move(world.scratch);
  fresh.scratch.paths.forget();
  fresh.scratch.blast_counts.clear();
  fresh.scratch.claims.clear();
  const auto reuse = [](auto& old_buffer, auto& new_buffer) {
    old_buffer.clear();
    std::swap(old_buffer, new_buffer);
  };
  reuse(world.projectiles, fresh.projectiles);
  reuse(world.pierced, fresh.pierced);
  reuse(world.units.writable(), fresh.units.writable());
  reuse(world.totals, fresh.totals);
  reuse(world.roles, fresh.roles);
  reuse(world.role_columns, fresh.role_columns);
  for (const Team team : kTeams) reuse(world.abilities[team], fresh.abilities[team]);
  reuse(world.slots, fresh.slots);
  reuse(world.statuses, fresh.statuses);
  reuse(world.shields, fresh.shields);
  reuse(world.areas, fresh.areas);
  reuse(world.reactions, fresh.reactions);
  reuse(world.summons, fresh.summons);
  reuse(world.corpses, fresh.corpses);
  reuse(world.squad.members, fresh.squad.members);
  for (const Team team : kTeams) reuse(world.awake[team], fresh.awake[team]);
  world = std::move(fresh);
}

void reserve_units(World& world, std::size_t count) {
  world.units.writable().reserve(count);
  world.totals.reserve(count);
  world.corpses.reserve(count);
  for (const Team team : kTeams) {
    world.awake[team].reserve(count);
    world.sleeping_groups[team].reserve(world.groups.size());
  }
  world.awake_groups.reserve(world.groups.size());
}

}  // namespace skerry
