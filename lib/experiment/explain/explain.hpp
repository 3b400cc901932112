// Why do we lose? What happens across many battles, and what changes it.
#pragma once

#include "experiment/explain/account.hpp"
#include "experiment/explain/levers.hpp"

namespace skerry {

struct MemberWorth {
  std::string role;
  Estimate worth;  ///< The figure with one such member, less that without it.
};

struct ExampleBattle {
  std::string kind;  ///< `typical_win`, `typical_loss` or `close_call`.
  std::uint64_t seed = 0;
  std::string arguments;  ///< For any of the programs.
  std::string page = {};  ///< The viewer; for the caller to fill in.
};

struct Explanation {
  Scenario scenario;
  Summary summary;
  Account account;
  FigureId figure = kWinRate;  ///< Or the margin, if the win rate is stuck.
  std::vector<MemberWorth> members;
  std::size_t levers_tried = 0;
  std::uint64_t lever_runs = 0;
  std::vector<Lever> levers;  ///< Those that fresh seeds confirmed, the strongest first.
  std::vector<ExampleBattle> examples;
  std::string death_map = {};  ///< A JPEG; for the caller to fill in.
};

/// If there is a `list_units`, `take_rows` gets what it gives for each battle, in the seeds' order.
Explanation explain(const BaseScenario& base, const Seeds& seeds, Runner& runner,
                    const std::function<std::string(const World&)>& list_units,
                    const std::function<void(const std::string&)>& take_rows);

}  // namespace skerry
