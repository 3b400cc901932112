#include "pilot/tactics.hpp"

#include "sim/queries.hpp"

namespace skerry {
namespace {

const Unit& the_player(const World& world) { return world.units[world.squad.player]; }

// The crowds are out of date between ticks, so a pilot reads the units themselves.
template <class Visit>
void for_each_enemy_near_player(const World& world, float radius, Visit visit) {
  for (const UnitId id : world.awake[Team::enemy]) {
    const float squared = distance_squared(the_player(world).position, world.units[id].position);
    if (squared <= square(radius)) visit(id, squared);
  }
}

// To get away from one who is about to strike, or to reach one who shoots.
bool is_time_to_dash(const World& world, const Unit& foe, Vec2 move) {
  const Unit& player = the_player(world);
  const Vec2 to_foe = foe.position - player.position;
  const float gap = length(to_foe);
  const float along = dot(normalized(move), to_foe);
  if (along < 0) return gap < 1.5F * foe.stats.range;
  const float jump = world.settings().abilities.dash.distance;
  return along > 0.9F * gap && foe.awake && world.role_of(foe).is_ranged() &&
         gap > jump + player.radius + foe.radius && gap < jump + player.stats.range;
}

bool is_time_to_shield(const World& world) {
  const Microticks soon = world.now() + world.microticks(seconds(0.25));
  bool threatened = false;
  for_each_enemy_near_player(world, the_player(world).stats.vision, [&](UnitId id, float squared) {
    const Unit& enemy = world.units[id];
    threatened |= enemy.target == world.squad.player && enemy.ready_at <= soon &&
                  squared <= square(1.2F * enemy.stats.range);
  });
  return threatened;
}

// When it would catch two, or all who are near.
bool is_time_to_burst(const World& world) {
  const float radius = world.settings().abilities.burst.radius;
  int near = 0;
  int caught = 0;
  for_each_enemy_near_player(world, 2 * radius, [&](UnitId /*id*/, float squared) {
    ++near;
    if (squared <= square(0.9F * radius)) ++caught;
  });
  return caught >= 2 || (caught == 1 && near == 1);
}

}  // namespace

Vec2 approach(const World& world, const Unit& foe, Navigator& navigator) {
  const Unit& player = the_player(world);
  const float stop = has_line_of_sight(world, player, foe) ? player.stats.standoff : 0;
  return navigator.toward(world, foe.position, stop);
}

Vec2 keep_away(const World& world, const Unit& foe, Point2 center) {
  constexpr float kMargin = 0.025F;
  constexpr float kCircleRadius = 0.08F;
  const Point2 position = the_player(world).position;
  const Vec2 outward = position - center;
  // Chasers cut across a circle, so there the player needs a longer lead.
  const float turn = smoothstep(kCircleRadius / 2, kCircleRadius, length(outward));
  if (distance(position, foe.position) >= foe.stats.range + kMargin * (1 + turn)) return {};
  const Vec2 away = normalized(position - foe.position);
  const Vec2 out = normalized(outward);
  const float escape = dot(away, out);
  if (escape <= 0) return away;
  // It keeps to the way it was going, since turning back would run it into the rest of them.
  const Vec2 round = rotated(out, {0, cross(out, away + world.squad.facing) >= 0 ? 1.0F : -1.0F});
  return normalized(away + (round - out) * (escape * turn));
}

bool is_time_for(Ability ability, const World& world, const Unit& foe, Vec2 move) {
  if (world.squad.ability_ready_at > start_of(world.tick + 1)) return false;
  switch (ability) {
    case Ability::shield: return is_time_to_shield(world);
    case Ability::burst: return is_time_to_burst(world);
    case Ability::dash: break;
  }
  return is_time_to_dash(world, foe, move);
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

bool Attrition::is_one_sided(const World& world) {
  const UnitTotals& player = world.totals[world.squad.player];
  if (world.last_hp_change == world.tick) {
    double dealt = player.damage_dealt;
    double taken = player.damage_taken;
    for (const UnitId id : world.squad.members) {
      dealt += world.totals[id].damage_dealt;
      taken += world.totals[id].damage_taken;
    }
    if (dealt != dealt_) taken_before_ = taken;
    dealt_ = dealt;
    unanswered_ = taken - taken_before_;
  }
  return unanswered_ >= player.full_hp;
}

Call choose_command(const World& world, bool fighting, bool falling_back) {
  if (!fighting) return {"normal"};
  Best raiser;
  int enemies = 0;
  int blasters = 0;
  bool under_fire = false;
  const float vision = the_player(world).stats.vision;
  for_each_enemy_near_player(world, 1.5F * vision, [&](UnitId id, float squared) {
    const Role& role = world.role_of(world.units[id]);
    ++enemies;
    if (role.attack == Attack::blast) ++blasters;
    under_fire |= role.attack == Attack::shot;
    if (role.raises && squared <= square(vision)) raiser.consider(0, squared, id);
  });
  // A spread squad is picked off one by one, which costs more than the odd blast.
  if (blasters > 0 && 4 * blasters >= enemies) return {"spread"};
  // Those who only strike are busy chasing the player, so the squad does best to keep at them.
  if (falling_back && under_fire) return {"defensive"};
  return raiser.id != kNone ? Call{"focus", raiser.id} : Call{"normal"};
}

}  // namespace skerry
