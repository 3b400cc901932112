// Results and batches.
#include "skerry/boundary.hpp"

namespace skerry::v1 {
namespace {

Outcome outcome_of(skerry::Outcome outcome) {
  switch (outcome) {
    case skerry::Outcome::win: return Outcome::win;
    case skerry::Outcome::loss: return Outcome::loss;
    case skerry::Outcome::draw: return Outcome::draw;
    case skerry::Outcome::timeout: break;
  }
  return Outcome::timeout;
}

Summary summary_of(const skerry::Summary& inner) {
  Summary summary{.runs = inner.runs,
                  .hash = inner.hash,
                  .metrics = {},
                  .best_seed = inner.best_seed,
                  .median_seed = inner.median_seed,
                  .worst_seed = inner.worst_seed,
                  .skipped_seeds = inner.skipped_seeds,
                  .warnings = inner.warnings};
  for (const FigureSummary& figure : inner.figures) {
    const auto& [mean, low, high] = figure.estimate;
    summary.metrics.emplace(figure.name, Estimate{mean, low, high});
  }
  return summary;
}

void check_options(const BatchOptions& options) {
  if (options.runs < 1 || options.runs > kMaxRuns) {
    throw Error(
        fmt::format("`runs` is {}, but must be from 1 to {}", options.runs, with_commas(kMaxRuns)));
  }
  if (options.threads < 0 || options.threads > kMaxThreads) {
    throw Error(fmt::format("`threads` is {}, but must be from 0 to {}", options.threads,
                            with_commas(kMaxThreads)));
  }
}

}  // namespace

Result result_of(std::uint64_t seed, Ending ending, Tick ticks, std::uint64_t hash,
                 const MetricValues& metrics) {
  Result result{seed, outcome_of(ending.outcome), std::string(name_of(ending.reason)), ticks, hash,
                {}};
  for (std::size_t i = 0; i < kMetricCount; ++i) {
    result.metrics.emplace(kMetrics[i].name, metrics[i]);
  }
  return result;
}

Summary run_batch(const Scenario& scenario, const BatchOptions& options) {
  const PreparedScenario& prepared = *data_of(scenario).prepared;
  check_options(options);
  require_own_pilot(prepared);
  const Seeds seeds(options.first_seed.value_or(scenario.seed()), options.runs);
  const auto observe = [&](const RunResult& run) {
    if (!options.on_result || !run.ending) return;
    options.on_result(result_of(run.seed, *run.ending, run.ticks, run.hash, run.metrics));
  };
  // A new thread inherits the arithmetic of the one that starts it.
  return inside([&] {
    const int threads = options.threads == 0 ? available_cores() : options.threads;
    return summary_of(summarize_batch(prepared, seeds, threads, observe));
  });
}

}  // namespace skerry::v1
