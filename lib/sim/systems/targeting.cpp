#include "sim/systems/targeting.hpp"

#include "sim/ability_queries.hpp"
#include "sim/systems/navigation.hpp"
#include "sim/systems/orders.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {
namespace {

using Access = Prospect::Access;

// Another target is clearly better if its walk, or its hit points, are under this share.
constexpr float kClearlyLess = 0.7F;

constexpr float kLeastFloat = std::numeric_limits<float>::min();

// For a limit that must let a tie through.
float just_above(float value) { return 1.001F * value + kLeastFloat; }

bool outruns(const Unit& other, const Unit& unit) {
  return length_squared(other.velocity) > square(0.9F * unit.speed) &&
         dot(other.velocity, other.position - unit.position) > 0;
}

bool is_better(const Prospect& one, const Prospect& other) {
  return std::pair(one.access, one.walk) < std::pair(other.access, other.walk);
}

bool is_clearly_better(const Unit& unit, const Prospect& one, const Prospect& other) {
  if (one.access != other.access) return one.access < other.access;
  return one.walk + unit.radius < kClearlyLess * other.walk;
}

bool seeks(const Unit& unit) { return unit.duty == Duty::camp || unit.duty == Duty::charge; }

bool is_opponent(const World& world, const Unit& unit, UnitId id) {
  if (id == kNone) return false;
  const Unit& other = world.units[id];
  return other.team != unit.team && other.alive() && !is_hidden(world, other);
}

// Those whom it may go for without seeing them.
std::array<UnitId, 3> leads_of(const World& world, const Unit& unit) {
  const bool is_alert = world.is_alert(unit);
  return {is_alert ? unit.attacker : kNone, is_alert ? world.alert_of(unit).provoker : kNone,
          unit.duty == Duty::territory ? world.groups[unit.group].intruder : kNone};
}

bool still_knows(const World& world, const Unit& unit, UnitId id) {
  if (!is_opponent(world, unit, id)) return false;
  const Unit& other = world.units[id];
  if (seeks(unit)) return true;
  if (is_within(unit, other, kTrackingShare * unit.stats.vision)) {
    if (has_line_of_sight(world, unit, other)) return true;
  }
  return std::ranges::count(leads_of(world, unit), id) > 0;
}

// Whether a target that it has is as good as one with a better score, so that it does not dither.
bool is_close_enough(Targeting targeting, double own_score, double best_score) {
  switch (targeting) {
    case Targeting::weakest:
    case Targeting::most_hurt: return best_score >= kClearlyLess * own_score;
    case Targeting::strongest: return -own_score >= kClearlyLess * -best_score;
    default: return true;
  }
}

// Leaves out of a search those whose health is not within a share of another's, in the direction
// that the targeting looks for.
void narrow(UnitSearch& search, Targeting targeting, const Unit& other, float share) {
  const auto hp = static_cast<float>(other.hp);
  if (targeting == Targeting::weakest) search.hp_below = just_above(share * hp);
  if (targeting == Targeting::most_hurt) search.health_below = just_above(share * other.health);
  if (targeting == Targeting::strongest) search.hp_above = 0.999F * hp / share - kLeastFloat;
}

bool goes_by_distance(Targeting targeting) {
  return targeting == Targeting::nearest || targeting == Targeting::clump;
}

// For a role that does not simply go for the nearest. None if that is all there is to go by.
[[gnu::noinline]] Prospect best_in_sight(World& world, const Unit& unit, const Prospect& current) {
  const Profile& role = world.role_of(unit);
  const Targeting targeting = role.targeting;
  const std::size_t preferences = role.has_preferences ? world.entry_of(unit).prefers.size() : 0;
  const auto rank_of = [&](const Unit& other) {
    return preferences == 0 ? 0 : preference_for(world, unit, other);
  };
  RankedBest best;
  Prospect prospect;
  const bool has_target = current.access == Access::easy && current.walk <= unit.stats.vision;
  UnitSearch search{unit.position, unit.stats.vision, Scope::noticed};
  if (has_target && preferences == 0) {
    narrow(search, targeting, world.units[current.id], kClearlyLess);
  }
  for_each_found(world, opponent_of(unit.team), search, [&](UnitId id, float squared) {
    const Unit& other = world.units[id];
    const std::size_t rank = rank_of(other);
    const double score = score_of(targeting, other, squared);
    if (!best.would_take(rank, score, squared, id) || !can_see(world, unit, other)) {
      return;
    }
    if (rank == preferences && goes_by_distance(targeting)) return;
    const Prospect its = weigh(world, unit, id);
    if (its.access != Access::easy || its.walk > 2 * unit.stats.vision) return;
    best.consider(rank, score, squared, id);
    prospect = its;
    if (preferences == 0) narrow(search, targeting, other, 1);
  });
  if (!has_target) return prospect;
  const Unit& target = world.units[current.id];
  const std::size_t rank = rank_of(target);
  if (rank == preferences && goes_by_distance(targeting)) return prospect;
  const bool keeps =
      rank < best.rank ||
      (rank == best.rank && is_close_enough(targeting, score_of(targeting, target, 0), best.score));
  return keeps ? current : prospect;
}

// The opponent within a radius who looks easiest to get at. One search from the unit's own cell
// serves for them all.
[[gnu::noinline]] UnitId search_widely(World& world, const Unit& unit, const UnitSearch& search) {
  const Walkable walkable = walkable_for(world, unit);
  Best best;
  for_each_found(world, opponent_of(unit.team), search, [&](UnitId id, float squared) {
    const Unit& other = world.units[id];
    if (squared >= best.score * best.score || !walkable.contains(other.cell)) return;
    if (is_hidden(world, other) || id == unit.gave_up_on || outruns(other, unit)) return;
    if (is_beyond_leash(world, unit, other)) return;
    if (!seeks(unit) && !has_line_of_sight(world, unit, other)) return;
    float walk = std::sqrt(squared);
    if (walk > unit.stats.clearance) {
      PathField& field = world.scratch.paths.field_from(world.mesh(), walkable, unit.cell);
      walk = std::max(walk, field.distance_to(other.cell, static_cast<float>(best.score)));
    }
    if (walk < kInfinity) best.consider(walk, squared, id);
  });
  return best.id;
}

// Whether the way to it is open and about straight, so that nobody farther off can be much better.
bool is_plain(const World& world, const Unit& unit, const Prospect& prospect) {
  return prospect.access == Access::easy &&
         (prospect.walk == 0 || !is_within(unit, world.units[prospect.id],
                                           kClearlyLess * (prospect.walk + unit.stats.range)));
}

// No walk is shorter than the straight line, which spares the search for most paths.
bool is_too_far(const World& world, const Unit& unit, UnitId id, const Prospect& rival,
                float share) {
  return rival.access == Access::easy &&
         !is_within(unit, world.units[id], share * rival.walk + unit.stats.range + world.tolerance);
}

// With no plain way to the nearest, it weighs those who hit it, and then all within some distance.
[[gnu::noinline]] Prospect look_further(World& world, const Unit& unit, Prospect best,
                                        bool has_time) {
  const auto consider = [&](UnitId id) {
    if (id == best.id || !is_opponent(world, unit, id)) return;
    if (is_too_far(world, unit, id, best, 1)) return;
    if (const Prospect prospect = weigh(world, unit, id); is_better(prospect, best)) {
      best = prospect;
    }
  };
  for (const UnitId id : leads_of(world, unit)) {
    if (id == kNone) continue;
    // In a large battle, whoever hit the group last may be at its other end.
    const Unit& lead = world.units[id];
    const bool is_remote = !is_within(unit, lead, 2 * unit.stats.vision + lead.stats.range);
    if (best.id == kNone || best.access == Access::cut_off || !is_remote) consider(id);
  }
  if (best.id == kNone || is_plain(world, unit, best)) return best;
  if (best.access != Access::elusive && !has_time) return best;

  float radius = unit.stats.vision;
  if (seeks(unit)) {
    radius = best.access == Access::easy ? best.walk + unit.stats.range : beyond_map(world);
    if (best.access == Access::elusive) radius = 2 * unit.stats.vision;
  }
  // All who are near may be across the water, so one who is cut off looks at everyone.
  const Scope scope = best.access == Access::cut_off ? Scope::all : Scope::noticed;
  consider(search_widely(world, unit, {unit.position, radius, scope}));
  return best;
}

bool starts_new_second(const World& world, const Unit& unit) {
  const int rate = world.settings().tick_rate;
  return (unit.thought_in - 1) / rate != (world.tick - 1) / rate;
}

// Casters who see the same crowd share the counts, or a heap of thousands would take cubic time.
// Nobody moves between the first and the last attack of a tick.
int count_in_blast(World& world, UnitId center, float radius) {
  std::vector<BlastCount>& counts = world.scratch.blast_counts;
  if (counts.size() <= center) counts.resize(world.units.size());
  BlastCount& known = counts[center];
  if (known.tick == world.tick && known.radius == radius) return known.count;
  known = {world.tick, radius, 0};
  const Unit& unit = world.units[center];
  for_each_awake(world, unit.team, {unit.position, radius + world.tolerance, Scope::noticed},
                 [&](UnitId /*id*/, float /*squared*/) { ++known.count; });
  for_each_sleeper_within(world, unit.team, unit.position, radius + world.tolerance,
                          [&](UnitId id, float /*squared*/) {
                            if (!is_hidden(world, world.units[id])) ++known.count;
                          });
  return known.count;
}

}  // namespace

Prospect weigh(World& world, const Unit& unit, UnitId id) {
  const Unit& other = world.units[id];
  const float range = unit.stats.range;
  if (can_reach(world, unit, other)) return {id, Access::easy, 0};
  const float gap = distance(unit.position, other.position);
  if (unit.duty == Duty::player || unit.duty == Duty::hold) {
    return {id, Access::easy, std::abs(gap - range)};
  }

  float walk = walk_length(world, world.scratch.paths, unit, other.spot());
  if (walk == kInfinity) {
    // It may still be within range of the shore.
    if (gap * (1 - open_share(world, unit, other.position - unit.position)) > range) {
      return {id, Access::cut_off, gap};
    }
    walk = gap;
  }
  const bool is_elusive =
      id == unit.gave_up_on || outruns(other, unit) || is_beyond_leash(world, unit, other);
  return {id, is_elusive ? Access::elusive : Access::easy, std::abs(walk - range)};
}

Prospect choose_opponent(World& world, const Unit& unit, Mind& mind, const Senses& senses) {
  const Profile& role = world.role_of(unit);
  if (const UnitId taunter = taunter_of(world, unit); taunter != kNone) {
    return weigh(world, unit, taunter);
  }
  if (const UnitId ordered = ordered_target(world, unit); is_opponent(world, unit, ordered)) {
    const Prospect prospect = weigh(world, unit, ordered);
    // A leader's is a wish, where the player's is an order.
    const bool is_order = unit.group == kNone;
    const bool has_cause = is_order || seeks(unit) || mind.nearest != kNone ||
                           world.is_alert(unit) || world.groups[unit.group].intruder != kNone;
    if (has_cause && prospect.access <= (is_order ? Access::elusive : Access::easy)) {
      return prospect;
    }
  }

  const Prospect current =
      still_knows(world, unit, unit.target) ? weigh(world, unit, unit.target) : Prospect{};
  if (senses.seen != kNone && (role.has_preferences || !goes_by_distance(role.targeting))) {
    const Prospect chosen = best_in_sight(world, unit, current);
    if (chosen.id != kNone) return chosen;
  }
  if (current.walk == 0) return current;
  // Paths cost much, so with nobody in sight it weighs the others only once a second.
  const auto has_time = [&] { return current.id == kNone || starts_new_second(world, unit); };
  if (senses.seen == kNone && !world.is_alert(unit) && !has_time()) return current;

  if (senses.nearest != kNone && is_too_far(world, unit, senses.nearest, current, kClearlyLess)) {
    return current;
  }

  // One whom a river hides is worth a walk to a seeker, or to one who can shoot from the bank.
  const UnitId nearest =
      senses.seen == kNone && (seeks(unit) || role.is_ranged()) ? senses.nearest : senses.seen;
  Prospect best;
  if (nearest != kNone) best = nearest == current.id ? current : weigh(world, unit, nearest);
  const bool has_leads = world.is_alert(unit) || unit.duty == Duty::territory;
  if (best.id != kNone ? !is_plain(world, unit, best) : has_leads) {
    best = look_further(world, unit, best, has_time());
  }

  if (best.id == kNone || best.id == current.id) return current;
  if (current.id != kNone && !is_clearly_better(unit, best, current)) return current;
  if (current.access == Access::elusive && outruns(world.units[current.id], unit)) {
    mind.gave_up_on = current.id;
  }
  return best;
}

std::size_t preference_for(const World& world, const Unit& unit, const Unit& other) {
  const std::vector<Preference>& prefers = world.entry_of(unit).prefers;
  const auto found = std::ranges::find_if(prefers, [&](const Preference& one) {
    return world.rules->is_in_family(world.totals[world.id_of(other)].role, one.family) ||
           has_label(world, other, one.label);
  });
  return static_cast<std::size_t>(found - prefers.begin());
}

UnitId pick_victim(World& world, const Unit& unit) {
  const Profile& role = world.role_of(unit);
  RankedBest best;
  for_each_found(world, opponent_of(unit.team), {unit.position, unit.stats.range, Scope::noticed},
                 [&](UnitId id, float squared) {
                   const Unit& other = world.units[id];
                   if (!can_see(world, unit, other) || is_too_near(world, unit, other)) return;
                   const double score = role.targeting == Targeting::clump
                                            ? -count_in_blast(world, id, role.blast_radius)
                                            : score_of(role.targeting, other, squared);
                   best.consider(role.has_preferences ? preference_for(world, unit, other) : 0,
                                 score, squared, id);
                 });
  return best.id;
}

UnitId pick_patient(const World& world, const Unit& healer, float radius, float squad_radius) {
  const Profile& role = world.role_of(healer);
  const bool guards_player = healer.nearest != kNone && world.settings().defeat == Defeat::player &&
                             healer.team == Team::squad && world.squad.player != kNone;
  Best best;
  UnitSearch search{healer.position, std::max(radius, squad_radius), Scope::noticed,
                    role.heal_until};
  for_each_found(world, healer.team, search, [&](UnitId id, float squared) {
    const Unit& ally = world.units[id];
    if (squared > square(radius) && ally.group != kNone) return;
    const bool may_come_first = guards_player && ally.duty == Duty::player;
    if (!may_come_first && !best.would_take(ally.health, squared, id)) return;
    const float health = health_once_tended(world, ally);
    if (health >= role.heal_until || !has_line_of_sight(world, healer, ally)) return;
    best.consider(may_come_first && health < role.heal_below ? -1 : health, squared, id);
    if (!guards_player) search.health_below = std::min(search.health_below, just_above(health));
  });
  return best.id;
}

[[gnu::noinline]] bool is_beaten(const World& world, const Unit& healer) {
  if (healer.nearest == kNone || healer.duty == Duty::player || healer.duty == Duty::squad) {
    return false;
  }
  if (healer.team == Team::squad && world.settings().objective == Objective::survive) return false;
  // The narrow search is the cheap one, and is nearly always enough.
  const auto finds_fighter = [&](float share, Scope scope) {
    bool found = false;
    for_each_awake(world, healer.team, {healer.position, share * healer.stats.vision, scope},
                   [&](UnitId id, float /*squared*/) {
                     found = found || !world.role_of(world.units[id]).supports();
                   });
    return found;
  };
  return !finds_fighter(0.4F, Scope::noticed) && !finds_fighter(2, Scope::all);
}

}  // namespace skerry
