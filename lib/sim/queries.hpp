// Who is where. Those that look at the awake are good from *sense* to *resolve*.
#pragma once

#include "sim/crowd/search.hpp"

namespace skerry {

/// Longer than any straight line on the map.
inline float beyond_map(const World& world) { return 2 * world.mesh().size; }

template <class Visit>
void for_each_living(const World& world, const Group& group, Visit visit) {
  for (UnitId id = group.first_member; id != kNone; id = world.totals[id].next_in_group) {
    if (world.units[id].alive()) visit(id);
  }
}

/// Calls `visit(id, squared_distance)` for each of a team's sleepers within a radius.
template <class Visit>
void for_each_sleeper_within(const World& world, Team team, Point2 center, float radius,
                             Visit visit) {
  for (const GroupId id : world.sleeping_groups[team]) {
    const Group& group = world.groups[id];
    if (distance_squared(center, group.home.position) > square(radius + group.extent)) continue;
    for_each_living(world, group, [&](UnitId member) {
      const float squared = distance_squared(center, world.units[member].position);
      if (squared <= square(radius)) visit(member, squared);
    });
  }
}

/// Calls `visit(id, squared_distance)` for each of a team who is awake and whom a search finds.
template <class Visit>
void for_each_awake(const World& world, Team team, const UnitSearch& search, Visit visit) {
  search_crowd(world, team, search, visit);
}

/// The same for sleepers too.
template <class Visit>
void for_each_found(const World& world, Team team, const UnitSearch& search, Visit visit) {
  for_each_awake(world, team, search, visit);
  for_each_sleeper_within(world, team, search.center, search.radius, [&](UnitId id, float squared) {
    if (search.admits(world.units[id])) visit(id, squared);
  });
}

/// Makes the searches quick before *sense*, for one who is about to make many.
inline void prepare_searches(World& world) { gather(world); }

/// Calls `visit(unit, squared_distance)` for the living whom a search finds. It is good at any
/// time, but between ticks their order is arbitrary.
template <class Visit>
void for_each_found_alive(const World& world, Team team, const UnitSearch& search, Visit visit) {
  const auto visit_living = [&](UnitId id, float squared) {
    if (world.units[id].alive()) visit(world.units[id], squared);
  };
  if (!world.crowd.stale) return for_each_found(world, team, search, visit_living);
  const auto test = [&](UnitId id, float squared) {
    if (squared <= square(search.radius) && search.admits(world.units[id])) {
      visit_living(id, squared);
    }
  };
  for (const UnitId id : world.awake[team]) {
    test(id, distance_squared(search.center, world.units[id].position));
  }
  for_each_sleeper_within(world, team, search.center, search.radius, test);
}

/// With so many awake, a few rules trade exactness for speed.
inline bool is_large_battle(const World& world) {
  return world.awake[Team::squad].size() + world.awake[Team::enemy].size() >= kGridFrom;
}

/// Whether far more stand on some spot than fit there. It is false until *sense* has looked.
inline bool has_heap(const World& world) { return !world.crowd.stale && world.crowd.has_heap(); }

/// False only if nobody who is awake is within a radius of the unit. It costs next to nothing.
inline bool may_have_neighbor(const World& world, const Unit& unit, float radius) {
  const Crowd& crowd = world.crowd;
  return std::min(crowd.ally_gap[unit.place], crowd.opponent_gap[unit.place]) <=
         radius + 2 * crowd.drift;
}

/// As `for_each_awake`, for those of both teams who are near a unit, without the unit
/// itself. Of a heap it finds only some.
template <class Visit>
void for_each_neighbor(const World& world, const Unit& unit, float radius, Visit visit) {
  const Crowd& crowd = world.crowd;
  for (const Team team : kTeams) {
    const Column& gap = team == unit.team ? crowd.ally_gap : crowd.opponent_gap;
    if (gap[unit.place] - 2 * crowd.drift > radius) continue;
    for_each_awake(world, team, {unit.position, radius, Scope::felt},
                   [&](UnitId id, float squared) {
                     if (id != world.id_of(unit)) visit(id, squared);
                   });
  }
}

/// Calls `visit(unit)` for those who have one in sight as their target or nearest opponent.
template <class Visit>
void for_each_watcher(const World& world, UnitId watched, Visit visit) {
  const UnitSearch search{.center = world.units[watched].position,
                          .radius = world.crowd.largest_vision,
                          .scope = Scope::noticed,
                          .hint = heeding(watched)};
  for (const Team team : kTeams) {
    for_each_awake(world, team, search, [&](UnitId id, float squared) {
      const Unit& unit = world.units[id];
      const bool heeds = unit.target == watched || unit.nearest == watched;
      if (heeds && squared <= square(unit.stats.vision)) visit(unit);
    });
  }
}

/// Calls `visit(unit)` for each who thinks in this tick. It is for *decide* alone.
template <class Visit>
void for_each_thinker(World& world, Visit visit) {
  for_each_at<false>(world, {world.crowd.chosen.data(), world.crowd.thinkers}, visit);
}

/// Calls `visit(unit)` for at least all whose cast is over, and all who are ready and have their
/// target or their nearest opponent in range.
template <class Visit>
void for_each_attacker(World& world, Visit visit) {
  for_each_at<true>(world, world.crowd.kernels->find_attackers(world.crowd, world.tick), visit);
}

inline bool is_hidden(const World& world, const Unit& unit) {
  return !unit.awake && unit.group != kNone && world.groups[unit.group].is_hidden();
}

inline bool has_line_of_sight(const World& world, const Unit& from, const Unit& to) {
  return !world.rivers_hide || !river_between(*world.island, from.spot(), to.position);
}

/// At any distance.
inline bool can_see(const World& world, const Unit& viewer, const Unit& other) {
  return other.alive() && !is_hidden(world, other) && has_line_of_sight(world, viewer, other);
}

inline bool is_within(const Unit& unit, const Unit& other, float radius) {
  return distance_squared(unit.position, other.position) <= square(radius);
}

/// Whether it could attack or heal the other from where it stands.
inline bool can_reach(const World& world, const Unit& unit, const Unit& other) {
  return is_within(unit, other, unit.stats.range) && can_see(world, unit, other);
}

/// Whether it stands too near the other to attack it.
inline bool is_too_near(const World& world, const Unit& unit, const Unit& other) {
  const float least = world.role_of(unit).min_range;
  return least > world.tolerance &&
         distance_squared(unit.position, other.position) < square(least - world.tolerance);
}

/// The living opponent whom a status makes it go for, or none.
inline UnitId taunter_of(const World& world, const Unit& unit) {
  const UnitId id = world.has_abilities ? world.role_of(unit).taunter : kNone;
  return id != kNone && world.units[id].alive() ? id : kNone;
}

/// Its flock is the allies within this distance.
inline float flock_radius_of(const World& world, const Unit& unit) {
  return std::min(unit.stats.vision, world.crowd.flock_radius);
}

/// What a unit perceives as it starts to think.
struct Senses {
  UnitId nearest = kNone;  ///< Within its vision, or for a camp or a charge at any distance.
  UnitId seen = kNone;     ///< The nearest within its vision whom no river hides.
};

/// The allies within `flock_radius_of` a unit, as it starts to think.
struct Flock {
  float allies = 0;
  Vec2 alignment;
  Vec2 cohesion;
};

inline Flock flock_of(const World& world, const Unit& unit) {
  const Crowd& crowd = world.crowd;
  return {crowd.allies[unit.place], crowd.alignment[unit.place], crowd.cohesion[unit.place]};
}

/// For one who thinks in this tick.
Senses senses_of(const World& world, const Unit& unit);

/// An opponent within `radius` of the group's home, or none. It is good at any time.
UnitId find_intruder(const World& world, Group& group, float radius);

/// The sleeping groups that have been hit, or have an opponent within their activation radius.
/// The caller must wake them.
std::span<const GroupId> find_disturbed_sleepers(World& world);

/// Those who were awake in the last tick, by id: with who fell in it, and without who arrived.
std::vector<UnitId> list_those_who_played(const World& world);

/// Keeps the candidate with the lowest score; ties go to the nearer, then to the lower id.
struct Best {
  double score = kInfinity;
  float squared_distance = kInfinity;
  UnitId id = kNone;

  bool would_take(double its_score, float its_squared_distance, UnitId its_id) const {
    return std::tie(its_score, its_squared_distance, its_id) <
           std::tie(score, squared_distance, id);
  }
  void consider(double its_score, float its_squared_distance, UnitId its_id) {
    if (would_take(its_score, its_squared_distance, its_id)) {
      *this = {its_score, its_squared_distance, its_id};
    }
  }
};

/// The same, among those of the lowest rank.
struct RankedBest : Best {
  std::size_t rank = std::numeric_limits<std::size_t>::max();

  bool would_take(std::size_t its_rank, double its_score, float squared, UnitId its_id) const {
    return its_rank != rank ? its_rank < rank : Best::would_take(its_score, squared, its_id);
  }
  void consider(std::size_t its_rank, double its_score, float squared, UnitId its_id) {
    if (would_take(its_rank, its_score, squared, its_id)) {
      *this = {{its_score, squared, its_id}, its_rank};
    }
  }
};

}  // namespace skerry
