// What a thinker sees. The kernel handles the awake; the rest here is for what it cannot know.
#include "sim/crowd/gather.hpp"
#include "sim/queries.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

[[gnu::noinline]] void look_at_sleepers(const World& world, const Unit& unit, float reach,
                                        Best& nearest) {
  for (const GroupId id : world.sleeping_groups[opponent_of(unit.team)]) {
    const Group& group = world.groups[id];
    if (group.is_hidden() ||
        distance_squared(unit.position, group.home.position) > square(reach + group.extent)) {
      continue;
    }
    for_each_living(world, group, [&](UnitId member) {
      const float squared = distance_squared(unit.position, world.units[member].position);
      if (squared <= square(reach)) nearest.consider(0, squared, member);
    });
  }
}

// Most of the time, the odometer shows that no sleeper can be near enough to matter.
void notice_sleepers(const World& world, const Unit& unit, Best& nearest) {
  const float reach = world.crowd.has(unit.place, kSeeks)
                          ? std::sqrt(nearest.squared_distance) + world.tolerance
                          : unit.stats.vision;
  const SleepTracker& sleepers = world.sleepers;
  if (sleepers.sleeper_marks[opponent_of(unit.team)] <= sleepers.odometer + reach) {
    look_at_sleepers(world, unit, reach, nearest);
  }
}

[[gnu::noinline]] UnitId nearest_before_rivers(const World& world, const Unit& unit) {
  Best nearest;
  for_each_found(
      world, opponent_of(unit.team), {unit.position, unit.stats.vision, Scope::noticed},
      [&](UnitId id, float squared) {
        if (squared <= nearest.squared_distance && can_see(world, unit, world.units[id])) {
          nearest.consider(0, squared, id);
        }
      });
  return nearest.id;
}

}  // namespace

void sense(World& world) {
  gather(world);
  Crowd& crowd = world.crowd;
  // In a grid, sums for everyone at once cost little more than for the few who think out of turn.
  if (crowd.has_cells() && world.tick >= crowd.flocks_due) {
    constexpr Duration kPeriod{kMicro / 10};
    crowd.kernels->see_flocks(crowd);
    crowd.flocks_due = next_thought(world, kPeriod, world.tick);
  }
  crowd.thinkers = 0;
  if (world.tick >= crowd.next_thought) crowd.kernels->sense(crowd, world.tick);
}

Senses senses_of(const World& world, const Unit& unit) {
  const Crowd& crowd = world.crowd;
  const std::size_t place = unit.place;
  Best nearest{0, crowd.nearest_squared[place], static_cast<UnitId>(crowd.nearest[place])};
  if (!world.sleeping_groups[opponent_of(unit.team)].empty()) notice_sleepers(world, unit, nearest);

  Senses senses{nearest.id, kNone};
  if (nearest.squared_distance > square(unit.stats.vision)) return senses;
  const bool is_clear = has_line_of_sight(world, unit, world.units[nearest.id]);
  senses.seen = is_clear ? nearest.id : nearest_before_rivers(world, unit);
  return senses;
}

std::vector<UnitId> list_those_who_played(const World& world) {
  std::vector<UnitId> ids(world.crowd.id.begin(), world.crowd.id.begin() + world.crowd.size);
  std::erase_if(ids, [&](UnitId id) {
    return !world.units[id].alive() && world.totals[id].died_in != world.tick;
  });
  std::ranges::sort(ids);
  return ids;
}

}  // namespace skerry
