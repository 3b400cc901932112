// Battles between two of a scenario's roles, on open ground with nothing else in them.
#pragma once

#include <any>

#include "battle/battle.hpp"

namespace skerry {

struct Contestant {
  std::string role;
  int count = 1;
};

/// The first is the squad's team. They charge from out of each other's range.
Scenario arena_for(const Scenario& scenario, const Contestant& first, const Contestant& second);

/// The target stands still and does nothing, but keeps its armour, resistances, dodge and
/// regeneration.
Scenario target_practice(const Scenario& scenario, const std::string& attacker,
                         const std::string& target);

struct Kill {
  int hits = 0;
  double seconds = 0;  ///< From the first hit to the last.
};

/// Plays a battle of `target_practice`, and gives its `Kill`.
std::any watch_kill(Battle& battle);

}  // namespace skerry
