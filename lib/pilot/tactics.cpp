#include "pilot/tactics.hpp"

#include "sim/systems/navigation.hpp"
#include "sim/systems/retreat.hpp"

namespace skerry {
namespace {

// How far from the enemy the player feels safe, as a share of its vision.
constexpr float kCoverShare = 0.75F;

const Unit& the_player(const World& world) { return world.units[world.squad.player]; }

// The crowds are out of date between ticks, so a pilot reads the units themselves.
template <class Visit>
void for_each_enemy_near_player(const World& world, float radius, Visit visit) {
  for (const UnitId id : world.awake[Team::enemy]) {
    const float squared = distance_squared(the_player(world).position, world.units[id].position);
    if (squared <= square(radius)) visit(id, squared);
  }
}

// Of the members who are near; or else where the player is.
Point2 middle_of_squad(const World& world) {
  const Unit& player = the_player(world);
  Vec2 offsets;
  float count = 0;
  for (const UnitId id : world.squad.members) {
    if (!is_within(player, world.units[id], 2 * player.stats.vision)) continue;
    offsets += world.units[id].position - player.position;
    ++count;
  }
  return player.position + offsets * (1 / std::max(count, 1.0F));
}

float safe_distance(const World& world, const Unit& enemy, FightPlan stance) {
  if (stance == FightPlan::keep_away) return 1.1F * enemy.stats.vision;
  const Unit& player = the_player(world);
  if (enemy.target != world.squad.player && !world.role_of(enemy).hits_all_round()) return 0;
  if (stance == FightPlan::fall_back) return enemy.stats.range + 0.6F * enemy.speed;
  const bool can_be_dodged = enemy.stats.range <= player.stats.range + player.speed / 4;
  return can_be_dodged ? enemy.stats.range + 0.3F * enemy.speed : 0;
}

// To get away from one who is about to strike, or to reach one who shoots and has no guards.
bool is_time_to_jump(const World& world, float jump, const Unit& foe, Vec2 move,
                     const Threat& threat, bool flees, Duration reaction) {
  const Unit& player = the_player(world);
  if (flees || jump < 0) {
    if (threat.hunter == kNone) return false;
    const Unit& hunter = world.units[threat.hunter];
    const bool leads_away =
        jump < 0 ? dot(world.squad.facing, hunter.position - player.position) > 0 : move != Vec2{};
    return leads_away && is_within(player, hunter, 1.5F * hunter.stats.range);
  }
  const Vec2 to_foe = foe.position - player.position;
  const float gap = length(to_foe);
  const float walk =
      player.speed * static_cast<float>(reaction.seconds());  // Before its next chance.
  return !threat.has_brawlers && dot(normalized(move), to_foe) > 0.9F * gap && foe.awake &&
         world.role_of(foe).is_ranged() && gap > jump + player.radius + foe.radius &&
         gap < jump + player.stats.range + walk;
}

bool is_about_to_be_hit(const World& world, Duration within) {
  const Microticks soon =
      start_of(world.tick + 1) + world.microticks(std::max(within, seconds(0.25)));
  bool threatened = false;
  for_each_enemy_near_player(world, the_player(world).stats.vision, [&](UnitId id, float squared) {
    const Unit& enemy = world.units[id];
    threatened |= enemy.target == world.squad.player && enemy.ready_at <= soon &&
                  squared <= square(1.2F * enemy.stats.range);
  });
  return threatened;
}

// It would catch two, or all who are near.
bool is_worth_an_area(const World& world, float radius) {
  int near = 0;
  int caught = 0;
  for_each_enemy_near_player(world, 2 * radius, [&](UnitId /*id*/, float squared) {
    ++near;
    if (squared <= square(0.9F * radius)) ++caught;
  });
  return caught >= 2 || (caught == 1 && near == 1);
}

bool mends(const Rulebook& rules, const AbilityEntry& entry) {
  return entry.stats.heal > 0 || std::ranges::any_of(entry.apply, [&](StatusId status) {
           return rules.statuses[status].status.heal > 0;
         });
}

std::optional<AbilityRow> ready_ability(const World& world) {
  const AbilitySlot& slot = pressed_slot(world);
  if (slot.ready_at > world.end_of_tick()) return std::nullopt;
  const AbilityRow ability = ability_of(world, the_player(world), slot.ability);
  if (hindrance_to(world, slot, ability, world.end_of_tick()) != Hindrance::none) {
    return std::nullopt;
  }
  return ability;
}

}  // namespace

Vec2 approach(const World& world, const Unit& foe, Navigator& navigator) {
  const Unit& player = the_player(world);
  const float stop = has_line_of_sight(world, player, foe) ? player.stats.standoff : 0;
  return navigator.toward(world, foe.position, stop);
}

Threat assess_threat(const World& world) {
  const Unit& player = the_player(world);
  Threat threat;
  Best hunter;
  for (const UnitId id : world.awake[Team::enemy]) {
    const Unit& enemy = world.units[id];
    const Vec2 to_player = player.position - enemy.position;
    if (is_hunting(world, enemy, player)) hunter.consider(0, length_squared(to_player), id);
    threat.is_close |= is_within(
        player, enemy, std::max(1.1F * enemy.stats.range, kCoverShare * player.stats.vision));
    if (world.role_of(enemy).is_ranged() || !is_within(player, enemy, 1.5F * player.stats.vision)) {
      continue;
    }
    threat.has_brawlers = true;
    threat.is_charged |= dot(enemy.velocity, to_player) > enemy.speed / 2 * length(to_player);
  }
  threat.hunter = hunter.id;
  return threat;
}

Point2 find_cover(const World& world, const Unit& hunter) {
  const Unit& player = the_player(world);
  const Point2 middle = middle_of_squad(world);
  const float depth = kCoverShare * player.stats.vision;
  Vec2 way = middle + normalized(middle - hunter.position) * depth - player.position;
  // It does not run through the hunter to get there.
  const Vec2 away = normalized(player.position - hunter.position);
  if (dot(way, away) < -length(way) / 2) way = away * depth;
  const float run = std::max(length(way), depth);
  way = escape_direction(world, player, normalized(way), run) * run;
  return player.position + way * open_share(world, player, way);
}

std::optional<Point2> find_refuge(const World& world, FightPlan stance) {
  const Unit& player = the_player(world);
  Vec2 away;
  for_each_enemy_near_player(world, 1.2F * player.stats.vision, [&](UnitId id, float squared) {
    if (squared == 0 || squared > square(safe_distance(world, world.units[id], stance))) return;
    away += (player.position - world.units[id].position) * (1 / squared);
  });
  if (away == Vec2{}) return std::nullopt;
  away = normalized(away);
  const float run = player.stats.vision / 2;
  const Vec2 home = (middle_of_squad(world) - player.position) * (1 / run);
  const Vec2 aside = rotated(away, {0, side_of(world, cross(away, home))});
  const float turn = std::min(length(home), 2.0F) * (dot(away, home) < 0 ? 0.6F : 0);
  const Vec2 way = escape_direction(world, player, normalized(away + aside * turn), run) * run;
  return player.position + way * open_share(world, player, way);
}

Point2 place_to_strike_from(const World& world, const Unit& foe) {
  const Unit& player = the_player(world);
  if (can_reach(world, player, foe)) return player.position;
  const Vec2 back = normalized(player.position - foe.position) * (0.9F * player.stats.range);
  return foe.position +
         back * (has_line_of_sight(world, player, foe) ? open_share(world, foe, back) : 0);
}

// It goes by what the ability does, so a designer's own needs no code here.
bool is_time_for_ability(const World& world, UnitId foe, Vec2 move, const Threat& threat,
                         bool flees, Duration reaction) {
  const AbilityEntry& entry = world.rules->abilities[world.rules->pressed_ability];
  const bool suits_peace = entry.stats.conditions.in_fight == false || mends(*world.rules, entry);
  const std::optional<AbilityRow> ability =
      foe != kNone || suits_peace ? ready_ability(world) : std::nullopt;
  if (!ability) return false;
  if (foe != kNone && ability->target == Aim::self && entry.summon.empty()) {
    if (ability->distance != 0) {
      return is_time_to_jump(world, ability->distance, world.units[foe], move, threat, flees,
                             reaction);
    }
    if (ability->absorb > 0 && ability->radius == 0 && !is_about_to_be_hit(world, reaction)) {
      return false;
    }
    const bool is_blast = ability->radius > 0 && ability->affected() == Affects::enemies;
    if (is_blast && !ability->conditions.targets && !is_worth_an_area(world, ability->radius)) {
      return false;
    }
  }
  return find_aim(world, the_player(world), *ability, Waste::avoided) != kNone;
}

Approach find_ability_approach(const World& world) {
  const Unit& player = the_player(world);
  const std::optional<AbilityRow> ability = ready_ability(world);
  if (!ability) return {};
  const Approach found = find_approach(world, player, *ability);
  if (found.target == kNone || is_within(player, world.units[found.target], found.range)) return {};
  const bool is_on_its_way =
      world.units[found.target].team != player.team && found.range >= player.stats.standoff;
  return is_on_its_way ? Approach{} : found;
}

bool can_recover(const World& world, const Unit& unit) {
  const Profile& role = world.role_of(unit);
  if (role.regen > 0 && unit.health < 1) return true;
  for (const AbilitySlot& slot : world.slots.of(world.id_of(unit))) {
    const AbilityEntry& entry = world.rules->abilities[slot.ability];
    const bool is_at_will =
        slot.trigger == AbilityTrigger::ready || slot.trigger == AbilityTrigger::always;
    if (slot.is_held && is_at_will && mends(*world.rules, entry) &&
        entry.stats.conditions.in_fight != true &&
        slot.totals.uses < entry.stats.uses.value_or(INT32_MAX)) {
      return true;
    }
  }
  return false;
}

bool is_under_fire(const World& world) {
  return std::ranges::any_of(world.awake[Team::enemy], [&](UnitId id) {
    const Unit& enemy = world.units[id];
    if (enemy.target == kNone) return false;
    const Unit& target = world.units[enemy.target];
    return (target.duty == Duty::player || target.duty == Duty::squad) &&
           distance_squared(enemy.position, target.position) <= square(enemy.stats.range);
  });
}

void Attrition::update(const World& world) {
  double dealt = world.totals[world.squad.player].damage_dealt;
  double taken = world.totals[world.squad.player].damage_taken;
  for (const UnitId id : world.squad.members) {
    dealt += world.totals[id].damage_dealt;
    taken += world.totals[id].damage_taken;
  }
  if (dealt != dealt_) taken_before_ = taken;
  dealt_ = dealt;
  unanswered_ = taken - taken_before_;
}

bool should_spread(const World& world) {
  int enemies = 0;
  int blasters = 0;
  const float radius = 1.5F * the_player(world).stats.vision;
  for_each_enemy_near_player(world, radius, [&](UnitId id, float /*squared*/) {
    ++enemies;
    if (world.role_of(world.units[id]).shoots_areas()) ++blasters;
  });
  // A spread squad is picked off one by one, which costs more than the odd blast.
  return blasters > 0 && 4 * blasters >= enemies;
}

}  // namespace skerry
