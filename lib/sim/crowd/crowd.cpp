#include "sim/crowd/crowd.hpp"

namespace skerry {

void Crowd::resize(std::uint32_t new_size) {
  size = new_size;
  const std::size_t length = size + kMaxLanes;
  const auto grow = [length](auto&... columns) { (columns.resize(length), ...); };
  if (id.size() < length) {
    grow(id, traits, position, gathered_at, velocity, health, acts_in, radius, separation_radius,
         closing, braking_time);
    grow(weights.separation, weights.separation_near_enemies, weights.alignment, weights.cohesion,
         weights.follow, weights.attack, weights.avoid_enemies, weights.retreat);
    grow(speed, vision, range, standoff, clearance, site);
    std::ranges::for_each(across, grow);
    grow(goal, stop, post, premise_nearest, premise_low, premise_high);
    grow(nearest, nearest_squared, nearest_position, opponents, to_opponents, allies,
         closest_ally_squared, closest_opponent_squared, separation, alignment, cohesion, rally,
         step, push, chosen);
  }
  std::fill_n(&traits[size], kMaxLanes, 0);
}

}  // namespace skerry
