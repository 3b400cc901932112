// The numbers of a scenario, and what a tenth more or less of each does.
#pragma once

#include "experiment/runner/base_scenario.hpp"
#include "experiment/runner/runner.hpp"

namespace skerry {

struct Lever {
  std::string path;
  std::string value;  ///< These three are as the scenario would write them.
  std::string less;
  std::string more;
  Estimate effect = {};  ///< Half the difference from `less` to `more`.
  double at_less = 0;
  double at_more = 0;
};

/// The numbers that a designer would think of: those by which the roles in it fight, those of their
/// abilities and statuses, and what it says of its groups, perks and ground.
std::vector<Lever> list_levers(const BaseScenario& base);

/// Both ends of each lever in turn.
Work work_for(const BaseScenario& base, const std::vector<Lever>& levers, Seeds seeds);

/// Races them on seeds of their own, and gives the few that seem strongest.
std::vector<Lever> shortlist_levers(const BaseScenario& base, std::vector<Lever> levers,
                                    const Seeds& seeds, Runner& runner);

/// Fills in what a lever does. Its interval allows for there being so many.
void measure_lever(Lever& lever, const RunRows& less, const RunRows& more, FigureId figure,
                   std::size_t levers);

}  // namespace skerry
