#include "sim/squad.hpp"

#include "core/angle.hpp"
#include "sim/footing.hpp"
#include "sim/systems.hpp"

namespace skerry {
namespace {

// Snapping round at once would send the whole squad running through the player.
void turn_formation(Squad& squad) {
  if (dot(squad.heading, squad.facing) >= squad.turn_per_tick.x) {
    squad.heading = squad.facing;
    return;
  }
  const Vec2 turn = squad.turn_per_tick;
  const bool clockwise = cross(squad.heading, squad.facing) >= 0;
  squad.heading = normalized(rotated(squad.heading, {turn.x, clockwise ? turn.y : -turn.y}));
}

}  // namespace

void refit(World& world, UnitId id) {
  Unit& unit = world.units[id];
  Record& record = world.records[id];
  const Role& role = world.role_of(unit);
  if (role.hp != record.full_hp) unit.hp = unit.hp / record.full_hp * role.hp;
  record.full_hp = role.hp;
  unit.radius = role.radius;
  world.largest_radius = std::max(world.largest_radius, role.radius);
  unit.enraged = unit.health < role.enrage.below;
  update_footing(world, unit);
}

Vec2 formation_offset(Formation formation, std::size_t rank, std::size_t count) {
  constexpr float kDiagonal = 0.70710678F;
  const std::size_t pair = rank / 2 + 1;
  const auto out = static_cast<float>(pair);
  const float side = rank % 2 == 0 ? 1 : -1;
  switch (formation) {
    case Formation::line: return {0, side * out};
    case Formation::wedge: return Vec2{-out, side * out} * kDiagonal;
    case Formation::column: return {-static_cast<float>(rank + 1), 0};
    case Formation::ring: break;
  }
  return direction({kFullTurn * static_cast<float>(rank) / static_cast<float>(count)});
}

void assign_slots(World& world) {
  const auto role_of = [&](UnitId id) -> const Role& { return world.role_of(world.units[id]); };
  const auto in_formation = static_cast<std::size_t>(
      std::ranges::count_if(world.squad.members, [&](UnitId id) { return !role_of(id).offset; }));
  world.squad.formed_on = {};
  std::size_t rank = 0;
  for (const UnitId id : world.squad.members) {
    const Role& role = role_of(id);
    Vec2 slot;
    if (role.offset) {
      slot = Position{role.offset->numbers}.point() - Point2{};
    } else {
      slot =
          formation_offset(world.settings().formation, rank++, in_formation) * role.follow_distance;
    }
    world.records[id].slot = slot * role.slot_scale;
  }
}

Spot locate_slot(const World& world, Vec2 slot) {
  const Unit& player = world.units[world.squad.player];
  const Point2 place =
      world.mesh().bounds().clamp(player.position + rotated(slot, world.squad.heading));
  return walk_straight(world.mesh(), walkable_for(world, player), player.spot(), place).end;
}

// A shore can squeeze a slot up against the player, who would be shoved aside by whoever made for
// it. Then anywhere beside the player will do.
float slack_at_slot(const World& world, const Unit& member) {
  const Unit& player = world.units[world.squad.player];
  const float contact = member.radius + player.radius;
  const float squared = distance_squared(member.post, player.position);
  if (squared >= square(2 * contact)) return 0;
  const float gap = std::sqrt(squared);
  const bool squeezed = gap < 0.99F * length(world.records[id_of(world, member)].slot);
  return squeezed || gap < contact ? gap + 1.2F * contact : 0;
}

void update_formation(World& world) {
  Squad& squad = world.squad;
  turn_formation(squad);
  const Unit& player = world.units[squad.player];
  const std::pair pose(player.position, squad.heading);
  if (std::exchange(squad.formed_on, pose) == pose) return;
  const float clearance = std::max(player.footing.clearance, 0.0F);
  for (const UnitId id : squad.members) {
    Unit& member = world.units[id];
    if (!world.role_of(member).holds_slot) {
      const Vec2 slot = world.records[id].slot;
      member.post =
          length_squared(slot) < square(clearance)
              ? world.mesh().bounds().clamp(player.position + rotated(slot, squad.heading))
              : locate_slot(world, slot).position;
    }
    if (member.intent.kind == Intent::Kind::reach_place) {
      member.intent.goal = member.post;
      member.intent.stop = slack_at_slot(world, member);
    }
    copy_goal(world, member);
  }
}

void update_roles(World& world) {
  const Rulebook& rules = *world.rules;
  world.roles.resize(rules.roles.size() * kStandings);
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    world.roles[role_row(id, Standing::enemy)] = rules.roles[id].role;
    world.roles[role_row(id, Standing::ally)] = rules.roles[id].role;
  }
  for (PerkId perk = 0; perk < rules.perks.size(); ++perk) {
    if (!world.perks_held[perk]) continue;
    for (const auto& [id, change] : rules.perks[perk].changes) {
      apply(change, world.roles[role_row(id, Standing::ally)]);
    }
  }
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    Role& role = world.roles[role_row(id, Standing::squad_member)];
    role = world.roles[role_row(id, Standing::ally)];
    for (const RoleChange& change : rules.commands[world.squad.command].changes)
      apply(change, role);
  }
  world.any_role_rallies =
      std::ranges::any_of(world.roles, [](const Role& role) { return role.rally_cohesion > 0; });

  for (UnitId id = 0; id < world.units.size(); ++id) {
    if (world.units[id].team == Team::squad && world.units[id].alive()) refit(world, id);
  }
  assign_slots(world);
  // The distance at which a unit stops depends on its opponent's radius too.
  for (Unit& unit : world.units) unit.premise = {};
  world.crowd.stale = true;
}

}  // namespace skerry
