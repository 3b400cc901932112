#include "sim/systems/hazards.hpp"

#include "sim/systems/aiming.hpp"
#include "sim/systems/delivery.hpp"
#include "sim/systems/navigation.hpp"

namespace skerry {
namespace {

// A unit is this many seconds of walking late to turn or stop.
constexpr float kHazardLag = 0.15F;

// What the area would take from a unit that stood in it for the next few seconds.
double harm_from(const World& world, const GroundArea& area, const Unit& unit) {
  constexpr Duration kForesight{5 * kMicro};
  if (!area.hurts || area.next_beat > area.until) return 0;
  const AbilityRow ability = ability_in(world, area.payload);
  const Unit& owner = world.units[area.payload.owner];
  if (!takes_in(ability, owner, unit)) return 0;
  const Microticks last = std::min(area.until, area.next_beat + world.microticks(kForesight));
  const Microticks beats = (last - area.next_beat) / area.every + 1;
  double harm = damage_to(world, unit, ability, area.payload) * static_cast<double>(beats);
  for (const StatusId id : ability.entry->apply) {
    const StatusEntry& entry = world.rules->statuses[id];
    if (!entry.status.every || is_immune(world, unit, id, owner)) continue;
    const double its_beats = kForesight.seconds() / entry.status.every->seconds();
    harm += damage_felt(world, unit, entry.damage_type,
                        entry.status.damage * entry.status.stacks * its_beats);
  }
  return harm;
}

// A little harm is worth it, to get at one who cannot be reached from outside.
bool keeps_out_of(const World& world, const GroundArea& area, const Unit& unit,
                  const Destination& destination) {
  constexpr double kBearableShare = 0.1;
  const bool must_enter = destination.purpose == Purpose::attack &&
                          distance(destination.place, area.center) + destination.stop <
                              area.payload.radius + 2 * unit.radius;
  return harm_from(world, area, unit) > (must_enter ? kBearableShare * unit.hp : 0);
}

// For one who is outside a circle, and may mean to enter it.
bool skirt(const World& world, const Unit& unit, Point2 center, float rim,
           Destination& destination) {
  const Vec2 way = destination.place - unit.position;
  if (destination.purpose == Purpose::none || length(way) <= destination.stop) return false;
  const Point2 goal = destination.place - normalized(way) * destination.stop;
  const Vec2 outward = normalized(unit.position - center);
  const bool ends_inside = distance(goal, center) < rim;
  if (!ends_inside && (dot(way, outward) >= 0 ||
                       distance(nearest_on_segment(center, unit.position, goal), center) >= rim)) {
    return false;
  }

  // With its goal inside, it goes round only if it could reach that from the far side.
  const Vec2 beyond = destination.place - center;
  const bool goes_round =
      !ends_inside || rim - length(beyond) < std::max(destination.stop, unit.stats.range);
  Vec2 next = outward;
  if (goes_round) {
    const float turn = (unit.radius + 2 * kHazardLag * unit.speed) / rim;
    const Vec2 ahead =
        normalized(outward + rotated(outward, {0, side_of(world, cross(outward, beyond))}) * turn);
    next = dot(normalized(beyond), outward) > dot(ahead, outward) ? normalized(beyond) : ahead;
  }
  destination = {destination.purpose, center + next * rim, {}};
  return true;
}

}  // namespace

bool threatens(const World& world, const GroundArea& area, const Unit& unit) {
  return harm_from(world, area, unit) > 0;
}

[[gnu::noinline]] bool keep_off_hazards(const World& world, const Unit& unit,
                                        Destination& destination) {
  const float margin = unit.radius + kHazardLag * unit.speed / 2;
  const float notice = margin + unit.radius + 2 * kHazardLag * unit.speed;
  Vec2 away;
  float depth = 0;
  const GroundArea* ahead = nullptr;
  for (const GroundArea& area : world.areas) {
    const float radius = area.payload.radius;
    const Vec2 offset = unit.position - area.center;
    if (length_squared(offset) > square(radius + notice) ||
        !keeps_out_of(world, area, unit, destination)) {
      continue;
    }
    const float inside = radius + margin / 2 - length(offset);
    if (inside > 0) {
      away += normalized(offset) * inside;
      depth = std::max(depth, inside + margin);
    } else if (ahead == nullptr || dot(offset, destination.place - unit.position) < 0) {
      ahead = &area;
    }
  }
  if (depth == 0) {
    return ahead != nullptr &&
           skirt(world, unit, ahead->center, ahead->payload.radius + margin, destination);
  }
  // From the very middle, it leaves by the side away from the fight.
  if (away == Vec2{} && unit.nearest != kNone) {
    away = unit.position - world.units[unit.nearest].position;
  }
  if (away == Vec2{}) away = {world.handedness, 0};
  destination = {
      Purpose::retreat,
      unit.position + escape_direction(world, unit, normalized(away), depth) * (depth + margin),
      {}};
  return true;
}

}  // namespace skerry
