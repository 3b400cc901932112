#include "sim/crowd/crowd.hpp"

namespace skerry {

void Crowd::resize(std::uint32_t new_size) {
  size = new_size;
  const std::size_t length = size + kMaxLanes;
  const auto grow = [length](auto&... columns) { (columns.resize(length), ...); };
  if (id.size() < length) {
    grow(id, traits, position, gathered_at, velocity, health, hp, radius, separation_radius);
    grow(closing, speed, to_bank, vision, range, site);
    std::ranges::for_each(across, grow);
    grow(thought_in, thinks_in, acts_in, goal, goal_velocity, stop, ramp, pull, urge,
         separation_weight);
    grow(nearest, nearest_squared, allies, alignment, cohesion, ally_gap, opponent_gap, separation,
         step, push);
    chosen.resize(2 * length);
  }
  std::fill_n(&traits[size], kMaxLanes, 0);
}

}  // namespace skerry
