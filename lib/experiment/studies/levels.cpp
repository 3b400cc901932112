#include "experiment/studies/levels.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "experiment/results/warnings.hpp"
#include "stats/variance_share.hpp"

namespace skerry {
namespace {

// The runs that each round adds for the islands that are still in it.
constexpr std::array<std::uint64_t, 3> kRoundRuns{12, 36, 100};
constexpr std::uint64_t kRunsPerIsland = 12 + 36 + 100;

struct Candidate {
  std::uint64_t island_seed = 0;
  std::uint64_t index = 0;
  Moments values = {};
};

// How far a value is from the target's middle; or from its one end, with the inside as near as
// that.
double distance_from(const Bounds& bounds, double value) {
  if (bounds.min && bounds.max) return std::abs(value - (*bounds.min + *bounds.max) / 2);
  return bounds.min ? *bounds.min - value : value - bounds.max.value_or(0);
}

bool overlaps(const Bounds& bounds, double low, double high) {
  return high >= bounds.min.value_or(high) && low <= bounds.max.value_or(low);
}

class LevelRace {
 public:
  LevelRace(const BaseScenario& base, const LevelRequest& request, Runner& runner)
      : base_(base),
        request_(request),
        runner_(runner),
        bounds_(request.target.bounds),
        spare_seeds_(request.seeds.others(request.islands.size() * kRunsPerIsland)) {
    study_.scenario = base.scenario().name;
    study_.target = request.target;
    study_.searched = request.islands.size();
    for (std::uint64_t i = 0; i < request.islands.size(); ++i) {
      field_.push_back({request.islands[i], i});
    }
  }

  LevelStudy run() {
    std::uint64_t played = 0;
    for (const std::uint64_t runs : kRoundRuns) {
      play_round(played, runs);
      if (played == 0) describe_all();
      played += runs;
      drop_misses(played == kRunsPerIsland ? 3 * request_.most_picks / 2 + 1
                  : played > kRoundRuns[0] ? 4 * request_.most_picks
                                           : field_.size());
    }
    confirm();
    return std::move(study_);
  }

 private:
  Scenario scenario_on(std::uint64_t island) const {
    return base_.with({fmt::format("island.seed={}", island)}, "--islands");
  }

  // No two islands share a seed, so each one's luck is its own.
  void play_round(std::uint64_t played, std::uint64_t runs) {
    Workload plan;
    for (const Candidate& one : field_) {
      const std::uint64_t from = one.index * kRunsPerIsland + played;
      plan.push_back(
          {1,
           [this, island = one.island_seed](std::size_t /*only*/) { return scenario_on(island); },
           spare_seeds_.slice(from, from + runs)});
    }
    runner_.run_unshared(plan, [&](std::size_t i, const Tally& tally) {
      for (const RunRow& row : tally.rows()) {
        field_[i].values.add(row.value(request_.target.figure));
      }
      study_.search_battles += tally.rows().size();
    });
  }

  void describe_all() {
    study_.without_battle =
        std::erase_if(field_, [](const Candidate& one) { return one.values.count() == 0; });
    if (field_.empty()) throw InputError("--islands: none of them has room for an enemy");
    std::vector<Moments> groups;
    std::vector<double> means;
    means.reserve(field_.size());
    for (const Candidate& one : field_) means.push_back(groups.emplace_back(one.values).mean());
    study_.island_share = share_between_groups(groups);
    study_.spread = make_histogram(means);
  }

  void drop_misses(std::size_t most_kept) {
    std::erase_if(field_, [&](const Candidate& one) {
      const Moments& values = one.values;
      const Estimate estimate =
          is_rate(request_.target.figure)
              ? wilson_interval(static_cast<std::uint64_t>(values.sum()), values.count())
              : t_interval(values);
      return !overlaps(bounds_, estimate.low.value_or(estimate.mean),
                       estimate.high.value_or(estimate.mean));
    });
    std::ranges::stable_sort(field_, {}, [&](const Candidate& one) {
      return distance_from(bounds_, one.values.mean());
    });
    field_.resize(std::min(field_.size(), most_kept));
  }

  void confirm() {
    Warnings warnings;
    const Work work{field_.size(),
                    [&](std::size_t i) { return scenario_on(field_[i].island_seed); },
                    request_.seeds};
    runner_.run({work}, [&](std::size_t i, const Tally& tally) {
      LevelPick pick{
          field_[i].island_seed, scenario_on(field_[i].island_seed), tally.summarize(), {}};
      pick.check = check_figure(pick.summary.figures[request_.target.figure], bounds_);
      if (pick.check.passed && study_.picks.size() == request_.most_picks) return;
      if (pick.check.passed) warnings.add(pick.summary);
      (pick.check.passed ? study_.picks : study_.rejected).push_back(std::move(pick));
    });
    std::ranges::stable_sort(study_.picks, {}, [&](const LevelPick& pick) {
      return distance_from(bounds_, pick.check.figure.estimate.mean);
    });
    study_.warnings = warnings.list("pick");
  }

  const BaseScenario& base_;
  const LevelRequest& request_;
  Runner& runner_;
  Bounds bounds_;
  Seeds spare_seeds_;
  std::vector<Candidate> field_;
  LevelStudy study_;
};

}  // namespace

LevelStudy study_levels(const BaseScenario& base, const LevelRequest& request, Runner& runner) {
  if (base.scenario().island.file) {
    throw InputError(
        "the scenario has one island, from island.file, so there are none to choose among");
  }
  if (request.islands.size() > kMaxVariants) {
    throw InputError(
        fmt::format("--islands: more than the limit of {}", with_commas(kMaxVariants)));
  }
  return LevelRace(base, request, runner).run();
}

}  // namespace skerry
