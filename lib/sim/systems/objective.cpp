// Zones change hands, and the battle ends if it is won, lost or going nowhere.
#include "sim/systems/goals.hpp"
#include "sim/systems/navigation.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

UnitId anyone_in(const World& world, const Zone& zone, Team team) {
  for (const UnitId id : world.awake[team]) {
    if (zone.contains(world.mesh(), world.units[id].cell)) return id;
  }
  return kNone;
}

// Progress waits while both teams are in the zone, and is lost when its team has left.
// Returns whether the zone has changed hands.
bool contest(World& world, Zone& zone) {
  const PerTeam<UnitId> inside{
      {anyone_in(world, zone, Team::squad), anyone_in(world, zone, Team::enemy)}};
  if (inside[zone.claimant] == kNone) zone.progress = 0;
  if ((inside[Team::squad] == kNone) == (inside[Team::enemy] == kNone)) return false;
  const Team team = inside[Team::squad] != kNone ? Team::squad : Team::enemy;
  if (zone.owner == team) return false;

  zone.claimant = team;
  world.last_progress = world.tick;
  if (++zone.progress < zone.ticks_to_capture) return false;
  zone.owner = team;
  zone.progress = 0;
  world.emit({.type = EventType::capture,
              .unit = inside[team],
              .position = zone.center.position,
              .name = zone.name});
  return true;
}

std::optional<Reason> victory(const World& world) {
  switch (world.settings().objective) {
    case Objective::clear:
      if (world.targets_left == 0) return Reason::cleared;
      break;
    case Objective::survive:
      if (world.tick >= world.rules->last_tick) return Reason::survived;
      break;
    case Objective::capture:
      if (std::ranges::all_of(world.zones, [](const Zone& z) { return z.owner == Team::squad; })) {
        return Reason::captured;
      }
      break;
  }
  return std::nullopt;
}

std::optional<Reason> defeat(const World& world) {
  if (world.settings().defeat == Defeat::player && world.squad.player != kNone) {
    if (!world.player_is_alive()) return Reason::player_died;
  } else if (world.living[Team::squad] == 0) {
    return Reason::wiped;
  }
  return std::nullopt;
}

float walk_to_goal(World& world, const Unit& unit) {
  PathFinder& paths = world.scratch.paths;
  if (unit.duty == Duty::player) return nearest_goal(world, paths).value_or(SquadGoal{}).walk;
  const Destination& destination = unit.intent.destination;
  const bool has_goal = destination.purpose == Purpose::attack ||
                        (destination.purpose == Purpose::follow && unit.duty == Duty::charge);
  if (!has_goal) return kInfinity;
  return walk_length(world, paths, unit,
                     world.island->locate(world.mesh().bounds().clamp(destination.place)));
}

// Whether anyone is nearer to its goal than at any look since the lull began. Each must beat its
// own record, so walking to and fro is no progress.
bool has_anyone_advanced(World& world) {
  const bool lull_is_new = std::max(world.last_hp_change, world.last_progress) >= world.last_look;
  world.last_look = world.tick;
  bool advanced = false;
  for (const std::vector<UnitId>& team : world.awake.values) {
    for (const UnitId id : team) {
      const Unit& unit = world.units[id];
      const float walk = walk_to_goal(world, unit);
      float& closest = world.totals[id].closest;
      if (!lull_is_new && walk >= closest - unit.radius - world.tolerance) continue;
      advanced |= !lull_is_new && closest < kInfinity;
      closest = walk;
    }
  }
  return advanced;
}

Tick last_change(const World& world) {
  return std::max({world.last_hp_change, world.last_progress, world.last_advance});
}

// Waiting for a timed trigger is no stalemate.
bool is_stalemate(const World& world) {
  const Rulebook& rules = *world.rules;
  if (world.tick - last_change(world) < rules.stall_ticks) return false;
  return rules.settings.objective != Objective::survive &&
         std::ranges::none_of(world.waiting_triggers, [&](std::uint32_t index) {
           const Tick due = rules.triggers[index].tick;
           return due > 0 && due <= rules.last_tick;
         });
}

std::optional<Ending> find_ending(const World& world) {
  const std::optional<Reason> won = victory(world);
  const std::optional<Reason> lost = defeat(world);
  if (won && lost) return Ending{Outcome::draw, Reason::both_fell};
  if (won) return Ending{Outcome::win, *won};
  if (lost) return Ending{Outcome::loss, *lost};
  if (world.tick >= world.rules->last_tick) return Ending{Outcome::timeout, Reason::time_limit};
  if (is_stalemate(world)) return Ending{Outcome::timeout, Reason::stalemate};
  return std::nullopt;
}

[[gnu::noinline]] void contest_zones(World& world) {
  bool captured = false;
  for (Zone& zone : world.zones) captured |= contest(world, zone);
  if (captured) fire_triggers(world);
}

// Paths cost much, so it looks for an advance only a few times in a lull.
Tick ticks_between_looks(const World& world) { return std::max(world.rules->stall_ticks / 8, 1); }

[[gnu::noinline]] void judge(World& world) {
  const Tick unwatched = world.tick - std::max(last_change(world), world.last_look);
  if (unwatched >= ticks_between_looks(world) && has_anyone_advanced(world)) {
    world.last_advance = world.tick;
  }
  world.ending = find_ending(world);
  if (world.ending) world.emit({.type = EventType::end, .name = name_of(world.ending->outcome)});
}

}  // namespace

void judge_objective(World& world) {
  if (!world.zones.empty()) contest_zones(world);
  // A battle can end only at its start, when someone falls, when a zone changes, or on time.
  const Tick lull = world.tick - std::max(world.last_hp_change, world.last_progress);
  if (lull == 0 || lull >= ticks_between_looks(world) || world.tick == 1 ||
      world.tick >= world.rules->last_tick) {
    judge(world);
  }
}

}  // namespace skerry
