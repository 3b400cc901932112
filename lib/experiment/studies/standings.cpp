#include "experiment/studies/standings.hpp"

#include <numeric>

#include "stats/distributions.hpp"
#include "stats/verdict.hpp"

namespace skerry {
namespace {

Moments moments_of(const std::vector<float>& values) {
  Moments moments;
  for (const float value : values) moments.add(value);
  return moments;
}

// Scenarios may share a seed's island, and so its luck. The seed is therefore the sample.
std::vector<Scores> average_over_scenarios(const std::vector<std::vector<Scores>>& scores) {
  std::vector<Scores> means = scores.front();
  for (std::size_t squad = 0; squad < means.size(); ++squad) {
    for (const auto figure : {&Scores::wins, &Scores::margins}) {
      for (std::size_t seed = 0; seed < (means[squad].*figure).size(); ++seed) {
        double sum = 0;
        for (const std::vector<Scores>& scenario : scores) sum += (scenario[squad].*figure)[seed];
        (means[squad].*figure)[seed] = static_cast<float>(sum / static_cast<double>(scores.size()));
      }
    }
  }
  return means;
}

bool is_ahead(const SquadStanding& a, const SquadStanding& b, FigureId figure) {
  if (figure == kWinRate && a.win_rate.mean != b.win_rate.mean) {
    return a.win_rate.mean > b.win_rate.mean;
  }
  return a.margin.mean > b.margin.mean;
}

Moments lead_in(const std::vector<float>& leader, const std::vector<float>& other) {
  Moments lead;
  for (std::size_t seed = 0; seed < leader.size(); ++seed) lead.add(leader[seed] - other[seed]);
  return lead;
}

// One-sided. Near 100%, wins tell squads apart only slowly; so where the other never wins a seed
// that the leader loses, the margin counts too.
double chance_of_lead(const Scores& leader, const Scores& other, FigureId figure) {
  const Moments margins = lead_in(leader.margins, other.margins);
  const double by_margin = margins.mean() > 0 ? t_test(margins) / 2 : 1;
  if (figure != kWinRate || leader.wins == other.wins) return by_margin;

  // For one scenario this is McNemar's test, which a few flips cannot fool.
  const Moments wins = lead_in(leader.wins, other.wins);
  const auto seeds = static_cast<double>(wins.count());
  const double squares = wins.variance() * (seeds - 1) + wins.sum() * wins.mean();
  const double by_wins = normal_tails(wins.sum() / std::sqrt(squares)) / 2;
  const bool never_behind = std::ranges::equal(leader.wins, other.wins, std::greater_equal());
  return never_behind ? std::min(by_wins, by_margin) : by_wins;
}

// Gupta's subset selection: the squad that is truly best contends at least 95% of the time.
std::vector<SquadStanding> standings_of(const std::vector<Scores>& squads, std::size_t scenarios,
                                        FigureId figure) {
  std::vector<SquadStanding> standings;
  std::size_t leader = 0;
  for (const Scores& scores : squads) {
    standings.push_back({clustered_rate_interval(moments_of(scores.wins), scenarios),
                         t_interval(moments_of(scores.margins)), true});
    if (is_ahead(standings.back(), standings[leader], figure)) leader = standings.size() - 1;
  }
  standings[leader].leads = true;
  const auto rivals = static_cast<double>(squads.size() - 1);
  for (std::size_t i = 0; i < squads.size(); ++i) {
    if (i == leader) continue;
    standings[i].contends =
        chance_of_lead(squads[leader], squads[i], figure) * rivals >= kFalseAlarmRate;
  }
  return standings;
}

// Take any squad with one place open: this is the score with the role in it, less the mean score
// with each other role. A whole squad counts once for each role that could have come last.
Estimate worth_of(std::size_t role, const std::vector<Scores>& overall, const Matchups& result) {
  const auto values = result.figure == kWinRate ? &Scores::wins : &Scores::margins;
  const auto other_roles = static_cast<double>(result.roles.size() - 1);
  std::vector<double> gains(overall.front().wins.size());
  double open_squads = 0;
  for (std::size_t squad = 0; squad < overall.size(); ++squad) {
    const Composition& counts = result.squads[squad].counts;
    const double has_role = counts[role] > 0 ? 1 : 0;
    const auto kinds = static_cast<double>(std::ssize(counts) - std::ranges::count(counts, 0));
    const double weight = has_role * other_roles - (kinds - has_role);
    for (std::size_t seed = 0; seed < gains.size(); ++seed) {
      gains[seed] += weight * (overall[squad].*values)[seed];
    }
    open_squads += has_role;
  }
  Moments moments;
  for (const double gain : gains) moments.add(gain / other_roles / open_squads);
  return t_interval(moments);
}

// Where squads differ in size, a place is no measure. This is the slope of the score against the
// role's count, over all the squads: what one more of it does, in place of what else might be had.
Estimate slope_of_count(std::size_t role, const std::vector<Scores>& overall,
                        const Matchups& result) {
  const auto values = result.figure == kWinRate ? &Scores::wins : &Scores::margins;
  Moments counts;
  for (const RankedSquad& squad : result.squads) counts.add(squad.counts[role]);
  if (!counts.varies()) return {};
  Moments slopes;
  for (std::size_t seed = 0; seed < overall.front().wins.size(); ++seed) {
    double sum = 0;
    for (std::size_t squad = 0; squad < overall.size(); ++squad) {
      sum += (result.squads[squad].counts[role] - counts.mean()) * (overall[squad].*values)[seed];
    }
    slopes.add(sum / counts.variance() / static_cast<double>(overall.size() - 1));
  }
  return t_interval(slopes);
}

// Under a budget, a role that is left out may only be too dear.
void judge_price(std::size_t role, Matchups& result) {
  RoleVerdict& verdict = result.roles[role];
  const RankedSquad& leader = *std::ranges::find_if(
      result.squads, [](const RankedSquad& squad) { return squad.overall.leads; });
  const double spent = leader.counts[role] * verdict.cost.value_or(1) / result.cost_of(leader);
  verdict.overpriced = std::exchange(verdict.useless, false) && verdict.worth.high < 0;
  verdict.underpriced = verdict.worth.low > 0 &&
                        spent >= std::max(0.5, 1.5 / static_cast<double>(result.roles.size()));
}

void judge_role(std::size_t role, const std::vector<Scores>& overall, Matchups& result) {
  RoleVerdict& verdict = result.roles[role];
  const bool fills_places = !result.limits.budget && result.limits.least == result.limits.most;
  if (!result.is_after_a_round) {
    verdict.worth = (fills_places ? worth_of : slope_of_count)(role, overall, result);
  }
  verdict.essential = true;
  verdict.dominant = verdict.worth.low > 0;
  verdict.useless = verdict.worth.high && *verdict.worth.high <= 0;
  for (const RankedSquad& squad : result.squads) {
    if (std::ranges::none_of(squad.by_scenario, &SquadStanding::contends)) continue;
    if (std::ranges::any_of(squad.by_scenario, &SquadStanding::leads)) {
      verdict.dominant &=
          2 * squad.counts[role] > std::reduce(squad.counts.begin(), squad.counts.end());
    }
    verdict.essential &= squad.counts[role] > 0;
    verdict.useless &= squad.counts[role] == 0;
  }
  verdict.dominant &= verdict.essential;
  if (result.limits.budget) judge_price(role, result);
}

}  // namespace

void rank_squads(const std::vector<std::vector<Scores>>& scores, Matchups& result) {
  for (const std::vector<Scores>& scenario : scores) {
    const std::vector<SquadStanding> standings = standings_of(scenario, 1, result.figure);
    for (std::size_t i = 0; i < standings.size(); ++i) {
      result.squads[i].by_scenario.push_back(standings[i]);
    }
  }
  const std::vector<Scores> overall = average_over_scenarios(scores);
  const std::vector<SquadStanding> standings = standings_of(overall, scores.size(), result.figure);
  for (std::size_t i = 0; i < standings.size(); ++i) result.squads[i].overall = standings[i];
  for (std::size_t role = 0; role < result.roles.size(); ++role) judge_role(role, overall, result);
  std::stable_sort(result.squads.begin(), result.squads.end(), [&](const auto& a, const auto& b) {
    return is_ahead(a.overall, b.overall, result.figure);
  });
}

}  // namespace skerry
