// All that it takes to play a battle again, apart from its island and an external pilot's inputs.
#pragma once

#include "battle/arena.hpp"

namespace skerry {

/// Each is PATH=VALUE.
using Overrides = std::vector<std::string>;

/// Changes that were made to the scenario in mid-battle, by --resume.
struct Amendment {
  Tick after_tick = 0;
  Overrides overrides;
};

struct Recipe {
  std::string scenario;  ///< As JSON, with every default spelled out.
  std::vector<Amendment> amendments;
};

Recipe recipe_of(Scenario scenario);

/// Whether one of the overrides is of this very path.
bool sets_path(const Overrides& overrides, std::string_view path);

/// The keys in which two scenarios differ: those at the top, and those under `player`.
std::vector<std::string> changed_keys(Scenario a, Scenario b);

}  // namespace skerry
