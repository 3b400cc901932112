#include "pilot/navigator.hpp"

#include "sim/systems/placement.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {

Point2 goal_near(Point2 point, const World& world) {
  point = world.mesh().bounds().clamp(point);
  if (!world.settings().terrain.water_blocks) return point;
  return place_on_land(*world.island, point, world.units[world.squad.player].cell).position;
}

bool ends_at(const World& world, Vec2 move, Point2 goal) {
  const Unit& player = world.units[world.squad.player];
  const Point2 end = player.position + move * (player.speed * world.rules->tick_seconds);
  return distance(end, goal) <= world.tolerance;
}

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

}  // namespace skerry
