// Questions that the tests of abilities ask of a staged battle.
#pragma once

#include "sim/ability_queries.hpp"
#include "support/stage.hpp"

namespace skerry {

using Amounts = std::vector<double>;

/// What each hit on a unit took, in order.
inline Amounts hits_on(const TestBattle& battle, UnitId id) {
  Amounts amounts;
  for (const auto& event : battle.events(EventType::hit)) {
    if (event.target == id) amounts.push_back(event.amount.value());
  }
  return amounts;
}

/// Of the events of one type that happened to a unit.
inline Ticks ticks_on(const TestBattle& battle, EventType type, UnitId id) {
  Ticks ticks;
  for (const auto& event : battle.events(type)) {
    if (event.target == id) ticks.push_back(event.tick);
  }
  return ticks;
}

inline int stacks_of(const TestBattle& battle, UnitId id, std::string_view status) {
  int stacks = 0;
  for_each_status(battle.world(), id, [&](const ActiveStatus& active, const StatusEntry& entry) {
    if (entry.name == status) stacks = active.stacks;
  });
  return stacks;
}

inline double mana_left(const TestBattle& battle, UnitId id) {
  return mana_of(battle.world(), battle.unit(id), battle.world().end_of_tick());
}

inline const Profile& profile_of(const TestBattle& battle, UnitId id) {
  return battle.world().role_of(battle.unit(id));
}

/// Gives the role `caster` some abilities. It sees and reaches 0.1, and has no attack to speak of.
inline Sets caster_with(const std::string& names, const std::string& abilities,
                        const std::string& statuses = "") {
  return {
      "roles.caster={attack: heal, heal_until: 0, hp: 100, range: 0.1, vision: 0.1, retreat_below: "
      "0, abilities: [" +
          names + "]}",
      "abilities={" + abilities + "}", "statuses={" + statuses + "}"};
}

}  // namespace skerry
