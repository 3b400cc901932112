#include "sim/systems/navigation.hpp"

#include "sim/queries.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {
namespace {

constexpr float kLookAhead = 1.5F;  // In distances of contact.

float look_ahead(const World& world, const Unit& unit) {
  return kLookAhead * (unit.radius + world.largest_radius);
}

// Someone in the way, as the walker sees it.
struct Obstacle {
  const Unit* unit = nullptr;
  Vec2 offset;
  float gap = 0;
  float contact = 0;

  // Whether a walk along a unit vector touches it within so far.
  bool blocks(Vec2 heading, float way) const {
    const float ahead = dot(heading, offset);
    const float inside = square(contact) - square(cross(heading, offset));
    return ahead > 0.1F * gap && inside > 0 && ahead - std::sqrt(inside) < way;
  }

  // The unit vector that just clears it on one side.
  Vec2 tangent(float side) const {
    const float sine = std::min(1.05F * contact / gap, 1.0F);
    return rotated(offset * (1 / gap), {std::sqrt(1 - square(sine)), side * sine});
  }
};

// Those who are about to be touched, and who are not walking the same way.
class Obstacles {
 public:
  Obstacles(const World& world, const Unit& unit, Vec2 heading) {
    for_each_neighbor(world, unit, look_ahead(world, unit), [&](UnitId id, float squared) {
      if (count_ == all_.size() || squared == 0) return;
      const Unit& other = world.units[id];
      const float contact = unit.radius + other.radius;
      if (squared > square(kLookAhead * contact)) return;
      if (dot(other.velocity, heading) > unit.speed / 2) return;
      all_[count_++] = {&other, other.position - unit.position, std::sqrt(squared), contact};
    });
  }

  const Obstacle* first_across(Vec2 heading, float way) const {
    const std::span found(all_.data(), count_);
    const auto first =
        std::ranges::find_if(found, [&](const Obstacle& one) { return one.blocks(heading, way); });
    return first == found.end() ? nullptr : &*first;
  }

  // Turns to one side until nobody is in the way; nothing if that would mean turning back.
  std::optional<Vec2> way_round(Vec2 heading, float side) const {
    Vec2 turned = heading;
    for (std::size_t turns = 0; turns <= count_; ++turns) {
      const Obstacle* obstacle = first_across(turned, kInfinity);
      if (obstacle == nullptr) return turned;
      turned = obstacle->tangent(side);
      if (side * cross(heading, turned) < 0) break;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kMost = 8;  // More fit round a unit only in a heap.

  std::array<Obstacle, kMost> all_;
  std::size_t count_ = 0;
};

// One who fights hand to hand holds its place, and those behind it wait their turn.
bool lets_pass(const World& world, const Unit& unit, const Unit& other) {
  return other.team == unit.team &&
         (other.nearest == kNone || world.role_of(other).is_ranged() ||
          !is_within(other, world.units[other.nearest], other.stats.range));
}

[[gnu::noinline]] float walk_over_cells(const World& world, PathFinder& paths, const Unit& unit,
                                        Spot to, float straight, float limit) {
  const Mesh& mesh = world.mesh();
  const Walkable walkable = walkable_for(world, unit);
  if (!walkable.contains(to.cell)) return kInfinity;
  const bool is_known = unit.route.from == unit.cell && unit.route.to == to.cell;
  const bool is_clear =
      is_known ? !unit.route.detour : is_in_plain_sight(mesh, walkable, unit.spot(), to);
  if (is_clear) return straight;

  PathField& field = paths.field_from(mesh, walkable, to.cell);
  if (field.distance_to(unit.cell, limit) == kInfinity) return kInfinity;
  // From the next cell's site, so that the walk shortens with every step.
  const CellId next = field.step_from(unit.cell);
  if (next == kNoCell) return straight;
  return std::max(distance(unit.position, mesh.sites[next]) + field.distance_to(next), straight);
}

}  // namespace

float walk_length(const World& world, PathFinder& paths, const Unit& unit, Spot to, float limit) {
  const float straight = distance(unit.position, to.position);
  if (straight >= limit) return kInfinity;
  if (straight <= unit.stats.clearance) return straight;
  return walk_over_cells(world, paths, unit, to, straight, limit);
}

[[gnu::noinline]] float open_share(const World& world, const Unit& unit, Vec2 offset) {
  const Mesh& mesh = world.mesh();
  const Point2 wanted = unit.position + offset;
  const Point2 on_map = mesh.bounds().clamp(wanted);
  float share = 1;
  if (on_map.x != wanted.x) share = (on_map.x - unit.position.x) / offset.x;
  if (on_map.y != wanted.y) share = std::min(share, (on_map.y - unit.position.y) / offset.y);
  if (length_squared(offset) <= square(std::max(unit.stats.clearance, 0.0F))) return share;
  const Walk walk = walk_straight(mesh, walkable_for(world, unit), unit.spot(),
                                  mesh.bounds().clamp(unit.position + offset * share));
  return walk.blocked ? distance(unit.position, walk.end.position) / length(offset) : share;
}

Vec2 escape_direction(const World& world, const Unit& unit, Vec2 away, float room) {
  constexpr Vec2 kSixteenthTurn{0.92387953F, 0.38268343F};
  constexpr int kMostTurns = 6;  // Any more would run it into the threat.
  if (open_share(world, unit, away * room) == 1) return away;
  // It tries the way that it is going first, so as not to waver between the two.
  const float first = side_of(world, cross(away, unit.velocity));
  Vec2 turn = kSixteenthTurn;
  for (int turns = 0; turns < kMostTurns; ++turns, turn = rotated(turn, kSixteenthTurn)) {
    for (const float side : {first, -first}) {
      const Vec2 heading = rotated(away, {turn.x, side * turn.y});
      if (open_share(world, unit, heading * room) == 1) return heading;
    }
  }
  return away;
}

bool may_meet_bodies(const World& world, const Unit& unit) {
  return may_have_neighbor(world, unit, look_ahead(world, unit));
}

[[gnu::noinline]] Sidestep step_round_bodies(const World& world, const Unit& unit, Vec2 heading,
                                             float way, const Sidestep& last) {
  const Obstacles obstacles(world, unit, heading);
  const Obstacle* first = obstacles.first_across(heading, way);
  if (first == nullptr) return {heading};
  const bool may_squeeze = lets_pass(world, unit, *first->unit);
  if (may_squeeze && last.squeezes) return {heading, 0, true};

  // It keeps to the side that it has chosen, and so works its way along a wall of bodies.
  const float usual = last.side != 0 ? static_cast<float>(last.side)
                                     : side_of(world, cross(first->offset, heading));
  for (const float side : {usual, -usual}) {
    const std::optional<Vec2> round = obstacles.way_round(heading, side);
    if (round && open_share(world, unit, *round * unit.radius) == 1) {
      return {*round, static_cast<std::int8_t>(side)};
    }
    if (round && may_squeeze) return {heading, 0, true};  // It has come to the shore.
  }
  return {heading};
}

}  // namespace skerry
