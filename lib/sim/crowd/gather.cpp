#include "sim/crowd/gather.hpp"

#include "sim/crowd/kernels.hpp"

namespace skerry {
namespace {

constexpr std::int32_t kTraitsOfStats = kOnShore | kCanWalk | kSupports | kHitsAllRound;

constexpr std::int32_t trait_if(bool holds, Trait trait) { return holds ? trait : 0; }

bool has_place(const World& world, const Unit& unit) { return unit.awake && !world.crowd.stale; }

std::int32_t traits_of_duty(Duty duty) {
  switch (duty) {
    case Duty::player: return kIsPlayer;
    case Duty::hold: return 0;
    case Duty::camp:
    case Duty::charge: return kSteers | kSeeks;
    default: return kSteers;
  }
}

// The gap to the opponents says nothing of a patient or a sleeper.
bool may_aim_away(const World& world, const Unit& unit) {
  if (world.role_of(unit).supports()) return true;
  const auto sleeps = [&](UnitId id) {
    return id != kNone && !world.units[id].awake && world.units[id].alive();
  };
  return !world.sleeping_groups[opponent_of(unit.team)].empty() &&
         (sleeps(unit.target) || sleeps(unit.nearest));
}

std::int32_t traits_of_mind(const World& world, const Unit& unit) {
  const std::int32_t traits =
      kPresent | traits_of_duty(unit.duty) | heeding(unit.target) | heeding(unit.nearest);
  if (unit.state == State::cast) return (traits & ~(kSteers | kIsPlayer)) | kAims | kAimsAway;
  const bool aims = unit.target != kNone;
  return traits | trait_if(aims, kAims) | trait_if(aims && may_aim_away(world, unit), kAimsAway) |
         trait_if(unit.intent.destination.purpose == Purpose::follow, kFollows) |
         trait_if(unit.intent.squeezes, kSqueezes);
}

void write_motion(const Unit& unit, Crowd& crowd, std::size_t place) {
  crowd.position.set(place, unit.position);
  crowd.velocity.set(place, unit.velocity);
}

void write_health(const Unit& unit, Crowd& crowd, std::size_t place) {
  crowd.health[place] = unit.health;
  crowd.hp[place] = static_cast<float>(unit.hp);
}

void set_traits(Crowd& crowd, std::size_t place, std::int32_t which, std::int32_t values) {
  crowd.traits[place] = (crowd.traits[place] & ~which) | values;
}

void write_speed(const Unit& unit, float to_bank, Crowd& crowd, std::size_t place) {
  set_traits(crowd, place, kTires,
             trait_if(unit.stats.stamina_drain > 0 || unit.stamina < 1, kTires));
  crowd.speed[place] = unit.speed;
  crowd.to_bank[place] = to_bank;
}

void write_cell(const Mesh& mesh, CellId cell, Crowd& crowd, std::size_t place) {
  const auto sides = mesh.sides[cell];
  crowd.site.set(place, sides.size() <= kMostSides ? mesh.sites[cell] : kBeyondTheMap);
  for (std::size_t side = 0; side < kMostSides; ++side) {
    crowd.across[side].set(place, sides[std::min(side, sides.size() - 1)].across);
  }
}

void write_stats(const World& world, const Unit& unit, Crowd& crowd, std::size_t place) {
  const Profile& role = world.role_of(unit);
  const EffectiveStats& stats = unit.stats;
  set_traits(crowd, place, kTraitsOfStats,
             trait_if(stats.on_shore, kOnShore) |
                 trait_if(stats.speed > 0 && unit.duty != Duty::hold, kCanWalk) |
                 trait_if(role.supports(), kSupports) |
                 trait_if(role.hits_all_round(), kHitsAllRound));
  crowd.largest_radius = std::max(crowd.largest_radius, role.radius);
  crowd.largest_vision = std::max(crowd.largest_vision, stats.vision);
  crowd.radius[place] = role.radius;
  crowd.separation_radius[place] = role.separation_radius;
  // With this share, velocity lags its wish by 1 / agility seconds at every tick rate.
  const float rate = role.agility * world.rules->steer_seconds();
  crowd.closing[place] = rate / (1 + rate);
  crowd.vision[place] = stats.vision;
  crowd.range[place] = stats.range;
  if (!world.cells_are_alike) write_cell(world.mesh(), unit.cell, crowd, place);
}

void write_clock(const Unit& unit, Crowd& crowd, std::size_t place) {
  crowd.thinks_in[place] = unit.thinks_in;
  crowd.next_thought = std::min(crowd.next_thought, unit.thinks_in);
}

void write_mind(const World& world, const Unit& unit, Crowd& crowd, std::size_t place) {
  set_traits(crowd, place, ~(kTraitsOfStats | kTires), traits_of_mind(world, unit));
  crowd.thought_in[place] = unit.thought_in;
  write_clock(unit, crowd, place);
  crowd.acts_in[place] =
      first_tick_from(unit.state == State::cast ? unit.release_at : unit.ready_at);
  const Intent& intent = unit.intent;
  crowd.goal.set(place, intent.destination.place);
  crowd.goal_velocity.set(place, intent.destination.velocity);
  crowd.stop[place] = intent.destination.stop;
  crowd.ramp[place] = intent.ramp;
  crowd.pull[place] = intent.pull;
  crowd.urge.set(place, intent.urge);
  crowd.separation_weight[place] = intent.separation;
}

// The grids take their sizes from the room that a typical unit keeps, so that a battle at twice the
// scale is sorted alike.
float typical_spacing(const World& world) {
  constexpr std::size_t kSamples = 64;
  const std::size_t stride = world.units.size() / kSamples + 1;
  float sum = 0;
  float count = 0;
  for (std::size_t id = 0; id < world.units.size(); id += stride, ++count) {
    const Profile& role = world.role_of(world.units[id]);
    sum += std::max(role.separation_radius, 4 * role.radius);
  }
  return std::max(sum / count, 1000 * world.tolerance);
}

[[gnu::noinline]] void gather_afresh(World& world) {
  constexpr std::uint32_t kAhead = 12;
  Crowd& crowd = world.crowd;
  crowd.resize(static_cast<std::uint32_t>(world.awake[Team::squad].size() +
                                          world.awake[Team::enemy].size()));
  const float spacing = crowd.has_cells() ? typical_spacing(world) : 0;
  // Sorting costs as much as a tick, so until it is due every search looks a little farther.
  crowd.skin = spacing / 2;
  crowd.flock_radius = crowd.has_cells() ? 5 * spacing : kInfinity;
  crowd.flocks_due = 0;
  std::uint32_t first = 0;
  for (const Team team : kTeams) {
    arrange(crowd.grids[team], crowd.id, first, world.units, world.awake[team], 2.5F * spacing);
    first = crowd.grids[team].all.end;
  }
  crowd.largest_radius = crowd.largest_vision = 0;
  for (std::uint32_t place = 0; place < crowd.size; ++place) {
    if (place + kAhead < crowd.size) prefetch(world.units[crowd.unit_at(place + kAhead)]);
    Unit& unit = world.units.writable()[crowd.unit_at(place)];
    unit.place = place;
    crowd.gathered_at.set(place, unit.position);
    crowd.nearest_squared[place] = kInfinity;  // The last was another unit's.
    crowd.ally_gap[place] = crowd.opponent_gap[place] = 0;
    write_motion(unit, crowd, place);
    write_health(unit, crowd, place);
    write_stats(world, unit, crowd, place);
    write_speed(unit, unit.stats.near_river ? 0 : kInfinity, crowd, place);
    write_mind(world, unit, crowd, place);
  }
  crowd.kernels = &kernels_for(crowd);
  crowd.slack = crowd.drift = 0;
  crowd.stale = crowd.settled = false;
}

}  // namespace

void gather(World& world) {
  Crowd& crowd = world.crowd;
  if (crowd.has_cells() && !crowd.stale) {
    if (!crowd.settled) {
      crowd.slack = crowd.kernels->measure_slack(crowd);
      for (Grid& grid : crowd.grids.values) grid.strips.clear();
    }
    // A sort makes the flocks due, so it waits a little for when they are. In a heap it also
    // brings forward those who take the place of the fallen.
    crowd.stale = world.tick >= crowd.flocks_due ? crowd.has_heap() || crowd.slack > crowd.skin
                                                 : crowd.slack > 3 * crowd.skin;
  }
  if (crowd.stale) gather_afresh(world);
}

void vacate(World& world, const Unit& unit) {
  Crowd& crowd = world.crowd;
  if (!has_place(world, unit)) return;
  crowd.settled = false;
  // In a large battle someone falls in every tick, so the place is kept, infinitely far away.
  crowd.traits[unit.place] = 0;
  crowd.position.set(unit.place, {kInfinity, kInfinity});
  crowd.velocity.set(unit.place, {});
  const std::size_t ours = world.awake[Team::squad].size();
  const std::size_t theirs = world.awake[Team::enemy].size();
  crowd.stale = ours + theirs < kGridFrom || ours == 0 || theirs == 0;
}

void copy_motion(World& world, const Unit& unit) {
  world.crowd.settled = false;
  if (has_place(world, unit)) write_motion(unit, world.crowd, unit.place);
}

void copy_speed(World& world, const Unit& unit, float to_bank) {
  world.crowd.settled = false;
  if (has_place(world, unit)) write_speed(unit, to_bank, world.crowd, unit.place);
}

void copy_stats(World& world, const Unit& unit) {
  world.crowd.settled = false;
  if (has_place(world, unit)) write_stats(world, unit, world.crowd, unit.place);
}

void copy_health(World& world, const Unit& unit) {
  if (has_place(world, unit)) write_health(unit, world.crowd, unit.place);
}

void copy_clock(World& world, const Unit& unit) {
  if (has_place(world, unit)) write_clock(unit, world.crowd, unit.place);
}

void copy_mind(World& world, const Unit& unit) {
  if (has_place(world, unit)) write_mind(world, unit, world.crowd, unit.place);
}

}  // namespace skerry
