#include "pilot/autopilot.hpp"

#include "core/random.hpp"
#include "sim/systems/hazards.hpp"
#include "sim/systems/navigation.hpp"
#include "sim/systems/retreat.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// Calls `visit(unit)` for the player, and for each member who has not been left behind on purpose.
template <class Visit>
void for_each_companion(const World& world, Visit visit) {
  visit(world.units[world.squad.player]);
  for (const UnitId id : world.squad.members) {
    if (!world.role_of(world.units[id]).holds_slot) visit(world.units[id]);
  }
}

bool can_heal(const World& world) {
  bool can = false;
  for_each_companion(world, [&](const Unit& unit) { can |= world.role_of(unit).supports(); });
  if (!can) for_each_companion(world, [&](const Unit& unit) { can |= can_recover(world, unit); });
  return can;
}

UnitId provoker_of_squad(const World& world) {
  const Alert& alert = world.squad.alert;
  return world.tick <= alert.until && world.units[alert.provoker].alive() ? alert.provoker : kNone;
}

}  // namespace

Autopilot::Autopilot(const World& world, const PlayerSettings& settings)
    : has_habits_(settings.habits() != nullptr),
      settings_(has_habits_ ? *settings.habits() : settings.careful),
      patience_(ticks_covering(settings_.patience, world.settings().tick_rate)),
      gives_commands_(has_habits_ && settings_.commands && settings_.command_skill > 0 &&
                      same_name(world.settings().command, "normal")),
      destination_(world.units[world.squad.player].position) {}

Autopilot::Situation Autopilot::survey(const World& world) {
  const Unit& player = world.units[world.squad.player];
  Situation situation;
  for_each_companion(world, [&](const Unit& unit) {
    const Profile& role = world.role_of(unit);
    situation.lowest_health = std::min(situation.lowest_health, unit.health);
    if (&unit == &player) return;
    situation.has_fighters |= !role.supports() && unit.state != State::retreat;
    if (unit.speed > 0) situation.slowest_speed = std::min(situation.slowest_speed, unit.speed);
    // One beside the player is no straggler, even if a crowded ring keeps it from its slot.
    const float lag_squared = std::min(distance_squared(unit.position, unit.post),
                                       distance_squared(unit.position, player.position));
    situation.worst_lag_squared = std::max(situation.worst_lag_squared, lag_squared);
  });
  return situation;
}

// The nearest whom the squad sees and the player can soon get to; or else one who shoots from
// farther off. It keeps its foe until another is clearly nearer.
UnitId Autopilot::choose_foe(const World& world, Navigator& navigator) const {
  const Unit& player = world.units[world.squad.player];
  const auto walk_to = [&](UnitId id, float limit) {
    return walk_length(world, navigator.paths(), player, world.units[id].spot(), limit);
  };
  if (const UnitId taunter = taunter_of(world, player); taunter != kNone) return taunter;
  if (gambit_.focus != kNone && world.units[gambit_.focus].alive()) return gambit_.focus;
  Best nearest;
  for_each_companion(world, [&](const Unit& unit) {
    if (unit.nearest == kNone || !world.units[unit.nearest].alive()) return;
    const float gap = distance(player.position, world.units[unit.nearest].position);
    if (!nearest.would_take(gap, 0, unit.nearest)) return;
    const float walk = walk_to(unit.nearest, gap + 2 * player.stats.vision);
    if (walk < kInfinity) nearest.consider(walk, 0, unit.nearest);
  });
  if (nearest.id == kNone) {
    // The squad has yet to look round for the next.
    if (foe_ != kNone && world.totals[foe_].died_in == world.tick) return foe_;
    const UnitId provoker = provoker_of_squad(world);
    return provoker != kNone && walk_to(provoker, kInfinity) < kInfinity ? provoker : kNone;
  }
  if (foe_ == kNone || foe_ == nearest.id || !can_see(world, player, world.units[foe_])) {
    return nearest.id;
  }
  const float limit = std::max(1.25F * static_cast<float>(nearest.score), player.stats.range);
  return walk_to(foe_, limit) < kInfinity ? foe_ : nearest.id;
}

// It runs behind the squad, to a place that it picks as it sets out. If a hunter is on it again at
// once, more running would only tow the fight across the map, so it stands until it is hit.
Plan Autopilot::keep_out_of_harm(const World& world) {
  const Unit& player = world.units[world.squad.player];
  const Tick second = world.settings().tick_rate;
  if (plan_ == Plan::fall_back) {
    const bool is_there =
        !threat_.is_close || distance(player.position, destination_) <= player.radius;
    if (!is_there && world.tick - fell_back_in_ < 2 * second) return Plan::fall_back;
    runs_again_in_ = world.tick + second;
    hp_in_cover_ = player.hp;
  }
  const UnitId hunter = threat_.hunter;
  if (hunter != kNone) {
    if (world.tick < runs_again_in_ && player.hp >= hp_in_cover_) return Plan::fight;
    destination_ = find_cover(world, world.units[hunter]);
    fell_back_in_ = world.tick;
    sallies_until_ = 0;
    return Plan::fall_back;
  }
  const Unit& foe = world.units[foe_];
  if (!world.role_of(foe).is_ranged() && is_busy(world, foe, player)) {
    sallies_until_ = world.tick + second / 2;
  }
  if (world.tick < sallies_until_) return Plan::fight;
  destination_ = player.position;
  return Plan::guard;
}

std::optional<Plan> Autopilot::choose_caution(const World& world, const Situation& situation) {
  const bool may_shelter = ticks_sheltered_ < patience_;
  if (foe_ != kNone) {
    const bool is_hurt = world.units[world.squad.player].health < settings_.fall_back_below;
    if (is_hurt && situation.has_fighters && may_shelter) return keep_out_of_harm(world);
    return std::nullopt;
  }

  const float rest_below = plan_ == Plan::rest ? settings_.rest_until : settings_.rest_below;
  if (situation.lowest_health < rest_below && may_shelter && can_heal(world) &&
      !is_under_fire(world)) {
    return Plan::rest;
  }
  const float caught_up = 0.6F * settings_.wait_beyond;
  if (situation.worst_lag_squared <= square(caught_up)) ticks_waited_ = 0;  // It was not in vain.
  const float wait_beyond = plan_ == Plan::wait ? caught_up : settings_.wait_beyond;
  const bool waits = situation.worst_lag_squared > square(wait_beyond) && ticks_waited_ < patience_;
  return waits ? std::optional(Plan::wait) : std::nullopt;
}

Plan Autopilot::take_stance(const World& world) {
  const Unit& player = world.units[world.squad.player];
  if (gambit_.stance == FightPlan::press) return Plan::press;
  if (gambit_.stance == FightPlan::hold) return Plan::hold;
  const bool kites = gambit_.stance == FightPlan::kite;
  // To kite is to step in for each blow, and out of reach until the next.
  const bool can_strike =
      player.ready_at <= world.end_of_tick() + world.microticks(settings_.reaction) / 2;
  const std::optional<Point2> refuge =
      kites && can_strike ? std::nullopt : find_refuge(world, gambit_.stance);
  const bool closes_in = kites && !refuge;
  destination_ =
      closes_in ? place_to_strike_from(world, world.units[foe_]) : refuge.value_or(player.position);
  has_arrived_ = false;
  fell_back_in_ = world.tick;
  return kites                                    ? Plan::kite
         : gambit_.stance == FightPlan::keep_away ? Plan::keep_away
                                                  : Plan::fall_back;
}

void Autopilot::think(const World& world, Navigator& navigator) {
  const Unit& player = world.units[world.squad.player];
  const Situation situation = survey(world);
  thinks_in_ = next_thought(
      world, has_habits_ ? settings_.reaction : world.role_of(player).reaction, world.tick + 1);
  minds_hazards_ = has_habits_ && !world.areas.empty();
  foe_ = choose_foe(world, navigator);
  // A little under the slowest member's pace, so that stragglers catch up on the move.
  if (has_habits_) pace_ = 0.95F * situation.slowest_speed;

  threat_ = has_habits_ && foe_ != kNone ? assess_threat(world) : Threat{};
  threat_.is_charged &= settings_.awaits_charges && gambit_.stance == FightPlan::usual;
  approach_ = has_habits_ && foe_ != kNone && settings_.ability_skill > 0
                  ? find_ability_approach(world)
                  : Approach{};

  const bool cautious = has_habits_ && !attrition_.is_one_sided(world);
  if (foe_ != kNone && gambit_.stance != FightPlan::usual) {
    plan_ = take_stance(world);
  } else if (const auto caution = cautious ? choose_caution(world, situation) : std::nullopt) {
    plan_ = *caution;
  } else if (foe_ != kNone) {
    plan_ = Plan::fight;
  } else if (const std::optional<Point2> goal = goal_.destination(world, navigator)) {
    plan_ = Plan::advance;
    destination_ = *goal;
  } else {
    if (plan_ == Plan::advance) destination_ = player.position;
    plan_ = Plan::guard;
    // It gives ground to one whom it cannot get at.
    if (const UnitId sniper = provoker_of_squad(world); sniper != kNone) {
      destination_ = flee_from(world, player, world.units[sniper]).place;
    }
  }
}

// Where to go instead, if the player stands on ground that hurts, or would walk onto some.
std::optional<Point2> Autopilot::avoid_hazards(const World& world) const {
  const Unit& player = world.units[world.squad.player];
  Destination destination{Purpose::follow, destination_, {}};
  if (plan_ == Plan::fight || plan_ == Plan::press) {
    destination = {Purpose::attack, world.units[foe_].position, {}, player.stats.standoff};
  }
  if (plan_ == Plan::wait || plan_ == Plan::rest) destination = {};
  if (!keep_off_hazards(world, player, destination)) return std::nullopt;
  return world.mesh().bounds().clamp(destination.place);
}

Vec2 Autopilot::choose_move(const World& world, Navigator& navigator) {
  if (minds_hazards_ && plan_ != Plan::hold) {
    if (const std::optional<Point2> safe = avoid_hazards(world)) {
      return navigator.toward(world, *safe);
    }
  }
  switch (plan_) {
    case Plan::press:
    case Plan::fight:
      if (approach_.target != kNone) {
        return navigator.toward(world, world.units[approach_.target].position,
                                0.8F * approach_.range);
      }
      // Meeting a charge halfway would cost the squad its first shots.
      return threat_.is_charged ? Vec2{} : approach(world, world.units[foe_], navigator);
    case Plan::kite:
    case Plan::keep_away:
    case Plan::fall_back: return navigator.toward(world, destination_);
    case Plan::hold:
    case Plan::wait:
    case Plan::rest: return {};
    case Plan::advance:
    case Plan::guard: break;
  }
  // Once there, it does not step back after every nudge.
  const Unit& player = world.units[world.squad.player];
  if (has_arrived_ && distance(player.position, destination_) < 3 * player.radius) return {};
  const Vec2 move = navigator.toward(world, destination_);
  has_arrived_ = move == Vec2{};
  return pace_ < player.speed ? capped(move, pace_ / player.speed) : move;
}

void Autopilot::give_orders(const World& world, PlayerInput& input) {
  const auto thinks_of = [&](std::string_view what, float skill) {
    return skill == 1 || Random(world.seed, what, world.tick).unit() < skill;
  };
  if (thinks_of("pilot's ability", settings_.ability_skill)) {
    input.ability =
        gambit_.uses_ability || is_time_for_ability(world, foe_, input.move, threat_,
                                                    plan_ == Plan::fall_back, settings_.reaction);
  }
  if (!gives_commands_ || !thinks_of("pilot's command", settings_.command_skill)) return;
  if (foe_ != kNone && gambit_.command != kNone) {
    input.command = gambit_.command;
  } else if (world.tick >= next_command_) {
    next_command_ = next_half_second(world);
    input.command =
        world.rules->find_command(foe_ != kNone && should_spread(world) ? "spread" : "normal");
  }
}

PlayerInput Autopilot::decide(const World& world, Navigator& navigator) {
  const bool has_news = world.last_hp_change == world.tick;
  if (has_news) {
    ticks_sheltered_ = ticks_waited_ = 0;
    attrition_.update(world);
  }
  // `reckless` has no human limits: it thinks as its player does, and at once when anyone is hit.
  const bool thinks = is_due(world) || (has_news && !has_habits_);
  if (thinks) think(world, navigator);
  if (plan_ == Plan::rest || (foe_ != kNone && plan_ != Plan::fight)) ++ticks_sheltered_;
  if (plan_ == Plan::wait) ++ticks_waited_;

  PlayerInput input;
  input.move = choose_move(world, navigator);
  input.focus = gambit_.focus;
  if (thinks && has_habits_) give_orders(world, input);
  return input;
}

}  // namespace skerry
