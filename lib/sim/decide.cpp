// Each unit picks its state, its target and where to go.
#include "sim/orders.hpp"
#include "sim/queries.hpp"
#include "sim/squad.hpp"
#include "sim/systems.hpp"

namespace skerry {
namespace {

struct Senses {
  UnitId nearest;  // In sight, sought from afar, or hidden by a river.
  float nearest_squared;
  float opponents;
  float allies;

  bool sees_opponent() const { return opponents > 0; }
  bool sight_is_blocked(const Unit& unit) const {
    return opponents == 0 && nearest_squared <= square(unit.footing.vision);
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
  return pick_opponent(world, unit, Targeting::weakest, unit.footing.vision);
}

UnitId choose_patient(const World& world, Unit& healer, const Role& role, const Senses& senses) {
  const UnitId patient = pick_patient(world, healer, healer.footing.vision);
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

bool should_reposition(const World& world, const Unit& unit, const Role& role,
                       const Senses& senses) {
  if (!role.is_ranged() || unit.duty == Duty::player) return false;
  if (!senses.sees_opponent()) return role.attack != Attack::heal && senses.sight_is_blocked(unit);
  const float standoff = unit.footing.standoff;
  if (unit.state == State::reposition) return senses.nearest_squared < square(standoff);
  return senses.nearest_squared <= square(standoff / 2 + world.tolerance);
}

Intent close_on(const World& world, const Unit& unit, UnitId id) {
  const Unit& other = world.units[id];
  // Pressing closer than two bodies allow would only shove the other along.
  const float stop = std::max(unit.footing.standoff,
                              std::min(unit.radius + other.radius, 0.97F * unit.footing.range));
  return {other.position, has_line_of_sight(world, unit, other) ? stop : 0,
          Intent::Kind::close_on_unit};
}

// A shore can squeeze a slot up against the player, who would be shoved aside by whoever made for
// it. Then anywhere beside the player will do.
float slack_at_slot(const World& world, const Unit& member) {
  const Unit& player = world.units[world.squad.player];
  const float contact = member.radius + player.radius;
  const float squared = distance_squared(member.post, player.position);
  if (squared >= square(2 * contact)) return 0;
  const float gap = std::sqrt(squared);
  const bool squeezed = gap < 0.99F * length(world.records[id_of(world, member)].slot);
  return squeezed || gap < contact ? gap + 1.2F * contact : 0;
}

Order choose_order(World& world, Unit& unit, const Role& role, const Senses& senses,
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

void decide_for(World& world, Unit& unit, const Senses& senses) {
  unit.nearest = senses.sees_opponent() ? senses.nearest : kNone;
  unit.intent.kind = Intent::Kind::none;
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

}  // namespace

void decide(World& world) {
  update_formation(world);
  update_groups(world);
  const auto decide_at = [&](Unit& unit, const Crowd& crowd, std::uint32_t place) {
    decide_for(world, unit,
               {static_cast<UnitId>(crowd.nearest[place]), crowd.nearest_squared[place],
                crowd.opponents[place], crowd.allies[place]});
  };
  // The player goes first, since the squad may be told to attack its target.
  const Crowd& ours = world.scratch.crowds[Team::squad];
  if (world.player_is_alive()) {
    std::uint32_t place = 0;
    while (ours.unit_at(place) != world.squad.player) ++place;
    decide_at(world.units[world.squad.player], ours, place);
  }
  for_each_in_crowds(world, [&](Unit& unit, const Crowd& crowd, std::uint32_t place) {
    if (unit.duty != Duty::player) decide_at(unit, crowd, place);
  });
}

}  // namespace skerry
