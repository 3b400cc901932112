// Every squad against every scenario: which is best?
#pragma once

#include "experiment/runner/base_scenario.hpp"
#include "experiment/runner/runner.hpp"

namespace skerry {

/// How many of each of the study's roles.
using Composition = std::vector<int>;

/// Every way to fill so many places. Throws InputError if there are more than `most`.
std::vector<Composition> list_compositions(std::size_t roles, int size, std::size_t most);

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
};

struct RoleVerdict {
  std::string name;
  Estimate worth;          ///< What a place gains by going to this role, and not to another.
  bool essential = false;  ///< It is in every contender, in every scenario.
  bool dominant = false;   ///< It is also most of each leader, and worth more than others.
  bool useless = false;  ///< It is in no contender in any scenario, and worth no more than others.
};

struct MatchupRequest {
  int squad_size = 4;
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

  /// "2 archer + 1 healer".
  std::string name_of(const RankedSquad& squad) const;
  const Estimate& score(const SquadStanding& standing) const {
    return figure == kWinRate ? standing.win_rate : standing.margin;
  }
};

Matchups study_matchups(const std::vector<BaseScenario>& bases, const MatchupRequest& request,
                        const Seeds& seeds, Runner& runner);

}  // namespace skerry
