// Each unit picks its state, its target and where to go.
#include "sim/queries.hpp"
#include "sim/systems/orders.hpp"
#include "sim/systems/squad.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

struct Senses {
  UnitId nearest;  // In sight, sought from afar, or hidden by a river.
  float nearest_squared;
  float opponents;
  float allies;

  bool sees_opponent() const { return opponents > 0; }
  bool sight_is_blocked(const Unit& unit) const {
    return opponents == 0 && nearest_squared <= square(unit.stats.vision);
  }
};

// `clump` is costly and matters only at the moment of an attack, so *attack* works it out.
UnitId preferred_opponent(World& world, const Unit& unit, const Role& role, const Senses& senses) {
  if (unit.duty == Duty::player && world.squad.focus != kNone) return world.squad.focus;
  if (unit.duty == Duty::squad && role.obeys_focus) {
    const UnitId focus = world.units[world.squad.player].target;
    if (focus != kNone && world.units[focus].team != unit.team) return focus;
  }
  if (!senses.sees_opponent()) return kNone;
  if (role.targeting != Targeting::weakest) return senses.nearest;
  return pick_opponent(world, unit, Targeting::weakest, unit.stats.vision);
}

UnitId choose_patient(const World& world, Unit& healer, const Role& role, const Senses& senses) {
  const UnitId patient = pick_patient(world, healer, healer.stats.vision);
  healer.healing = patient != kNone && (healer.healing || !senses.sees_opponent() ||
                                        world.units[patient].health < role.heal_below);
  return healer.healing ? patient : kNone;
}

bool should_retreat(const Unit& unit, const Role& role, const Senses& senses) {
  if (!senses.sees_opponent() || unit.duty == Duty::player) return false;
  if (unit.health < role.retreat_below) return true;
  if (unit.state == State::retreat && unit.health <= role.resume_above) return true;
  return role.retreat_outnumbered &&
         senses.opponents >= *role.retreat_outnumbered * (senses.allies + 1);
}

float too_close_squared(const World& world, const Unit& unit) {
  return square(unit.stats.standoff / 2 + world.tolerance);
}

bool should_reposition(const World& world, const Unit& unit, const Role& role,
                       const Senses& senses) {
  if (!role.is_ranged() || unit.duty == Duty::player) return false;
  if (!senses.sees_opponent()) return role.attack != Attack::heal && senses.sight_is_blocked(unit);
  if (unit.state == State::reposition) {
    return senses.nearest_squared < square(unit.stats.standoff);
  }
  return senses.nearest_squared <= too_close_squared(world, unit);
}

Intent close_on(const World& world, const Unit& unit, UnitId id) {
  const Unit& other = world.units[id];
  // Pressing closer than two bodies allow would only shove the other along.
  const float stop =
      std::max(unit.stats.standoff, std::min(unit.radius + other.radius, 0.97F * unit.stats.range));
  return {other.position, has_line_of_sight(world, unit, other) ? stop : 0,
          Intent::Kind::close_on_unit, id};
}

Order choose_order(const World& world, const Unit& unit, const Role& role, const Senses& senses,
                   UnitId opponent) {
  switch (unit.duty) {
    case Duty::player:
    case Duty::hold: return {};
    case Duty::squad:
      if (role.attack == Attack::heal) return {kNone, unit.post};
      if (opponent == kNone && role.is_ranged()) opponent = senses.nearest;  // Beyond a river.
      return {opponent, unit.post};
    default: return order_for(world, unit, opponent, senses.nearest);
  }
}

void make_up_mind(World& world, Unit& unit, const Senses& senses) {
  unit.nearest = senses.sees_opponent() ? senses.nearest : kNone;
  unit.intent = {};
  if (unit.state == State::cast) return;

  const Role& role = world.role_of(unit);
  const UnitId opponent = preferred_opponent(world, unit, role, senses);
  Order order = choose_order(world, unit, role, senses, opponent);
  if (role.attack != Attack::heal) {
    unit.target = order.quarry != kNone && senses.sees_opponent() ? order.quarry : opponent;
  } else {
    unit.target = choose_patient(world, unit, role, senses);
    const bool free_to_go = unit.duty != Duty::hold && !unit.returning;
    if (unit.healing && free_to_go && unit.target != id_of(world, unit)) order.quarry = unit.target;
  }

  State state = State::idle;
  if (should_retreat(unit, role, senses)) {
    state = State::retreat;
  } else if (unit.healing) {
    state = State::heal;
  } else if (should_reposition(world, unit, role, senses)) {
    state = State::reposition;
  } else if (senses.sees_opponent()) {
    state = State::attack;
  } else if (order.quarry != kNone || order.has_place() ||
             (unit.duty == Duty::player && world.squad.move != Vec2{})) {
    state = State::follow;
  }
  set_state(world, unit, state);

  if (state == State::retreat) return;
  if (order.quarry != kNone) {
    unit.intent = close_on(world, unit, order.quarry);
  } else if (order.has_place()) {
    const float stop = unit.duty == Duty::squad ? slack_at_slot(world, unit) : 0;
    unit.intent = {order.place, stop, Intent::Kind::reach_place};
  }
}

// Whether a unit's decision reads more than a premise covers, and so is made anew in every tick.
bool ponders(const World& world, const Unit& unit, const Role& role) {
  if (role.targeting == Targeting::weakest || role.retreat_outnumbered) return true;
  if (world.rivers_hide) return true;
  if (unit.group == kNone) return unit.duty == Duty::charge || role.obeys_focus;
  return unit.duty == Duty::territory || world.groups[unit.group].leader != kNone;
}

// The bounds are the distances at which `sees_opponent` and `should_reposition` change.
Premise premise_of(const World& world, const Unit& unit, const Senses& senses) {
  const Role& role = world.role_of(unit);
  if (ponders(world, unit, role)) return {};
  const float sight = square(unit.stats.vision);
  if (!senses.sees_opponent()) return {senses.nearest, sight, kInfinity};
  if (unit.state == State::reposition) {
    return {senses.nearest, -1, std::min(square(0.9999F * unit.stats.standoff), sight)};
  }
  const bool keeps_distance = role.is_ranged() && unit.state == State::attack;
  return {senses.nearest, keeps_distance ? too_close_squared(world, unit) : -1, sight};
}

Senses senses_of(const Crowd& crowd, const Unit& unit) {
  return {static_cast<UnitId>(crowd.nearest[unit.place]), crowd.nearest_squared[unit.place],
          crowd.opponents[unit.place], crowd.allies[unit.place]};
}

[[gnu::noinline]] void decide_for(World& world, Unit& unit) {
  const Senses senses = senses_of(world.crowd, unit);
  make_up_mind(world, unit, senses);
  unit.premise = premise_of(world, unit, senses);
  copy_goal(world, unit);
  copy_mind(world, unit);
}

// No premise covers a healer's choice of patient, or where the patient stands.
void watch_patient(World& world, Unit& healer) {
  const UnitId patient =
      choose_patient(world, healer, world.role_of(healer), senses_of(world.crowd, healer));
  if (patient != healer.target) return decide_for(world, healer);
  if (patient == kNone || patient != healer.intent.quarry) return;
  const Point2 position = world.units[patient].position;
  if (std::exchange(healer.intent.goal, position) != position) copy_goal(world, healer);
}

void decide_at(World& world, Unit& unit) {
  const Crowd& crowd = world.crowd;
  if (!unit.premise.holds(static_cast<UnitId>(crowd.nearest[unit.place]),
                          crowd.nearest_squared[unit.place])) {
    decide_for(world, unit);
  } else if (!crowd.was_still && crowd.has(unit.place, kHeals)) {
    watch_patient(world, unit);
  }
}

}  // namespace

void decide(World& world) {
  Crowd& crowd = world.crowd;
  if (crowd.is_at_rest()) return;
  // The player goes first, since the squad may be told to attack its target.
  if (world.player_is_alive()) decide_at(world, world.units[world.squad.player]);
  for_each_at(world, crowd.kernels->find_deciders(crowd), [&](Unit& unit) {
    if (unit.duty != Duty::player) decide_at(world, unit);
  });
}

}  // namespace skerry
