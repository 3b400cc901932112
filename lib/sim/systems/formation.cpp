// Where each member of the squad belongs.
#include "core/angle.hpp"
#include "sim/footing.hpp"
#include "sim/systems/squad.hpp"
#include "sim/systems/systems.hpp"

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

// The same as `locate_slot`, which has to walk there, but quick where no water is in the way.
Point2 place_post(const World& world, const Unit& player, UnitTotals& member) {
  const Mesh& mesh = world.mesh();
  const Point2 place =
      mesh.bounds().clamp(player.position + rotated(member.slot, world.squad.heading));
  const float squared = length_squared(member.slot);
  if (squared < square(std::max(player.stats.clearance, 0.0F))) return place;
  // From inland, so short a line to dry land can cross no more than the tip of a cell of water.
  if (!player.stats.on_shore && squared <= square(2 * mesh.spacing)) {
    member.slot_cell =
        locate_again(mesh, place, member.slot_cell == kNoCell ? player.cell : member.slot_cell);
    if (walkable_for(world, player).contains(member.slot_cell)) return place;
  }
  return locate_slot(world, member.slot).position;
}

}  // namespace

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
    world.totals[id].slot = slot * role.slot_scale;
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
  const bool squeezed = gap < 0.99F * length(world.totals[id_of(world, member)].slot);
  return squeezed || gap < contact ? gap + 1.2F * contact : 0;
}

void update_formation(World& world) {
  Squad& squad = world.squad;
  turn_formation(squad);
  const Unit& player = world.units[squad.player];
  const std::pair pose(player.position, squad.heading);
  if (std::exchange(squad.formed_on, pose) == pose) return;
  for (const UnitId id : squad.members) {
    Unit& member = world.units[id];
    if (!world.role_of(member).holds_slot) {
      member.post = place_post(world, player, world.totals[id]);
    }
    if (member.intent.kind == Intent::Kind::reach_place) {
      member.intent.goal = member.post;
      member.intent.stop = slack_at_slot(world, member);
    }
    copy_goal(world, member);
  }
}

}  // namespace skerry
