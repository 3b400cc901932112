#include "pilot/autopilot.hpp"

#include "sim/footing.hpp"

namespace skerry {

Autopilot::Autopilot(const World& world, const PlayerSettings& settings)
    : careful_(settings.pilot == PilotKind::careful),
      settings_(settings.careful),
      ability_(settings.ability),
      gives_commands_(careful_ && settings_.commands &&
                      same_name(world.settings().command, "normal")),
      base_(world.units[world.squad.player].position) {}

Autopilot::Situation Autopilot::survey(const World& world) const {
  const Unit& player = world.units[world.squad.player];
  Situation situation;
  float nearest = kInfinity;
  const auto include = [&](const Unit& unit) {
    situation.lowest_health = std::min(situation.lowest_health, unit.health);
    situation.has_healer |= world.role_of(unit).attack == Attack::heal;
    if (unit.nearest == kNone) return;
    const Unit& seen = world.units[unit.nearest];
    const float squared = distance_squared(player.position, seen.position);
    if (squared < nearest && seen.alive() && walkable_for(world, player).contains(seen.cell)) {
      nearest = squared;
      situation.foe = unit.nearest;
    }
  };
  include(player);
  for (const UnitId id : world.squad.members) {
    const Unit& member = world.units[id];
    const Role& role = world.role_of(member);
    if (role.holds_slot) continue;  // It has been left behind on purpose.
    include(member);
    situation.has_fighters |= role.attack != Attack::heal && member.state != State::retreat;
    if (member.speed > 0) situation.slowest_speed = std::min(situation.slowest_speed, member.speed);
    // One beside the player is no straggler, even if a crowded ring keeps it from its slot.
    const float lag_squared = std::min(distance_squared(member.position, member.post),
                                       distance_squared(member.position, player.position));
    situation.worst_lag_squared = std::max(situation.worst_lag_squared, lag_squared);
  }
  return situation;
}

std::optional<Plan> Autopilot::choose_caution(const World& world, const Situation& situation) {
  if (world.last_hp_change == world.tick) ticks_sheltered_ = ticks_waited_ = 0;
  const Tick patience = ticks_covering(settings_.patience, world.settings().tick_rate);
  const auto while_patient = [&](Plan plan, Tick& ticks_spent) -> std::optional<Plan> {
    if (ticks_spent >= patience) return std::nullopt;
    ++ticks_spent;
    return plan;
  };
  const float rest_below = plan_ == Plan::rest ? settings_.rest_until : settings_.rest_below;
  const float caught_up = 0.6F * settings_.wait_beyond;
  const float wait_beyond = plan_ == Plan::wait ? caught_up : settings_.wait_beyond;
  if (situation.foe != kNone) {
    const bool hurt = world.units[world.squad.player].health < settings_.fall_back_below;
    if (hurt && situation.has_fighters) return while_patient(Plan::fall_back, ticks_sheltered_);
  } else if (situation.has_healer && situation.lowest_health < rest_below &&
             ticks_sheltered_ < patience && !is_under_fire(world)) {
    return while_patient(Plan::rest, ticks_sheltered_);
  } else if (situation.worst_lag_squared > square(wait_beyond)) {
    return while_patient(Plan::wait, ticks_waited_);
  } else if (situation.worst_lag_squared <= square(caught_up)) {
    ticks_waited_ = 0;  // All have caught up, so the wait was not in vain.
  }
  return std::nullopt;
}

Vec2 Autopilot::choose_move(const World& world, const Situation& situation, Navigator& navigator) {
  const Unit& player = world.units[world.squad.player];
  switch (plan_) {
    case Plan::fight: return approach(world, world.units[situation.foe], navigator);
    case Plan::fall_back: return keep_away(world, world.units[situation.foe], fight_center_);
    case Plan::wait:
    case Plan::rest: return {};
    case Plan::advance:
    case Plan::guard: break;
  }
  const Vec2 move = navigator.toward(world, destination_.value_or(base_));
  // A little under the slowest member's pace, so that stragglers catch up on the move.
  const float pace = 0.95F * situation.slowest_speed;
  return careful_ && pace < player.speed ? capped(move, pace / player.speed) : move;
}

// A foe that slips out of sight for a moment does not end a fall-back, or the player would dither.
void Autopilot::remember_foe(const World& world, Situation& situation) {
  const bool same_fight = world.tick < fight_ends_;
  if (!same_fight) fight_center_ = world.units[world.squad.player].position;
  if (situation.foe != kNone) {
    last_foe_ = situation.foe;
    fight_ends_ = world.tick + world.settings().tick_rate + 1;
    if (plan_ == Plan::fight) fight_center_ = world.units[world.squad.player].position;
  } else if (same_fight && plan_ == Plan::fall_back && world.units[last_foe_].alive()) {
    situation.foe = last_foe_;
  }
}

PlayerInput Autopilot::decide(const World& world, Navigator& navigator) {
  if (!world.crowd.is_still() || !has_surveyed_) surveyed_ = survey(world);
  has_surveyed_ = true;
  Situation situation = surveyed_;
  remember_foe(world, situation);
  const bool cautious = careful_ && !attrition_.is_one_sided(world);
  if (const auto caution = cautious ? choose_caution(world, situation) : std::nullopt) {
    plan_ = *caution;
  } else if (situation.foe != kNone) {
    plan_ = Plan::fight;
  } else {
    destination_ = goal_.destination(world, navigator);
    plan_ = destination_ ? Plan::advance : Plan::guard;
    if (destination_) base_ = world.units[world.squad.player].position;
  }

  PlayerInput input;
  input.move = choose_move(world, situation, navigator);
  if (careful_ && situation.foe != kNone) {
    input.ability = is_time_for(ability_, world, world.units[situation.foe], input.move);
  }
  if (gives_commands_ && world.tick >= next_command_) {
    next_command_ = world.tick + (world.settings().tick_rate + 1) / 2;
    const Call call = choose_command(world, situation.foe != kNone, plan_ == Plan::fall_back);
    input.command = world.rules->find_command(call.command);
    focus_ = call.focus;
  }
  input.focus = focus_;
  return input;
}

}  // namespace skerry
