#include "experiment/explain/account.hpp"

#include <cmath>

#include "stats/distributions.hpp"
#include "stats/verdict.hpp"

namespace skerry {
namespace {

constexpr std::size_t kMostHealthCurves = 1000;
constexpr std::size_t kMostDeathPlaces = 2000;

// The two-sided p-value for two rates being one, with Yates's correction.
double chance_of_gap(double wins, double runs, double other_wins, double other_runs) {
  const double rate = (wins + other_wins) / (runs + other_runs);
  const double weight = 1 / runs + 1 / other_runs;
  const double gap = std::abs(wins / runs - other_wins / other_runs) - weight / 2;
  return gap > 0 ? normal_tails(gap / std::sqrt(rate * (1 - rate) * weight)) : 1;
}

}  // namespace

void Accountant::add(const Recap& recap, Outcome outcome) {
  ++runs_;
  account_.health.step = recap.health_step;
  if (outcome <= Outcome::loss && healths_[outcome].size() < kMostHealthCurves) {
    healths_[outcome].push_back(recap.health);
  }
  const double duration = recap.seconds[0] + recap.seconds[1] + recap.seconds[2];
  for (std::size_t i = 0; i < activities_.size(); ++i) {
    activities_[i].add(recap.seconds[i] / duration);
  }
  if (recap.first_loss) {
    const Death& first = recap.deaths[*recap.first_loss];
    first_falls_[first.role].times.add(first.time);
    first_falls_[first.role].wins += outcome == Outcome::win ? 1 : 0;
  }

  std::map<Moments*, int> counts;
  for (const Death& death : recap.deaths) {
    ++counts[&kills_[{death.team, death.role, death.killer}]];
    ++counts[&by_terrain_[{death.team, std::string(name_of(death.terrain)), {}}]];
    if (!death.group.empty()) ++counts[&by_group_[{death.team, death.group, {}}]];
    std::vector<Point2>& places = account_.death_places[death.team];
    if (places.size() < kMostDeathPlaces) places.push_back(death.place);
  }
  for (const auto& [toll, count] : counts) toll->add(count);

  double all_wounds = 0;
  for (const auto& [source, amount] : recap.last_wounds) all_wounds += amount;
  for (const auto& [source, amount] : recap.last_wounds) wounds_[source].add(amount / all_wounds);
  account_.player_deaths += recap.last_wounds.empty() ? 0 : 1;

  for (const auto& [role, effort] : recap.efforts) {
    for (const auto part : {&Effort::damage, &Effort::overkill, &Effort::healing,
                            &Effort::overhealing, &Effort::fighting, &Effort::idle}) {
      account_.efforts[role].*part += effort.*part;
    }
  }
}

// A battle that is over keeps its last value, or the bands would be of ever fewer and odder ones.
HealthBands Accountant::health_bands() const {
  constexpr std::size_t kMostPoints = 80;
  std::vector<std::size_t> lengths;
  for (const auto& [outcome, curves] : healths_) {
    for (const auto& curve : curves) lengths.push_back(curve[Team::squad].size());
  }
  if (lengths.empty()) return {};
  std::ranges::sort(lengths);
  const std::size_t length = lengths[lengths.size() * 19 / 20];
  const std::size_t stride = length / kMostPoints + 1;
  HealthBands bands{account_.health.step * static_cast<double>(stride), {}, {}};
  for (const auto& [outcome, curves] : healths_) {
    for (const Team team : kTeams) {
      for (std::size_t sample = 0; sample < length + stride - 1; sample += stride) {
        std::vector<double> values;
        for (const auto& curve : curves) {
          values.push_back(curve[team][std::min(sample, curve[team].size() - 1)]);
        }
        std::ranges::sort(values);
        (outcome == Outcome::win ? bands.of_wins : bands.of_losses)[team].push_back(
            {quantile(values, 0.5), quantile(values, 0.1), quantile(values, 0.9)});
      }
    }
  }
  return bands;
}

// Each is set against battles in which someone else fell first: that a death is bad is no news.
std::vector<FirstDeath> Accountant::first_deaths() const {
  std::uint64_t all_runs = 0;
  std::uint64_t all_wins = 0;
  for (const auto& [role, falls] : first_falls_) {
    all_runs += falls.times.count();
    all_wins += falls.wins;
  }
  std::vector<FirstDeath> deaths;
  for (const auto& [role, falls] : first_falls_) {
    const std::uint64_t runs = falls.times.count();
    FirstDeath& death =
        deaths.emplace_back(FirstDeath{role,
                                       wilson_interval(runs, runs_),
                                       t_interval_within(falls.times, 0, kMaxSeconds),
                                       wilson_interval(falls.wins, runs),
                                       {}});
    if (runs == all_runs) continue;
    death.win_rate_otherwise = wilson_interval(all_wins - falls.wins, all_runs - runs);
    const double chance = chance_of_gap(static_cast<double>(falls.wins), static_cast<double>(runs),
                                        static_cast<double>(all_wins - falls.wins),
                                        static_cast<double>(all_runs - runs));
    death.stands_out = chance * static_cast<double>(first_falls_.size()) < kFalseAlarmRate;
  }
  std::ranges::stable_sort(deaths, std::greater(),
                           [](const FirstDeath& death) { return death.share.mean; });
  return deaths;
}

std::vector<Toll> Accountant::list(const Tolls& tolls) const {
  std::vector<Toll> listed;
  for (const auto& [key, counts] : tolls) {
    listed.push_back({std::get<0>(key), std::get<1>(key), std::get<2>(key),
                      t_interval_within(counts.padded_to(runs_), 0, kMaxUnits)});
  }
  std::ranges::stable_sort(listed, {},
                           [](const Toll& toll) { return std::pair(toll.team, -toll.count.mean); });
  return listed;
}

Account Accountant::close() const {
  Account account = account_;
  account.health = health_bands();
  for (std::size_t i = 0; i < activities_.size(); ++i) {
    account.activities[i] = t_interval_within(activities_[i], 0, 1);
  }
  account.first_deaths = first_deaths();
  account.kills = list(kills_);
  account.by_terrain = list(by_terrain_);
  account.by_group = list(by_group_);
  for (const auto& [source, shares] : wounds_) {
    account.last_wounds.push_back(
        {source, t_interval_within(shares.padded_to(account.player_deaths), 0, 1)});
  }
  std::ranges::stable_sort(account.last_wounds, std::greater(),
                           [](const Wound& wound) { return wound.share.mean; });
  return account;
}

}  // namespace skerry
