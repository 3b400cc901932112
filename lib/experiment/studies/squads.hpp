// The squads that some roles can make, and what they cost.
#pragma once

#include "experiment/runner/base_scenario.hpp"

namespace skerry {

/// How many of each of a study's roles.
using Composition = std::vector<int>;

/// Every way to fill so many places. Throws InputError if there are more than `most`.
std::vector<Composition> list_compositions(std::size_t roles, int size, std::size_t most);

struct SquadLimits {
  int least = 1;
  int most = kMaxUnits;
  std::optional<double> budget;
};

/// Without a budget, all of each size. With one, those to which nobody more can be added.
std::vector<Composition> list_squads(std::span<const double> costs, const SquadLimits& limits,
                                     std::size_t most);

/// How many a budget buys. Three at 0.1 fit in 0.3.
int affordable(double budget, double cost);

/// The names of --roles in the scenario's own spelling. Throws InputError unless it has them all.
std::vector<std::string> check_roles(std::vector<std::string> names, const Scenario& scenario);

/// Those that have a `cost`, apart from the player's.
std::vector<std::string> priced_roles(const Scenario& scenario);

/// 1 for each, if none has a `cost`. Throws InputError if only some have.
std::vector<double> costs_of(const std::vector<std::string>& roles, const Scenario& scenario);

}  // namespace skerry
