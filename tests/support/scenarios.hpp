// Battles from YAML written in a test.
#pragma once

#include <string>
#include <vector>

#include "battle/battle.hpp"

namespace skerry {

/// `overrides` are as for --set.
Scenario scenario_from(const std::string& yaml, const std::vector<std::string>& overrides = {});

/// The message with which a scenario is refused; empty if it is not.
std::string refusal_of(const std::string& yaml, const std::vector<std::string>& overrides = {});

/// A battle at tick 0, which remembers all its events.
class TestBattle {
 public:
  struct Logged : Event {
    Tick tick = 0;
  };

  explicit TestBattle(const std::string& yaml, const std::vector<std::string>& overrides = {});

  /// Each stops early if the battle ends.
  TestBattle& run_ticks(Tick count);
  TestBattle& run_seconds(double duration);
  TestBattle& run_to_end();

  const World& world() const { return battle_.world(); }
  const Unit& unit(UnitId id) const { return world().units[id]; }
  const UnitTotals& totals(UnitId id) const { return world().totals.at(id); }
  const Group& group(std::string_view name) const;

  /// The ids of all who have ever been in a group.
  std::vector<UnitId> members(std::string_view group_name) const;
  double metric(std::string_view name) const;
  std::vector<Logged> events(EventType type) const;

 private:
  void log_events();

  PreparedScenario prepared_;
  Battle battle_;
  std::vector<Logged> events_;
};

}  // namespace skerry
