// Each role against each: who counters whom?
#pragma once

#include "experiment/runner/runner.hpp"

namespace skerry {

inline constexpr int kDefaultDuelRuns = 200;

struct DuelRequest {
  std::vector<std::string> roles;  ///< If empty, those with a cost; or else those in the battle.
  std::optional<double> budget;
  Seeds seeds;
};

/// One role against one other. In a share of wins, a battle that nobody wins counts as half.
struct Duel {
  std::optional<Estimate> one_to_one;  ///< None against itself.
  std::optional<Estimate> equal_cost;
  bool counters =
      false;  ///< At equal cost it wins by more than luck, allowing for the number of pairs.
  std::optional<Estimate> hits_to_kill;  ///< Of one who does not fight back. None if it cannot.
  std::optional<Estimate> time_to_kill;
};

struct Duelist {
  std::string name;
  double cost = 1;
  int count = 1;  ///< What the budget buys.
  std::vector<Duel> against = {};
  std::vector<std::size_t> dominated_by =
      {};  ///< They counter it, and do as well against all others.
  Estimate mix = {};
};

struct Duels {
  std::string scenario;
  std::uint64_t runs = 0;
  double budget = 0;
  std::vector<Duelist> roles;
  std::vector<std::vector<std::size_t>>
      cycles;  ///< Each counters the next, and the last the first.
  std::vector<std::string> warnings;
};

Duels study_duels(const Scenario& scenario, const DuelRequest& request, Runner& runner);

}  // namespace skerry
