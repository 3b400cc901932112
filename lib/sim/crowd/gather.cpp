#include "sim/crowd/gather.hpp"

#include "sim/crowd/kernels.hpp"

namespace skerry {
namespace {

constexpr std::int32_t trait_if(bool holds, Trait trait) { return holds ? trait : 0; }

// Returns whether the unit has a place to copy to.
bool note_change(World& world, const Unit& unit) {
  world.crowd.changed = true;
  return unit.awake && !world.crowd.stale;
}

std::int32_t traits_of_duty(const World& world, const Unit& unit) {
  switch (unit.duty) {
    case Duty::player: return kIsPlayer;
    case Duty::hold: return 0;
    case Duty::squad: return kSteers | kInSquad;
    case Duty::camp:
    case Duty::charge: return kSteers | kSeeks;
    default: return kSteers | trait_if(world.tick <= world.groups[unit.group].alert_until, kSeeks);
  }
}

std::int32_t traits_of_mind(const World& world, const Unit& unit) {
  const Role& role = world.role_of(unit);
  std::int32_t traits = kPresent | traits_of_duty(world, unit);
  if (unit.health < role.retreat_below || role.retreat_outnumbered) traits |= kTallies;
  if (unit.state == State::cast) return (traits & ~(kSteers | kIsPlayer)) | kAimsAtOther;

  if (role.attack == Attack::heal) traits |= kHeals;
  if (unit.state == State::retreat) traits |= kRetreats | kTallies;
  if (unit.state == State::reposition) traits |= kRepositions;
  if (unit.target != kNone) traits |= unit.target == unit.nearest ? kAimsAtNearest : kAimsAtOther;
  if (unit.intent.kind == Intent::Kind::reach_place) traits |= kHasGoal | kFollows;
  if (unit.intent.kind == Intent::Kind::close_on_unit) {
    traits |= kHasGoal | trait_if(unit.intent.quarry == unit.premise.nearest, kTracksNearest);
  }
  return traits;
}

// The first tick that starts at or after a time, if any does.
std::int32_t first_tick_from(Microticks time) {
  constexpr Microticks kNever = std::numeric_limits<Tick>::max();
  return static_cast<Tick>(std::min((time + kMicro - 1) / kMicro + 1, kNever));
}

void write_role(const World& world, const Unit& unit, Crowd& crowd, std::size_t place) {
  const Role& role = world.role_of(unit);
  const float tick_seconds = world.rules->tick_seconds;
  crowd.largest_radius = std::max(crowd.largest_radius, role.radius);
  crowd.radius[place] = role.radius;
  crowd.separation_radius[place] = role.separation_radius;
  crowd.closing[place] = std::min(role.agility * tick_seconds, 1.0F);
  crowd.braking_time[place] = std::max(1 / role.agility, tick_seconds);
  crowd.weights.separation[place] = role.steering.separation;
  crowd.weights.separation_near_enemies[place] = role.steering.separation_near_enemies;
  crowd.weights.alignment[place] = role.steering.alignment;
  crowd.weights.cohesion[place] = role.steering.cohesion;
  crowd.weights.follow[place] = role.steering.follow;
  crowd.weights.attack[place] = role.steering.attack;
  crowd.weights.avoid_enemies[place] = role.steering.avoid_enemies;
  crowd.weights.retreat[place] = role.steering.retreat;
}

void write_motion(const Unit& unit, Crowd& crowd, std::size_t place) {
  crowd.position.set(place, unit.position);
  crowd.velocity.set(place, unit.velocity);
}

void set_traits(Crowd& crowd, std::size_t place, std::int32_t which, std::int32_t values) {
  crowd.traits[place] = (crowd.traits[place] & ~which) | values;
}

void write_speed(const Unit& unit, Crowd& crowd, std::size_t place) {
  set_traits(crowd, place, kTires,
             trait_if(unit.stats.stamina_drain > 0 || unit.stamina < 1, kTires));
  crowd.speed[place] = unit.speed;
}

void write_cell(const Mesh& mesh, CellId cell, Crowd& crowd, std::size_t place) {
  const auto sides = mesh.sides[cell];
  crowd.site.set(place, sides.size() <= kMostSides ? mesh.sites[cell] : kBeyondTheMap);
  for (std::size_t side = 0; side < kMostSides; ++side) {
    crowd.across[side].set(place, sides[std::min(side, sides.size() - 1)].across);
  }
}

void write_footing(const World& world, const Unit& unit, Crowd& crowd, std::size_t place) {
  set_traits(crowd, place, kOnShore | kByRiver,
             trait_if(unit.stats.on_shore, kOnShore) | trait_if(unit.stats.near_river, kByRiver));
  crowd.largest_vision = std::max(crowd.largest_vision, unit.stats.vision);
  crowd.vision[place] = unit.stats.vision;
  crowd.range[place] = unit.stats.range;
  crowd.standoff[place] = unit.stats.standoff;
  crowd.clearance[place] = unit.stats.clearance;
  if (!world.cells_are_alike) write_cell(world.mesh(), unit.cell, crowd, place);
}

void write_goal(const Unit& unit, Crowd& crowd, std::size_t place) {
  crowd.goal.set(place, unit.intent.goal);
  crowd.stop[place] = unit.intent.stop;
  crowd.post.set(place, unit.post);
}

void write_mind(const World& world, const Unit& unit, Crowd& crowd, std::size_t place) {
  set_traits(crowd, place, ~(kOnShore | kByRiver | kTires), traits_of_mind(world, unit));
  crowd.health[place] = unit.health;
  crowd.acts_in[place] =
      first_tick_from(unit.state == State::cast ? unit.release_at : unit.ready_at);
  crowd.premise_nearest[place] = static_cast<std::int32_t>(unit.premise.nearest);
  crowd.premise_low[place] = unit.premise.low;
  crowd.premise_high[place] = unit.premise.high;
}

[[gnu::noinline]] void gather_afresh(World& world) {
  constexpr std::uint32_t kAhead = 12;
  Crowd& crowd = world.crowd;
  crowd.resize(static_cast<std::uint32_t>(world.awake[Team::squad].size() +
                                          world.awake[Team::enemy].size()));
  std::uint32_t first = 0;
  for (const Team team : kTeams) {
    arrange(crowd.grids[team], crowd.id, first, world.units, world.awake[team], crowd.has_cells());
    first = crowd.grids[team].all.end;
  }
  crowd.largest_radius = crowd.largest_vision = 0;
  for (std::uint32_t place = 0; place < crowd.size; ++place) {
    if (place + kAhead < crowd.size) prefetch(world.units[crowd.unit_at(place + kAhead)]);
    Unit& unit = world.units[crowd.unit_at(place)];
    unit.place = place;
    write_role(world, unit, crowd, place);
    crowd.closest_opponent_squared[place] = kInfinity;  // The last was another unit's.
    crowd.gathered_at.set(place, unit.position);
    write_motion(unit, crowd, place);
    write_footing(world, unit, crowd, place);
    write_speed(unit, crowd, place);
    write_goal(unit, crowd, place);
    write_mind(world, unit, crowd, place);
  }
  crowd.kernels = &kernels_for(crowd);
  crowd.shift = 0;
  crowd.stale = false;
  crowd.changed = true;
}

}  // namespace

void gather(World& world) {
  Crowd& crowd = world.crowd;
  if (crowd.has_cells() && crowd.changed && !crowd.stale) {
    crowd.shift = crowd.kernels->measure_shift(crowd);
    crowd.stale = crowd.shift > kGridSkin;
    for (Grid& grid : crowd.grids.values) grid.strips.clear();
  }
  if (crowd.stale) gather_afresh(world);
  crowd.drift = 0;
}

void vacate(World& world, const Unit& unit) {
  Crowd& crowd = world.crowd;
  if (!note_change(world, unit)) return;
  // In a large battle someone falls in every tick, so the place is kept, infinitely far away.
  crowd.traits[unit.place] = 0;
  crowd.position.set(unit.place, {kInfinity, kInfinity});
  crowd.velocity.set(unit.place, {});
  const std::size_t ours = world.awake[Team::squad].size();
  const std::size_t theirs = world.awake[Team::enemy].size();
  crowd.stale = ours + theirs < kGridFrom || ours == 0 || theirs == 0;
}

void copy_role(World& world, const Unit& unit) {
  if (note_change(world, unit)) write_role(world, unit, world.crowd, unit.place);
}

void copy_motion(World& world, const Unit& unit) {
  if (note_change(world, unit)) write_motion(unit, world.crowd, unit.place);
}

void copy_footing(World& world, const Unit& unit) {
  if (note_change(world, unit)) write_footing(world, unit, world.crowd, unit.place);
}

void copy_speed(World& world, const Unit& unit) {
  if (note_change(world, unit)) write_speed(unit, world.crowd, unit.place);
}

void copy_goal(World& world, const Unit& unit) {
  if (note_change(world, unit)) write_goal(unit, world.crowd, unit.place);
}

void copy_mind(World& world, const Unit& unit) {
  if (note_change(world, unit)) write_mind(world, unit, world.crowd, unit.place);
}

}  // namespace skerry
