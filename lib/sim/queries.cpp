#include "sim/queries.hpp"

namespace skerry {

UnitId pick_opponent(const World& world, const Unit& unit, Targeting targeting, float radius) {
  const Team opponents = opponent_of(unit.team);
  const auto count_in_blast = [&](const Unit& center) {
    int count = 0;
    for_each_within(world, opponents, center.position,
                    world.role_of(unit).blast_radius + world.tolerance, [&](UnitId id, float) {
                      if (!is_hidden(world, world.units[id])) ++count;
                    });
    return count;
  };
  Best best;
  for_each_visible(world, unit, opponents, radius, [&](UnitId id, float squared) {
    double score = 0;
    if (targeting == Targeting::weakest) score = world.units[id].hp;
    if (targeting == Targeting::clump) score = -count_in_blast(world.units[id]);
    best.consider(score, squared, id);
  });
  return best.id;
}

UnitId pick_patient(const World& world, const Unit& healer, float radius) {
  const float well = world.role_of(healer).heal_until;
  Best best;
  const auto consider = [&](UnitId id, float squared) {
    const Unit& ally = world.units[id];
    if (ally.health < well && has_line_of_sight(world, healer, ally)) {
      best.consider(ally.health, squared, id);
    }
  };
  // Every healer asks in every tick. Most allies are well, so that is the test to make first.
  const Crowd& crowd = world.scratch.crowds[healer.team];
  const Box box = box_around(healer.position, radius + world.scratch.drift + world.tolerance);
  crowd.for_each_near(box, [&](std::uint32_t place) {
    if (crowd.health[place] >= well) return;
    const float squared = distance_squared(healer.position, crowd.position_at(place));
    if (squared <= square(radius)) consider(crowd.unit_at(place), squared);
  });
  for_each_sleeper_within(world, healer.team, healer.position, radius, consider);
  return best.id;
}

}  // namespace skerry
