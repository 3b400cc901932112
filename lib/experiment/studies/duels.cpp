#include "experiment/studies/duels.hpp"

#include <fmt/format.h>

#include <deque>

#include "core/errors.hpp"
#include "experiment/studies/arena.hpp"
#include "experiment/studies/squads.hpp"
#include "stats/equilibrium.hpp"
#include "stats/paired.hpp"
#include "stats/verdict.hpp"

namespace skerry {
namespace {

std::vector<std::string> roles_to_duel(const Scenario& scenario) {
  std::vector<std::string> names = priced_roles(scenario);
  if (!names.empty()) return names;
  const Rulebook rules(scenario.battle);
  std::set<std::string> fielded;
  for (const std::set<RoleId>& team : rules.fielded_roles().values) {
    for (const RoleId id : team) fielded.insert(rules.roles[id].name);
  }
  fielded.erase(std::string(kPlayerRole));
  return {fielded.begin(), fielded.end()};
}

double share_unspent(double budget, std::span<const double> costs) {
  double most = 0;
  for (const double cost : costs) {
    most = std::max(most, 1 - affordable(budget, cost) * cost / budget);
  }
  return most;
}

// The least, from three of the dearest, that every role can spend nearly all of.
double choose_budget(std::span<const double> costs) {
  double best = 3 * std::ranges::max(costs);
  for (int count = 4; count <= 12 && share_unspent(best, costs) > 0.07; ++count) {
    const double budget = count * std::ranges::max(costs);
    if (share_unspent(budget, costs) < share_unspent(best, costs) - 1e-9) best = budget;
  }
  return best;
}

Duels list_duelists(const Scenario& scenario, const DuelRequest& request) {
  constexpr std::size_t kMostRoles = 100;
  constexpr int kLargestSide = 1000;
  const std::vector<std::string> names =
      check_roles(request.roles.empty() ? roles_to_duel(scenario) : request.roles, scenario);
  if (names.size() > kMostRoles) {
    throw InputError(
        fmt::format("more than the limit of {} roles; name some with --roles", kMostRoles));
  }
  const std::vector<double> costs = costs_of(names, scenario);
  Duels duels{scenario.name,
              request.seeds.size(),
              request.budget.value_or(choose_budget(costs)),
              {},
              {},
              {}};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const int count = affordable(duels.budget, costs[i]);
    if (count == 0 || count > kLargestSide) {
      throw InputError(
          fmt::format("a budget of {} buys {} of {}, and a side must have from 1 to {}; choose "
                      "another --budget, or other --roles",
                      duels.budget, count, names[i], kLargestSide));
    }
    duels.roles.push_back({names[i], costs[i], count, std::vector<Duel>(names.size())});
  }
  if (!scenario.battle.roles.at(names.front()).cost) {
    duels.warnings.emplace_back("No role has a `cost`, so each costs 1.");
  }
  if (const double unspent = share_unspent(duels.budget, costs); unspent > 0.1) {
    duels.warnings.push_back(fmt::format(
        "A role leaves {:.0f}% of the budget unspent, so the costs are not quite equal.",
        100 * unspent));
  }
  return duels;
}

void time_kills(const Scenario& scenario, const Seeds& seeds, Runner& runner, Duels& duels) {
  const std::size_t count = duels.roles.size();
  const auto practice = [&](std::size_t i) {
    return target_practice(scenario, duels.roles[i / count].name, duels.roles[i % count].name);
  };
  // Variants take turns, so each run's kill is found again by its seed and its hash.
  std::map<std::pair<std::uint64_t, std::uint64_t>, Kill> kills;
  const auto take = [&](std::size_t i, const Tally& tally) {
    Moments hits;
    Moments times;
    for (const RunRow& row : tally.rows()) {
      if (row.outcome != Outcome::win) return;
      hits.add(kills.at({row.seed, row.hash}).hits);
      times.add(kills.at({row.seed, row.hash}).seconds);
    }
    Duel& duel = duels.roles[i / count].against[i % count];
    duel.hits_to_kill = t_interval(hits);
    duel.time_to_kill = t_interval(times);
  };
  runner.run({{count * count, practice, seeds, watch_kill}}, take, [&](const RunResult& run) {
    kills[{run.seed, run.hash}] = std::any_cast<Kill>(run.watched);
  });
}

// From each role, the shortest way round to each that counters it.
std::vector<std::vector<std::size_t>> find_cycles(const std::vector<Duelist>& roles) {
  std::set<std::vector<std::size_t>> cycles;
  for (std::size_t start = 0; start < roles.size(); ++start) {
    std::vector<bool> is_reached(roles.size());
    for (std::deque<std::vector<std::size_t>> ways{{start}}; !ways.empty(); ways.pop_front()) {
      for (std::size_t next = 0; next < roles.size(); ++next) {
        if (!roles[ways.front().back()].against[next].counters || is_reached[next]) continue;
        std::vector<std::size_t> way = ways.front();
        if (next == start) {
          std::ranges::rotate(way, std::ranges::min_element(way));
          cycles.insert(way);
        } else {
          is_reached[next] = true;
          way.push_back(next);
          ways.push_back(way);
        }
      }
    }
  }
  std::vector listed(cycles.begin(), cycles.end());
  std::ranges::stable_sort(listed, {}, &std::vector<std::size_t>::size);
  return listed;
}

void find_dominated(const Payoffs& payoffs, std::vector<Duelist>& roles) {
  const auto is_no_worse = [](double one, double other) {
    return one >= other - 0.1;
  };  // By five points of win rate.
  for (std::size_t i = 0; i < roles.size(); ++i) {
    for (std::size_t k = 0; k < roles.size(); ++k) {
      if (roles[k].against[i].counters && std::ranges::equal(payoffs[k], payoffs[i], is_no_worse)) {
        roles[i].dominated_by.push_back(k);
      }
    }
  }
}

}  // namespace

Duels study_duels(const Scenario& scenario, const DuelRequest& request, Runner& runner) {
  constexpr std::uint64_t kMostKillRuns = 20;
  Duels duels = list_duelists(scenario, request);
  std::vector<Duelist>& roles = duels.roles;
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t i = 0; i < roles.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) pairs.emplace_back(i, j);
  }
  const auto arena = [&](std::size_t variant) {
    const auto side = [&](std::size_t role) {
      return Contestant{roles[role].name, variant % 2 == 0 ? 1 : roles[role].count};
    };
    return arena_for(scenario, side(pairs[variant / 2].first), side(pairs[variant / 2].second));
  };
  Payoffs payoffs(roles.size(), std::vector<double>(roles.size()));
  Payoffs errors = payoffs;
  runner.run({{2 * pairs.size(), arena, request.seeds}}, [&](std::size_t variant,
                                                             const Tally& tally) {
    const auto [i, j] = pairs[variant / 2];
    const Summary summary = tally.summarize();
    const PairedCounts counts{summary.runs, summary.count(Outcome::win),
                              summary.count(Outcome::loss)};
    const Estimate lead = tango_interval(counts);
    const auto mode = variant % 2 == 0 ? &Duel::one_to_one : &Duel::equal_cost;
    roles[i].against[j].*mode = {(1 + lead.mean) / 2, (1 + *lead.low) / 2, (1 + *lead.high) / 2};
    roles[j].against[i].*mode = {(1 - lead.mean) / 2, (1 - *lead.high) / 2, (1 - *lead.low) / 2};
    if (variant % 2 == 0) return;
    payoffs[j][i] = -(payoffs[i][j] = lead.mean);
    errors[i][j] = (*lead.high - *lead.low) / (2 * kZ95);
    if (mcnemar_test(counts) * static_cast<double>(pairs.size()) < kFalseAlarmRate) {
      (lead.mean > 0 ? roles[i].against[j] : roles[j].against[i]).counters = true;
    }
  });
  time_kills(scenario, request.seeds.first(std::min(request.seeds.size(), kMostKillRuns)), runner,
             duels);
  duels.cycles = find_cycles(roles);
  find_dominated(payoffs, roles);
  const std::vector<Estimate> mix = equilibrium_of(payoffs, errors);
  for (std::size_t i = 0; i < roles.size(); ++i) roles[i].mix = mix[i];
  return duels;
}

}  // namespace skerry
