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

// In the scenarios' own spelling.
std::vector<std::string> check_roles(std::vector<std::string> names,
                                     const std::vector<BaseScenario>& bases) {
  for (const BaseScenario& base : bases) {
    const Scenario& scenario = base.scenario();
    if (!scenario.battle.player) {
      throw InputError(scenario.name + " has `player: none`, so it has no squad to vary");
    }
    for (std::string& name : names) {
      const auto role = scenario.battle.roles.find(name);
      if (role == scenario.battle.roles.end()) {
        throw InputError(fmt::format("--roles: {} has no role {}; {}", scenario.name,
                                     in_quotes(name),
                                     suggest(name, keys_of(scenario.battle.roles))));
      }
      name = role->first;
    }
  }
  if (std::set(names.begin(), names.end()).size() < std::max<std::size_t>(names.size(), 2)) {
    throw InputError("--roles: name at least two roles, and each only once");
  }
  return names;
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

}  // namespace

std::vector<Composition> list_compositions(std::size_t roles, int size, std::size_t most) {
  Composition counts(roles);
  counts.front() = size;
  std::vector<Composition> all{counts};
  while (counts.back() < size) {
    // The last role that can passes a place on, and the one after it gathers all that follow.
    const int gathered = std::exchange(counts.back(), 0) + 1;
    const auto giver = std::find_if(counts.rbegin(), counts.rend(), [](int n) { return n > 0; });
    --*giver;
    *giver.base() = gathered;
    all.push_back(counts);
    if (all.size() > most) {
      throw InputError(fmt::format(
          "that is more than the limit of {} matchups; name fewer --roles, or a smaller squad",
          with_commas(kMaxVariants)));
    }
  }
  return all;
}

std::string Matchups::name_of(const RankedSquad& squad) const {
  std::string name;
  for (std::size_t i = 0; i < roles.size(); ++i) {
    if (squad.counts[i] > 0) {
      name += fmt::format("{}{} {}", name.empty() ? "" : " + ", squad.counts[i], roles[i].name);
    }
  }
  return name;
}

Matchups study_matchups(const std::vector<BaseScenario>& bases, const MatchupRequest& request,
                        const Seeds& seeds, Runner& runner) {
  const FigureId margin = find_figure("margin");
  if (request.figure != kWinRate && request.figure != margin) {
    throw InputError("--metric: matchups ranks by win_rate or by margin");
  }
  Matchups result{distinct_names(bases), request.figure, 0, {}, {}, {}};
  for (const std::string& name :
       check_roles(request.roles.empty() ? usual_roles(bases) : request.roles, bases)) {
    result.roles.push_back({name, {}});
  }
  for (const Composition& counts :
       list_compositions(result.roles.size(), request.squad_size, kMaxVariants / bases.size())) {
    result.squads.push_back({counts, {}, {}});
  }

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
  runner.run(plan, [&](std::size_t variant, const Tally& tally) {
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
  });

  keep_common_seeds(scores, dropped);
  result.runs = scores.front().front().wins.size();
  if (result.runs == 0) throw InputError("no seed gives a battle in every one of the scenarios");
  rank_squads(scores, result);
  result.warnings = warnings.list("matchup");
  return result;
}

}  // namespace skerry
