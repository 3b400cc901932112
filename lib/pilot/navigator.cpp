#include "pilot/navigator.hpp"

#include "sim/footing.hpp"

namespace skerry {
namespace {

// A member with its back to the shore cannot make room, and the player would push for ever.
bool is_next_to_taken_place(const World& world, Point2 place, float gap) {
  const Unit& player = world.units[world.squad.player];
  return gap < 4 * player.radius && std::ranges::any_of(world.squad.members, [&](UnitId id) {
           const Unit& member = world.units[id];
           return member.stats.on_shore &&
                  distance(member.position, place) < member.radius + player.radius;
         });
}

}  // namespace

void Navigator::forget() {
  paths_.forget();
  route_ = {};
  course_.reset();
}

Vec2 Navigator::toward(const World& world, Point2 goal, float stop) {
  const Unit& player = world.units[world.squad.player];
  const Vec2 offset = goal - player.position;
  const float gap = length(offset);
  if (gap <= stop + world.tolerance || player.speed == 0) return {};
  if (stop == 0 && is_next_to_taken_place(world, goal, gap)) return {};
  const float stride = player.speed * world.rules->tick_seconds;
  course_ = {goal, std::nullopt};
  if (gap > player.stats.clearance) {
    if (world.squad.player_was_blocked) route_.from = kNoCell;
    paths_.update(route_, world.mesh(), walkable_for(world, player), player.spot(), goal);
    course_->waypoint = route_.detour;
    if (route_.detour) return capped((*route_.detour - player.position) * (1 / stride));
  }
  return offset * (std::min((gap - stop) / stride, 1.0F) / gap);
}

float Navigator::walk_to(const World& world, Point2 goal, float limit) {
  const Unit& player = world.units[world.squad.player];
  const float straight = distance(player.position, goal);
  if (straight >= limit) return kInfinity;
  if (straight <= player.stats.clearance) return straight;
  const Walkable walkable = walkable_for(world, player);
  const CellId cell = world.mesh().locate(goal);
  if (!walkable.contains(cell)) return kInfinity;
  return paths_.field_from(world.mesh(), walkable, cell).distance_to(player.cell, limit);
}

}  // namespace skerry
