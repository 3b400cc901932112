// Changes to a scenario in mid-battle.
#pragma once

#include <memory>
#include <string>

#include "battle/battle.hpp"
#include "replay/replay_setup.hpp"
#include "scenario/diff.hpp"
#include "scenario/load.hpp"

namespace skerry {

/// What loads a scenario of a `ReplaySetup`. The island stands for any file that it names.
ScenarioSource stored_source(std::string text, std::shared_ptr<const Island> island);

bool is_amendable(const ChangedField& change);

/// `playing`, with as much of `wanted` as can change in mid-battle. All three are self-contained.
std::string amended(const std::string& playing, const std::string& wanted);

/// Whether they have the same roles, abilities, statuses and commands, whatever their numbers.
bool has_same_entries(const BattleSettings& a, const BattleSettings& b);

/// An amendment, made ready to apply.
struct Turn {
  /// `after` is the amendment's scenario. Throws InputError if it cannot follow `before`.
  Turn(const Amendment& amendment, const Scenario& before, Scenario after,
       std::shared_ptr<const Island> island);

  void apply(Battle& battle) const { battle.amend(*prepared, command, new_pilot); }

  Tick after_tick;
  std::shared_ptr<const PreparedScenario> prepared;
  CommandId command = kNone;
  bool new_pilot = false;
};

}  // namespace skerry
