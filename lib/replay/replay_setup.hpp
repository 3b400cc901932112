// All that it takes to play a battle again, apart from its island and an external pilot's inputs.
#pragma once

#include "battle/prepared_scenario.hpp"

namespace skerry {

/// Each is PATH=VALUE.
using Overrides = std::vector<std::string>;

/// A change that --resume made in mid-battle.
struct Amendment {
  Tick after_tick = 0;
  std::string scenario;        ///< The whole of it, from then on.
  bool gives_command = false;  ///< The squad was given the scenario's `command`.
};

struct ReplaySetup {
  std::string scenario;
  std::vector<Amendment> amendments;
  Overrides changes;  ///< Each --set that went into those, for reports to name.
};

/// JSON with every default spelled out, which names no other file.
std::string self_contained(Scenario scenario);

inline ReplaySetup setup_of(const Scenario& scenario) {
  return {self_contained(scenario), {}, scenario.changes};
}

/// Whether one of the overrides is of this very path.
bool sets_path(const Overrides& overrides, std::string_view path);

}  // namespace skerry
