#include "sim/systems/states.hpp"

namespace skerry {
namespace {

int urgency_of(State state) {
  switch (state) {
    case State::retreat: return 4;
    case State::heal:
    case State::reposition: return 3;
    case State::attack: return 2;
    case State::follow: return 1;
    default: return 0;
  }
}

bool should_reposition(const World& world, const Unit& unit, const Senses& senses) {
  const Profile& role = world.role_of(unit);
  if (!role.is_ranged() || unit.duty == Duty::player) return false;
  if (unit.nearest == kNone) {
    // Only a river hides an opponent from it.
    return !role.supports() && senses.nearest != kNone &&
           is_within(unit, world.units[senses.nearest], unit.stats.vision);
  }
  const float share = unit.state == State::reposition ? 0.9F : 0.5F;
  return is_within(unit, world.units[unit.nearest], share * unit.stats.standoff + world.tolerance);
}

State wanted_state(const World& world, const Unit& unit, const Senses& senses, bool retreats) {
  const Purpose purpose = unit.intent.destination.purpose;
  if (retreats || purpose == Purpose::retreat) return State::retreat;
  if (unit.healing) return State::heal;
  if (should_reposition(world, unit, senses)) return State::reposition;
  // On its way from one opponent to the next, it is still in the same fight.
  const bool fights_on = urgency_of(unit.state) >= urgency_of(State::attack) &&
                         purpose == Purpose::attack && world.is_alert(unit);
  if (unit.nearest != kNone || fights_on) return State::attack;
  const bool walks =
      unit.duty == Duty::player ? world.squad.move != Vec2{} : purpose != Purpose::none;
  return walks ? State::follow : State::idle;
}

}  // namespace

void update_state(const World& world, const Unit& unit, Mind& mind, const Senses& senses,
                  bool retreats) {
  const State wanted = wanted_state(world, unit, senses, retreats);
  if (urgency_of(wanted) < urgency_of(unit.state) && world.tick < unit.state_holds_until) return;
  mind.state = wanted;
  mind.state_holds_until = world.tick + (world.settings().tick_rate + 1) / 2;
}

}  // namespace skerry
