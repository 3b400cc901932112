#include "sim/systems/formation.hpp"

#include "core/angle.hpp"
#include "core/random.hpp"
#include "sim/systems/stats.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

int rank_of(const World& world, UnitId id) {
  return world.rules->roles[world.totals[id].role].rank;
}

void sort_by_rank(const World& world, std::vector<UnitId>& ids) {
  std::ranges::sort(ids, {}, [&](UnitId id) { return std::pair(rank_of(world, id), id); });
}

void give_slot(World& world, UnitId id, Vec2 slot) {
  const Unit& unit = world.units[id];
  if (unit.slot != slot) change_mind(world, unit, [&](Mind& mind) { mind.slot = slot; });
}

[[gnu::noinline]] Spot beside(const World& world, const Unit& anchor, Vec2 offset) {
  const Point2 place = world.mesh().bounds().clamp(anchor.position + offset);
  return walk_straight(world.mesh(), walkable_for(world, anchor), anchor.spot(), place).end;
}

// The same, but quick where no water is in the way.
Point2 point_beside(const World& world, const Unit& anchor, Vec2 offset) {
  const Mesh& mesh = world.mesh();
  const Point2 place = mesh.bounds().clamp(anchor.position + offset);
  const float squared = length_squared(offset);
  if (squared < square(std::max(anchor.stats.clearance, 0.0F))) return place;
  // From inland, so short a line to dry land can cross no more than the tip of a cell of water.
  const bool is_dry = !anchor.stats.on_shore && squared <= square(2 * mesh.spacing) &&
                      walkable_for(world, anchor).contains(mesh.locate(place));
  return is_dry ? place : beside(world, anchor, offset).position;
}

// A shore can squeeze a slot up against the player. Then anywhere beside the player will do.
float slack_at(Point2 post, const Unit& member, const Unit& player) {
  const float contact = member.radius + player.radius;
  const float squared = distance_squared(post, player.position);
  if (squared >= square(2 * contact)) return 0;
  const float gap = std::sqrt(squared);
  const bool squeezed = gap < 0.99F * length(member.slot);
  return squeezed || gap < contact ? gap + 1.2F * contact : 0;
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
  const std::size_t from_front = (rank + 1) / 2;
  return direction(
      {-side * kFullTurn * static_cast<float>(from_front) / static_cast<float>(count)});
}

void assign_slots(World& world) {
  std::vector<UnitId>& ranked = world.scratch.ranked;
  ranked.clear();
  for (const UnitId id : world.squad.members) {
    const Profile& role = world.role_of(world.units[id]);
    if (role.offset) {
      give_slot(world, id, (Position{role.offset->numbers}.point() - Point2{}) * role.slot_scale);
    } else {
      ranked.push_back(id);
    }
  }
  sort_by_rank(world, ranked);
  for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
    const Profile& role = world.role_of(world.units[ranked[rank]]);
    Vec2 offset = formation_offset(world.settings().formation, rank, ranked.size());
    offset.y *= world.handedness;
    give_slot(world, ranked[rank], offset * (role.follow_distance * role.slot_scale));
  }
}

void assign_orbit(World& world, Group& group) {
  if (group.tactic != Tactic::leader || group.living == 0) return;
  std::vector<UnitId>& ranked = world.scratch.ranked;
  ranked.clear();
  for_each_living(world, group, [&](UnitId id) { ranked.push_back(id); });
  sort_by_rank(world, ranked);
  if (group.leader == kNone || !world.units[group.leader].alive()) {
    group.leader =
        std::ranges::max(ranked, {}, [&](UnitId id) { return world.totals[id].full_hp; });
  }
  std::erase(ranked, group.leader);
  for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
    const float turns = static_cast<float>(rank) / static_cast<float>(ranked.size());
    const float spacing = world.role_of(world.units[ranked[rank]]).follow_distance;
    give_slot(world, ranked[rank], direction({world.handedness * kFullTurn * turns}) * spacing);
  }
}

// Snapping round at once would send the whole squad running through the player.
void turn_formation(World& world) {
  Squad& squad = world.squad;
  const Vec2 turn = world.rules->formation_turn;
  if (dot(squad.heading, squad.facing) >= turn.x) {
    squad.heading = squad.facing;
    return;
  }
  const float side = side_of(world, cross(squad.heading, squad.facing));
  squad.heading = normalized(rotated(squad.heading, {turn.x, side * turn.y}));
}

Spot locate_slot(const World& world, const Unit& member) {
  return beside(world, world.units[world.squad.player], rotated(member.slot, world.squad.heading));
}

void update_post(const World& world, const Unit& member, Mind& mind) {
  const Unit& player = world.units[world.squad.player];
  const Vec2 offset = rotated(member.slot, world.squad.heading);
  if (world.role_of(member).holds_slot || member.post == player.position + offset) return;
  mind.post = point_beside(world, player, offset);
}

Destination squad_station(const World& world, const Unit& member) {
  const Unit& player = world.units[world.squad.player];
  return {Purpose::follow, member.post, world.role_of(member).holds_slot ? Vec2{} : player.velocity,
          slack_at(member.post, member, player)};
}

[[gnu::noinline]] Destination orbit_station(const World& world, const Unit& follower) {
  constexpr double kTurnsPerSecond = 0.1;
  const Group& group = world.groups[follower.group];
  const Unit& leader = world.units[group.leader];
  // It starts at an angle of its own, so that no direction on the map is special.
  const double turns = seconds_after(world.tick, world.settings().tick_rate) * kTurnsPerSecond +
                       Random(world.seed, "orbit", group.key).unit();
  const Rad phase{world.handedness * kFullTurn * static_cast<float>(turns - std::floor(turns))};
  return {Purpose::follow, point_beside(world, leader, rotated(follower.slot, direction(phase))),
          leader.velocity};
}

}  // namespace skerry
