#include "experiment/summary.hpp"

#include <fmt/core.h>

#include <deque>
#include <numeric>

#include "battle/battle.hpp"
#include "core/hash.hpp"
#include "core/numbers.hpp"

namespace skerry {
namespace {

Figure mean_figure(std::string_view name, const Moments& moments) {
  return {name, t_interval(moments), false, moments.varies(), std::nullopt};
}

Figure rate_figure(std::string_view name, std::uint64_t count, std::uint64_t runs) {
  return {name, wilson_interval(count, runs), true, count > 0 && count < runs, std::nullopt};
}

class RoleTally {
 public:
  void add(const RoleResult& result) {
    count_.add(result.count);
    survival_.add(static_cast<double>(result.alive) / result.count);
    all_or_none_ &= result.alive == 0 || result.alive == result.count;
    damage_dealt_.add(result.damage_dealt);
    damage_taken_.add(result.damage_taken);
    healing_.add(result.healing);
    kills_.add(result.kills);
  }

  RoleSummary summarize(const std::string& name, std::optional<Team> team) const {
    return {name,
            team,
            count_.count(),
            {mean_figure("count", count_), survival(), mean_figure("damage_dealt", damage_dealt_),
             mean_figure("damage_taken", damage_taken_), mean_figure("healing", healing_),
             mean_figure("kills", kills_)}};
  }

 private:
  // The units of one run share a fate, so the run is the sample, and not the unit.
  Figure survival() const {
    if (all_or_none_) {
      return rate_figure("survival", static_cast<std::uint64_t>(survival_.sum()),
                         survival_.count());
    }
    Figure figure = mean_figure("survival", survival_);
    figure.is_rate = true;
    for (std::optional<double>* bound : {&figure.estimate.low, &figure.estimate.high}) {
      if (*bound) *bound = std::clamp(**bound, 0.0, 1.0);
    }
    return figure;
  }

  Moments count_, survival_, damage_dealt_, damage_taken_, healing_, kills_;
  bool all_or_none_ = true;
};

void add_warnings(Summary& summary) {
  const auto count = [&](Outcome outcome) {
    return summary.outcomes[static_cast<std::size_t>(outcome)];
  };
  const auto warn = [&](std::string text) { summary.warnings.push_back(std::move(text)); };
  const std::string runs = count_of(summary.runs, "run");
  if (summary.distinct_runs * 2 <= summary.runs) {
    warn(fmt::format(
        "Only {} of the {} differ: the seed changes little here, so the intervals say little.",
        with_commas(summary.distinct_runs), runs));
  } else if (summary.runs > 1 &&
             (count(Outcome::win) == 0 || count(Outcome::win) == summary.runs)) {
    warn("The win rate is stuck at one end, so it cannot show a small change; `margin` still can.");
  }
  if (count(Outcome::timeout) * 20 > summary.runs) {
    warn(fmt::format("{} of the {} timed out, and count as neither won nor lost.",
                     with_commas(count(Outcome::timeout)), runs));
  }
  if (const auto& skipped = summary.skipped_seeds; !skipped.empty()) {
    constexpr std::size_t kMostNamed = 10;
    std::string named;
    for (std::size_t i = 0; i < std::min(skipped.size(), kMostNamed); ++i) {
      named += fmt::format("{}{}", i > 0 ? ", " : "", skipped[i]);
    }
    warn(fmt::format("Left out, as the island had no room for any enemy: {} ({}{}).",
                     count_of(skipped.size(), "seed"), named,
                     skipped.size() > kMostNamed ? ", ..." : ""));
  }
  for (const auto& [path, times] : summary.misplaced) {
    warn(fmt::format(
        "In {} of the {}, the island lacked the terrain of {}, which took the cell most like it.",
        with_commas(times), runs, path));
  }
}

// Exact quantiles need every value, so a run costs 8 bytes a metric. The rest is running sums.
class Summarizer {
 public:
  explicit Summarizer(const Arena& arena) : arena_(arena) {}

  void add(const RunResult& run) {
    if (!run.ending) return summary_.skipped_seeds.push_back(run.seed);
    ++summary_.runs;
    if (run.ending->outcome == Outcome::timeout && !summary_.timeout_seed)
      summary_.timeout_seed = run.seed;
    ++summary_.outcomes[static_cast<std::size_t>(run.ending->outcome)];
    ++summary_.reasons[static_cast<std::size_t>(run.ending->reason)];
    for (const std::string& path : run.misplaced) ++summary_.misplaced[path];
    rows_.push_back({run.seed, run.hash, run.metrics});

    for (std::size_t i = 0; i < run.roles.size(); ++i) {
      RoleResult both = run.roles[i];
      by_team_[{both.team, both.role}].add(both);
      if (i > 0 && run.roles[i - 1].role == both.role) continue;
      if (i + 1 < run.roles.size() && run.roles[i + 1].role == both.role)
        both.add(run.roles[i + 1]);
      together_[both.role].add(both);
    }
  }

  bool empty() const { return rows_.empty(); }

  Summary finish(std::uint64_t first_seed) {
    summary_.scenario = arena_.scenario().name;
    summary_.first_seed = first_seed;
    for (std::size_t i = 0; i < kRateNames.size(); ++i) {
      summary_.figures.push_back(rate_figure(kRateNames[i], summary_.outcomes[i], summary_.runs));
    }
    for (std::size_t i = 0; i < kMetricCount; ++i) summary_.figures.push_back(metric_figure(i));
    const auto& roles = arena_.rules().roles;
    for (const auto& [key, tally] : by_team_)
      summary_.roles.push_back(tally.summarize(roles[key.second].name, key.first));
    for (const auto& [role, tally] : together_)
      summary_.roles.push_back(tally.summarize(roles[role].name, std::nullopt));
    combine_hashes();
    pick_examples();
    add_warnings(summary_);
    return std::move(summary_);
  }

 private:
  struct Row {
    std::uint64_t seed;
    std::uint64_t hash;
    MetricValues metrics;
  };

  Figure metric_figure(std::size_t metric) const {
    Moments moments;
    std::vector<double> values;
    values.reserve(rows_.size());
    for (const Row& row : rows_) moments.add(values.emplace_back(row.metrics[metric]));
    std::ranges::sort(values);
    Figure figure = mean_figure(kMetrics[metric].name, moments);
    figure.spread = {quantile(values, 0.05), quantile(values, 0.5), quantile(values, 0.95)};
    return figure;
  }

  void combine_hashes() {
    Hasher all;
    std::vector<std::uint64_t> hashes;
    hashes.reserve(rows_.size());
    for (const Row& row : rows_) all.add(hashes.emplace_back(row.hash));
    summary_.hash = all.value();
    std::ranges::sort(hashes);
    summary_.distinct_runs = hashes.size() - std::ranges::unique(hashes).size();
  }

  void pick_examples() {
    const std::size_t margin = metric_index("margin");
    const std::size_t time = metric_index("time");
    std::vector<std::uint32_t> order(rows_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t index) {
      return std::tuple(-rows_[index].metrics[margin], rows_[index].metrics[time], index);
    });
    summary_.best_seed = rows_[order.front()].seed;
    summary_.median_seed = rows_[order[(order.size() - 1) / 2]].seed;
    summary_.worst_seed = rows_[order.back()].seed;
  }

  const Arena& arena_;
  Summary summary_;
  std::deque<Row> rows_;  ///< Unlike a vector, it never needs twice its size to grow.
  std::map<std::pair<Team, RoleId>, RoleTally> by_team_;
  std::map<RoleId, RoleTally> together_;
};

}  // namespace

Summary summarize_batch(const Arena& arena, const Seeds& seeds, int threads,
                        const std::function<void(const RunResult&)>& observe) {
  Summarizer summarizer(arena);
  run_batch(arena, seeds, threads, [&](const RunResult& run) {
    summarizer.add(run);
    if (observe) observe(run);
  });
  if (summarizer.empty()) Battle(arena).start(seeds[0]);  // Throws, and says why.
  return summarizer.finish(seeds[0]);
}

}  // namespace skerry
