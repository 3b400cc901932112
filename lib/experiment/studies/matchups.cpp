#include "experiment/studies/matchups.hpp"

#include <fmt/format.h>

#include <set>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "experiment/results/warnings.hpp"
#include "experiment/studies/standings.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

std::vector<std::string> usual_roles(const std::vector<BaseScenario>& bases) {
  NameMap<int> roles = BattleSettings().squad.by_role;
  for (const BaseScenario& base : bases) {
    for (const auto& [name, count] : base.scenario().battle.squad.by_role) {
      const bool in_all = std::ranges::all_of(bases, [&role = name](const BaseScenario& other) {
        return other.scenario().battle.roles.contains(role);
      });
      if (in_all) roles.emplace(name, count);
    }
  }
  return keys_of(roles);
}

// Under a budget, those with a price; but not one that is only ever the enemy's.
std::vector<std::string> roles_for_sale(const Scenario& scenario) {
  const Rulebook rules(scenario.battle);
  const PerTeam<std::set<RoleId>> fielded = rules.fielded_roles();
  std::vector<std::string> names = priced_roles(scenario);
  std::erase_if(names, [&](const std::string& name) {
    return fielded[Team::enemy].contains(rules.find_role(name)) &&
           !fielded[Team::squad].contains(rules.find_role(name));
  });
  return names.size() > 1 ? names : priced_roles(scenario);
}

std::vector<RoleVerdict> choose_roles(const std::vector<BaseScenario>& bases,
                                      const MatchupRequest& request) {
  const Scenario& first = bases.front().scenario();
  std::vector<std::string> names = request.roles;
  if (names.empty() && request.limits.budget) names = roles_for_sale(first);
  if (names.empty()) names = usual_roles(bases);
  for (const BaseScenario& base : bases) {
    if (!base.scenario().battle.player) {
      throw InputError(base.scenario().name + " has `player: none`, so it has no squad to vary");
    }
    names = check_roles(names, base.scenario());
  }
  const auto cost_of = [&](const std::string& name) { return first.battle.roles.at(name).cost; };
  const bool has_costs =
      request.limits.budget || std::ranges::all_of(names, [&](const std::string& name) {
        return cost_of(name).has_value();
      });
  const std::vector<double> costs = has_costs ? costs_of(names, first) : std::vector<double>();
  std::vector<RoleVerdict> roles;
  roles.reserve(names.size());
  for (const std::string& name : names) {
    roles.push_back({.name = name,
                     .worth = {},
                     .cost = has_costs ? std::optional(costs[roles.size()]) : std::nullopt});
  }
  return roles;
}

std::string squad_override(const Matchups& result, const Composition& counts) {
  Json squad = Json::object();
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) squad[result.roles[i].name] = counts[i];
  }
  return "squad=" + inline_yaml(squad);
}

// A seed counts only if it gave a battle everywhere, so that all the figures are of the same seeds.
void keep_common_seeds(std::vector<std::vector<Scores>>& scores, const std::vector<bool>& dropped) {
  for (std::vector<Scores>& scenario : scores) {
    for (Scores& squad : scenario) {
      for (std::vector<float>* values : {&squad.wins, &squad.margins}) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < dropped.size(); ++i) {
          if (!dropped[i]) (*values)[kept++] = (*values)[i];
        }
        values->resize(kept);
      }
    }
  }
}

// Plays the squads, and ranks them.
void play_squads(const std::vector<BaseScenario>& bases, const Seeds& seeds, Runner& runner,
                 bool is_final, Matchups& result) {
  const FigureId margin = find_figure("margin");
  Workload plan;
  for (const BaseScenario& base : bases) {
    const auto with_squad = [&](std::size_t i) {
      return base.with({squad_override(result, result.squads[i].counts)}, "the squad");
    };
    plan.push_back({result.squads.size(), with_squad, seeds});
  }
  std::vector<std::vector<Scores>> scores(bases.size());
  std::vector<bool> dropped(seeds.size());
  Warnings warnings;
  const auto take = [&](std::size_t variant, const Tally& tally) {
    warnings.add(tally.summarize());
    Scores& squad = scores[variant / result.squads.size()].emplace_back();
    squad.wins = squad.margins = std::vector<float>(seeds.size());
    std::vector<bool> missing(seeds.size(), true);
    for (const RunRow& row : tally.rows()) {
      squad.wins[row.index] = static_cast<float>(row.value(kWinRate));
      squad.margins[row.index] = static_cast<float>(row.value(margin));
      missing[row.index] = dropped[row.index];
    }
    dropped = std::move(missing);
  };
  is_final ? runner.run(plan, take) : runner.run_unshared(plan, take);

  keep_common_seeds(scores, dropped);
  result.runs = scores.front().front().wins.size();
  if (result.runs == 0) throw InputError("no seed gives a battle in every one of the scenarios");
  for (RankedSquad& squad : result.squads) squad = {squad.counts, {}, {}, result.runs};
  rank_squads(scores, result);
  result.warnings = warnings.list("matchup");
}

// Each round has more seeds, and keeps at most a third. Returns those who dropped out, the best
// first.
std::vector<RankedSquad> race_squads(const std::vector<BaseScenario>& bases, const Seeds& seeds,
                                     Runner& runner, Matchups& result) {
  constexpr std::size_t kMostWithoutRace = 250;
  constexpr std::ptrdiff_t kFinalists = 40;
  constexpr std::uint64_t kFirstRuns = 10;
  std::vector<RankedSquad> out;
  if (result.squads.size() <= kMostWithoutRace || seeds.size() <= 2 * kFirstRuns) return out;
  const Seeds spare = seeds.others(12 * seeds.size());
  std::vector<RankedSquad>& field = result.squads;
  for (std::uint64_t used = 0, runs = kFirstRuns; std::ssize(field) > kFinalists;
       used += runs, runs = std::min(2 * runs, seeds.size())) {
    play_squads(bases, spare.slice(used, used + runs), runner, false, result);
    result.is_after_a_round = true;
    const auto contenders = std::ranges::count_if(
        field, [](const RankedSquad& squad) { return squad.overall.contends; });
    const auto cut =
        field.begin() + std::max(std::min(contenders, std::ssize(field) / 3), kFinalists);
    out.insert(out.begin(), cut, field.end());
    field.erase(cut, field.end());
  }
  for (RankedSquad& squad : out) {
    squad.dropped_out = true;
    squad.overall.contends = false;
    for (SquadStanding& standing : squad.by_scenario) standing.contends = standing.leads = false;
  }
  return out;
}

// Only a squad that was played in full can beat another, so that luck in a race is no bargain.
void find_bargains(Matchups& result) {
  constexpr std::size_t kMostRivals = 250;
  for (RankedSquad& squad : result.squads) {
    double least = result.cost_of(squad) * (1 - 1e-9);
    for (std::size_t i = 0;
         i < std::min(result.squads.size(), kMostRivals) && !result.squads[i].dropped_out; ++i) {
      const RankedSquad& rival = result.squads[i];
      const std::optional<double>& ceiling = result.score(squad.overall).high;
      if (result.cost_of(rival) >= least || !ceiling ||
          result.score(rival.overall).low <= ceiling) {
        continue;
      }
      least = result.cost_of(rival);
      squad.beaten_by = i;
    }
  }
}

}  // namespace

std::string Matchups::name_of(const RankedSquad& squad) const {
  std::string name;
  for (std::size_t i = 0; i < roles.size(); ++i) {
    if (squad.counts[i] > 0) {
      name += fmt::format("{}{} {}", name.empty() ? "" : " + ", squad.counts[i], roles[i].name);
    }
  }
  return name;
}

double Matchups::cost_of(const RankedSquad& squad) const {
  double cost = 0;
  for (std::size_t i = 0; i < roles.size(); ++i) {
    cost += squad.counts[i] * roles[i].cost.value_or(1);
  }
  return cost;
}

Matchups study_matchups(const std::vector<BaseScenario>& bases, const MatchupRequest& request,
                        const Seeds& seeds, Runner& runner) {
  if (request.figure != kWinRate && request.figure != find_figure("margin")) {
    throw InputError("--metric: matchups ranks by win_rate or by margin");
  }
  Matchups result{distinct_names(bases), request.figure, 0, choose_roles(bases, request), {}, {},
                  request.limits};
  std::vector<double> costs;
  costs.reserve(result.roles.size());
  for (const RoleVerdict& role : result.roles) costs.push_back(role.cost.value_or(1));
  for (const Composition& counts :
       list_squads(costs, request.limits, kMaxVariants / bases.size())) {
    result.squads.push_back({counts, {}, {}});
  }

  std::vector<RankedSquad> out = race_squads(bases, seeds, runner, result);
  play_squads(bases, seeds, runner, true, result);
  std::ranges::move(out, std::back_inserter(result.squads));
  if (result.has_costs()) find_bargains(result);
  if (request.limits.budget && priced_roles(bases.front().scenario()).empty()) {
    result.warnings.emplace_back("No role has a `cost`, so each costs 1.");
  }
  return result;
}

}  // namespace skerry
