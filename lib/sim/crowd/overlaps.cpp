// Units that overlap give way in proportion to how fast they move, so nobody shoves one who stands.
#include "sim/crowd/kernels.hpp"

namespace skerry {
namespace {

// For two units on one point: a direction that looks random, and is opposite for the other.
Vec2 parting_direction(UnitId one, UnitId other) {
  const auto scrambled = [&](std::uint32_t factor) {
    return static_cast<float>(static_cast<std::int32_t>((one - other) * factor));
  };
  return {scrambled(0xc13fa9a9), scrambled(0x91e10da5)};
}

// If both stand, those who can walk give way; and if neither can, both do.
float share_of_way(const Crowd& crowd, std::size_t place, std::size_t other, bool are_allies) {
  const float step = crowd.step[place];
  const bool slips_past = crowd.has(place, kIsPlayer) || crowd.has(place, kSqueezes);
  if (slips_past && are_allies && step > 0) return 0;
  if (const float steps = step + crowd.step[other]; steps > 0) return step / steps;
  if (crowd.has(place, kCanWalk) == crowd.has(other, kCanWalk)) return 0.5F;
  return crowd.has(place, kCanWalk) ? 1 : 0;
}

}  // namespace

void push_apart(Crowd& crowd, std::size_t one, std::size_t other, bool are_allies) {
  Vec2 offset = crowd.position[other] - crowd.position[one];
  const float contact = crowd.radius[one] + crowd.radius[other];
  const float overlap = contact - length(offset);
  // A push stops a walker until it next steers, but two cases cannot wait for that. The player
  // would walk in again at once. A knot of those who stand loosens only a little with each push.
  const bool stops_player =
      !are_allies && (crowd.has(one, kIsPlayer) || crowd.has(other, kIsPlayer));
  const bool is_knot = crowd.step[one] + crowd.step[other] == 0 && overlap > contact / 1000;
  crowd.collides |= stops_player || (is_knot && !crowd.has_cells());  // An army always has a knot.
  if (length_squared(offset) < kTiny) {
    offset = parting_direction(crowd.unit_at(one), crowd.unit_at(other));
  }
  const Vec2 way = offset * (overlap / length(offset));
  crowd.push.set(one, crowd.push[one] - way * share_of_way(crowd, one, other, are_allies));
  crowd.push.set(other, crowd.push[other] + way * share_of_way(crowd, other, one, are_allies));
}

}  // namespace skerry
