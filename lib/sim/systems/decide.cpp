// Each unit whose time has come picks its target, its state and where to go.
#include "sim/systems/formation.hpp"
#include "sim/systems/hazards.hpp"
#include "sim/systems/orders.hpp"
#include "sim/systems/retreat.hpp"
#include "sim/systems/states.hpp"
#include "sim/systems/steering.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// One who has just slipped out of sight still counts, or a unit would dither at the edge of it.
UnitId nearest_in_view(const World& world, const Unit& unit, const Senses& senses) {
  if (senses.seen != kNone || unit.nearest == kNone) return senses.seen;
  const Unit& last = world.units[unit.nearest];
  const bool is_tracked =
      is_within(unit, last, kTrackingShare * unit.stats.vision) && can_see(world, unit, last);
  return is_tracked ? unit.nearest : kNone;
}

// A group does not calm down while the one who hit it could hit it again.
void stay_alert(World& world, const Unit& unit) {
  const Unit& provoker = world.units[world.alert_of(unit).provoker];
  if (provoker.alive() && is_within(unit, provoker, provoker.stats.range)) renew_alert(world, unit);
}

UnitId choose_patient(const World& world, const Unit& healer) {
  const Profile& role = world.role_of(healer);
  const float sight = healer.stats.vision * (healer.healing ? kTrackingShare : 1);
  // From the back of a long formation, it still hears of those at the front.
  const bool follows = healer.duty == Duty::squad && !role.holds_slot;
  const UnitId patient =
      pick_patient(world, healer, sight, follows ? sight + 2 * length(healer.slot) : 0);
  if (patient == kNone || healer.healing || healer.nearest == kNone) return patient;
  return world.units[patient].health < role.heal_below ? patient : kNone;
}

// With nobody to go for, it keeps out of the range of one whom it cannot answer.
[[gnu::noinline]] void avoid_sniper(World& world, const Unit& unit, Destination& destination) {
  const UnitId id = find_sniper(world, unit);
  if (id == kNone) return;
  const Unit& sniper = world.units[id];
  const float danger = kTrackingShare * sniper.stats.range;
  if (is_within(unit, sniper, danger)) {
    destination = flee_from(world, unit, sniper);
  } else if (distance_squared(destination.place, sniper.position) <= square(danger)) {
    destination = {};
  }
}

void choose_destination(World& world, const Unit& unit, Mind& mind, const Prospect& quarry) {
  Destination& destination = mind.intent.destination;
  if (unit.healing && unit.target != world.id_of(unit)) {
    return close_on(world, unit, world.units[unit.target], destination);
  }
  const bool is_cut_off = quarry.access == Prospect::Access::cut_off;
  // A charge has nowhere else to be, so it goes as near as it can.
  const bool chases = quarry.id != kNone && (!is_cut_off || unit.duty == Duty::charge) &&
                      chase(world, unit, world.units[quarry.id], destination);
  if (!chases) destination = station_of(world, unit);
  if (chases && is_too_near(world, unit, world.units[quarry.id])) {
    destination = flee_from(world, unit, world.units[quarry.id]);
    destination.purpose = Purpose::attack;
  }
  const bool was_hit = world.alert_of(unit).provoker != kNone;
  if (was_hit && unit.duty != Duty::squad && (!chases || is_cut_off)) {
    avoid_sniper(world, unit, destination);
  }
}

// It goes into range for an ability as it would for its attack, as far as its duty allows.
[[gnu::noinline]] bool approach_for_ability(const World& world, const Unit& unit,
                                            Destination& destination) {
  const Unit& other = world.units[unit.approach];
  if (!other.alive()) return false;
  Destination nearer;
  if (other.team == unit.team) {
    close_on(world, unit, other, nearer);
  } else if (!chase(world, unit, other, nearer) || nearer.purpose != Purpose::attack) {
    return false;
  }
  if (nearer.stop > 0) nearer.stop = 0.8F * unit.approach_range;
  destination = nearer;
  return true;
}

void make_up_mind(World& world, const Unit& unit, Mind& mind, const Senses& senses) {
  const bool supports = world.role_of(unit).supports();
  const bool is_done_for = supports && is_beaten(world, unit);
  // The squad's healers keep to the squad, where a group's go with it to the fight.
  const bool goes_to_fight = !supports || unit.group != kNone || unit.duty == Duty::charge;
  const Prospect quarry = goes_to_fight ? choose_opponent(world, unit, mind, senses) : Prospect{};
  if (quarry.id == unit.gave_up_on && quarry.walk == 0) mind.gave_up_on = kNone;
  mind.target = quarry.id;
  if (supports) mind.target = is_done_for ? kNone : choose_patient(world, unit);
  mind.healing = supports && unit.target != kNone;

  const bool steers = unit.duty != Duty::player && unit.duty != Duty::hold;
  if (unit.duty == Duty::squad) update_post(world, unit, mind);
  if (steers) choose_destination(world, unit, mind, quarry);
  Manner manner = is_done_for ? Manner::headlong : Manner::usual;
  const bool is_taunted = !supports && taunter_of(world, unit) != kNone;
  const bool retreats = !is_done_for && !is_taunted && may_retreat(world, unit) &&
                        plan_retreat(world, unit, mind, quarry);
  if (steers && unit.approach != kNone && !retreats &&
      approach_for_ability(world, unit, mind.intent.destination)) {
    manner = Manner::approaching;
  }
  if (!steers) mind.intent.destination = {};
  if (is_done_for) {
    mind.state = State::attack;
  } else {
    update_state(world, unit, mind, senses, retreats);
  }
  if (!steers) return;
  if (!world.areas.empty() && keep_off_hazards(world, unit, mind.intent.destination)) {
    manner = Manner::headlong;
  }
  plan_steering(world, unit, mind, manner);
}

// Most who think in a tick have the same reaction, and so can share a slow division.
class ThoughtClock {
 public:
  Tick next_for(const World& world, const Profile& role) {
    if (next_ == 0 || role.reaction != reaction_) {
      next_ = next_thought(world, role.reaction, world.tick);
    }
    reaction_ = role.reaction;
    return next_;
  }

 private:
  Duration reaction_;
  Tick next_ = 0;
};

[[gnu::noinline]] void think_of_abilities(World& world, const Unit& unit) {
  if (const UnitId taunter = taunter_of(world, unit); taunter != kNone) {
    renew_alert(world, unit);
    world.alert_of(unit).provoker = taunter;
  }
  if (world.slots.has_any(world.id_of(unit))) world.scratch.choosers.push_back(world.id_of(unit));
}

// Flattened, a thought keeps what it works out in registers. Its rare paths are `noinline`.
[[gnu::noinline, gnu::flatten]] void think(World& world, const Unit& unit, ThoughtClock& clock) {
  const Senses senses = senses_of(world, unit);
  if (world.has_abilities) think_of_abilities(world, unit);
  if (world.is_alert(unit)) stay_alert(world, unit);

  change_mind(world, unit, [&](Mind& mind) {
    mind.thinks_in = clock.next_for(world, world.role_of(unit));
    mind.nearest = nearest_in_view(world, unit, senses);
    if (unit.state != State::cast) make_up_mind(world, unit, mind, senses);
    mind.thought_in = world.tick;
  });
}

}  // namespace

void decide(World& world) {
  ThoughtClock clock;
  // The player goes first, since the squad may be told to attack its target.
  if (world.player_is_alive()) {
    const Unit& player = world.units[world.squad.player];
    if (player.thinks_in <= world.tick) think(world, player, clock);
  }
  for_each_thinker(world, [&](const Unit& unit) {
    if (unit.duty != Duty::player) think(world, unit, clock);
  });
}

}  // namespace skerry
