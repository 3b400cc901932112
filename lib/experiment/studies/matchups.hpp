// Every squad against every scenario: which is best?
#pragma once

#include "experiment/runner/base_scenario.hpp"
#include "experiment/runner/runner.hpp"
#include "experiment/studies/squads.hpp"

namespace skerry {

/// How one squad did in one scenario, or over them all.
struct SquadStanding {
  Estimate win_rate;
  Estimate margin;
  bool contends = false;  ///< The runs do not show it to be worse than the best.
  bool leads = false;
};

struct RankedSquad {
  Composition counts;
  SquadStanding overall;
  std::vector<SquadStanding> by_scenario;
  std::uint64_t runs = 0;
  bool dropped_out = false;  ///< Of a race. Its figures are then rough, and from the race's seeds.
  std::optional<std::size_t> beaten_by =
      std::nullopt;  ///< The cheapest that costs less and is clearly better.
};

struct RoleVerdict {
  std::string name;
  Estimate worth;          ///< What a place gains by going to this role, and not to another.
  bool essential = false;  ///< It is in every contender, in every scenario.
  bool dominant = false;   ///< It is also most of each leader, and worth more than others.
  bool useless = false;  ///< It is in no contender in any scenario, and worth no more than others.
  std::optional<double> cost = std::nullopt;
  bool overpriced = false;  ///< Under a budget: spending on it does harm, and no contender does.
  bool underpriced =
      false;  ///< Spending on it pays, and the leader spends far more than its share.
};

struct MatchupRequest {
  SquadLimits limits{4, 4, std::nullopt};
  std::vector<std::string> roles;  ///< If empty, the default squad's and the scenarios' own.
  FigureId figure = kWinRate;      ///< Or the margin.
};

struct Matchups {
  std::vector<std::string> scenarios;
  FigureId figure = kWinRate;
  std::uint64_t runs = 0;
  std::vector<RoleVerdict> roles;
  std::vector<RankedSquad> squads;  ///< The best first.
  std::vector<std::string> warnings;
  SquadLimits limits = {1, 1, std::nullopt};
  bool is_after_a_round =
      false;  ///< Of a race. The roles' worths are then known, from all the squads.

  bool has_costs() const { return roles.front().cost.has_value(); }
  double cost_of(const RankedSquad& squad) const;

  /// "2 archer + 1 healer".
  std::string name_of(const RankedSquad& squad) const;
  const Estimate& score(const SquadStanding& standing) const {
    return figure == kWinRate ? standing.win_rate : standing.margin;
  }
};

Matchups study_matchups(const std::vector<BaseScenario>& bases, const MatchupRequest& request,
                        const Seeds& seeds, Runner& runner);

}  // namespace skerry
