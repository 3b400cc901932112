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
  for_each_within(world, healer.team, healer.position, radius, [&](UnitId id, float squared) {
    const Unit& ally = world.units[id];
    if (ally.health < well && has_line_of_sight(world, healer, ally)) {
      best.consider(ally.health, squared, id);
    }
  });
  return best.id;
}

}  // namespace skerry
