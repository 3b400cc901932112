#include "sim/systems/retreat.hpp"

#include "sim/systems/navigation.hpp"
#include "sim/systems/orders.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {
namespace {

bool is_badly_hurt(const Unit& unit, const Profile& role) {
  return unit.health < role.retreat_below ||
         (unit.state == State::retreat && role.retreat_below > 0 &&
          unit.health <= role.resume_above);
}

bool is_outnumbered(const World& world, const Unit& unit, const Profile& role) {
  if (!role.retreat_outnumbered) return false;
  const float radius =
      flock_radius_of(world, unit) * (unit.state == State::retreat ? kTrackingShare : 1);
  float opponents = 0;
  for_each_found(world, opponent_of(unit.team), {unit.position, radius, Scope::felt},
                 [&](UnitId id, float /*squared*/) {
                   if (can_see(world, unit, world.units[id])) ++opponents;
                 });
  return opponents >= *role.retreat_outnumbered * (flock_of(world, unit).allies + 1);
}

UnitSearch surroundings_of(const Unit& unit, std::int32_t hint) {
  return {.center = unit.position,
          .radius = kTrackingShare * unit.stats.vision,
          .scope = Scope::noticed,
          .hint = hint};
}

// The nearest of those who are going for it.
const Unit* find_hunter(const World& world, const Unit& unit) {
  Best nearest;
  for_each_awake(world, opponent_of(unit.team),
                 surroundings_of(unit, heeding(world.id_of(unit)) | kHitsAllRound),
                 [&](UnitId id, float squared) {
                   if (is_hunting(world, world.units[id], unit)) {
                     nearest.consider(0, squared, id);
                   }
                 });
  return nearest.id == kNone ? nullptr : &world.units[nearest.id];
}

// Its healer, or else the nearest ally who is fit to fight.
const Unit* find_protector(const World& world, const Unit& unit) {
  const Walkable walkable = walkable_for(world, unit);
  Best best;
  for (const bool wants_healer : {true, false}) {
    const UnitSearch search = surroundings_of(unit, wants_healer ? kSupports : kPresent);
    for_each_awake(world, unit.team, search, [&](UnitId id, float squared) {
      if (!best.would_take(0, squared, id)) return;
      const Unit& ally = world.units[id];
      const Profile& role = world.role_of(ally);
      const bool suits = wants_healer ? role.supports() : !is_badly_hurt(ally, role);
      if (suits && &ally != &unit && walkable.contains(ally.cell)) best.consider(0, squared, id);
    });
    if (best.id != kNone) return &world.units[best.id];
  }
  return nullptr;
}

Destination place_behind(const World& world, const Unit& unit, const Unit& ally,
                         const Unit& threat) {
  const Vec2 behind =
      normalized(ally.position - threat.position) * (2 * (ally.radius + unit.radius));
  return {Purpose::retreat, ally.position + behind * open_share(world, ally, behind),
          ally.velocity};
}

// A hand-to-hand fighter stays by a hurt player if its own opponent is after the player, or if it
// has no healer to go to: leaving would only pass its blows on.
bool guards_player(const World& world, const Unit& unit, const Unit& protector, UnitId opponent) {
  const Profile& role = world.role_of(unit);
  if (unit.duty != Duty::squad || role.is_ranged()) return false;
  const Unit& player = world.units[world.squad.player];
  return player.health < role.resume_above &&
         (!world.role_of(protector).supports() ||
          (opponent != kNone && is_hunting(world, world.units[opponent], player)));
}

}  // namespace

bool is_hunting(const World& world, const Unit& opponent, const Unit& unit) {
  constexpr float kSecondsAway = 0.5F;
  if (opponent.target == world.id_of(unit) &&
      is_within(opponent, unit, opponent.stats.range + kSecondsAway * opponent.speed)) {
    return true;
  }
  const Profile& role = world.role_of(opponent);
  return role.hits_all_round() && is_within(opponent, unit, role.blast_radius + unit.radius);
}

bool is_busy(const World& world, const Unit& opponent, const Unit& unit) {
  if (opponent.target == kNone || opponent.target == world.id_of(unit)) return false;
  return !world.role_of(opponent).hits_all_round() &&
         is_within(opponent, world.units[opponent.target], 1.5F * opponent.stats.range);
}

Destination flee_from(const World& world, const Unit& unit, const Unit& threat) {
  const float room = unit.stats.vision / 2;
  const Vec2 away =
      escape_direction(world, unit, normalized(unit.position - threat.position), room);
  return {Purpose::retreat, unit.position + away * room, away * unit.speed};
}

bool may_retreat(const World& world, const Unit& unit) {
  const Profile& role = world.role_of(unit);
  return unit.nearest != kNone && unit.duty != Duty::player &&
         (role.retreat_outnumbered || is_badly_hurt(unit, role));
}

[[gnu::noinline]] bool plan_retreat(World& world, const Unit& unit, Mind& mind,
                                    const Prospect& quarry) {
  const Profile& role = world.role_of(unit);
  const bool is_hurt = is_badly_hurt(unit, role);
  if (!is_hurt && !is_outnumbered(world, unit, role)) return false;
  const Unit* hunter = find_hunter(world, unit);
  if (hunter != nullptr && hunter->speed >= unit.speed) return false;

  const Unit& threat = hunter != nullptr ? *hunter : world.units[unit.nearest];
  Destination& destination = mind.intent.destination;
  if (!is_hurt) {
    destination = flee_from(world, unit, threat);
    return true;
  }
  const Unit* protector = find_protector(world, unit);
  if (protector == nullptr || guards_player(world, unit, *protector, quarry.id)) return false;

  // It fights on where it safely can: from its full range, or against one who is busy.
  const bool sallies = hunter == nullptr && quarry.access == Prospect::Access::easy &&
                       !role.supports() &&
                       (role.is_ranged() || is_busy(world, world.units[quarry.id], unit));
  if (sallies) {
    close_on(world, unit, world.units[quarry.id], destination);
    destination.purpose = Purpose::retreat;
  } else {
    destination = place_behind(world, unit, *protector, threat);
  }
  return true;
}

UnitId find_sniper(World& world, const Unit& unit) {
  for (const UnitId id : {unit.attacker, world.alert_of(unit).provoker}) {
    if (id == kNone || !world.units[id].alive()) continue;
    if (weigh(world, unit, id).access == Prospect::Access::cut_off) return id;
  }
  return kNone;
}

}  // namespace skerry
