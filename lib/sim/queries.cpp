#include "sim/queries.hpp"

namespace skerry {

namespace {

// Casters who see the same crowd share the counts, or a heap of thousands would take cubic time.
// Nobody moves between the first and the last attack of a tick.
int count_in_blast(World& world, UnitId center, float radius) {
  std::vector<BlastCount>& counts = world.scratch.blast_counts;
  if (counts.size() <= center) counts.resize(world.units.size());
  BlastCount& known = counts[center];
  if (known.tick == world.tick && known.radius == radius) return known.count;
  known = {world.tick, radius, 0};
  const Unit& unit = world.units[center];
  for_each_within(world, unit.team, unit.position, radius + world.tolerance,
                  [&](UnitId id, float /*squared*/) {
                    if (!is_hidden(world, world.units[id])) ++known.count;
                  });
  return known.count;
}

}  // namespace

UnitId pick_opponent(World& world, const Unit& unit, Targeting targeting, float radius) {
  const float blast_radius = world.role_of(unit).blast_radius;
  Best best;
  for_each_visible(world, unit, opponent_of(unit.team), radius, [&](UnitId id, float squared) {
    double score = 0;
    if (targeting == Targeting::weakest) score = world.units[id].hp;
    if (targeting == Targeting::clump) score = -count_in_blast(world, id, blast_radius);
    best.consider(score, squared, id);
  });
  return best.id;
}

UnitId pick_patient(const World& world, const Unit& healer, float radius) {
  const float well = world.role_of(healer).heal_until;
  Best best;
  const auto consider = [&](UnitId id, float health, float squared) {
    if (health > best.score || !has_line_of_sight(world, healer, world.units[id])) return;
    best.consider(health, squared, id);
  };
  const Crowd& crowd = world.crowd;
  for_each_place_within(world, healer.team, healer.position, radius, well,
                        [&](std::size_t place, float squared) {
                          consider(crowd.unit_at(place), crowd.health[place], squared);
                        });
  for_each_sleeper_within(world, healer.team, healer.position, radius,
                          [&](UnitId id, float squared) {
                            if (world.units[id].health < well) {
                              consider(id, world.units[id].health, squared);
                            }
                          });
  return best.id;
}

}  // namespace skerry
