#include "experiment/studies/run.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "stats/sample_size.hpp"

namespace skerry {
namespace {

void refuse_if_endless(double runs, const Precision& precision) {
  if (runs <= kMaxRuns) return;
  throw InputError(fmt::format("--precision {}: {} may need about {:.1e} runs, and the limit is {}",
                               precision.half_width, figure_name(precision.figure), runs,
                               with_commas(kMaxRuns)));
}

// For a rate the most that could be needed is known, and the pilot is a tenth of that.
std::uint64_t size_of_pilot(const Precision& precision) {
  constexpr std::uint64_t kForAMean = 400;
  if (!is_rate(precision.figure)) return kForAMean;
  const double most = trials_for_rate(1, 2, precision.half_width);
  refuse_if_endless(most, precision);
  return std::clamp<std::uint64_t>(static_cast<std::uint64_t>(most) / 10, 50, 2000);
}

}  // namespace

Seeds seeds_for_precision(const Scenario& scenario, Precision& precision, Runner& runner) {
  precision.pilot_runs = size_of_pilot(precision);
  const Seeds pilot_seeds = Seeds(scenario.seed, kMaxRuns).others(precision.pilot_runs);
  const std::vector<Tally> pilot = runner.run_unshared({work_of({scenario}, pilot_seeds)});
  const Summary summary = pilot.front().summarize();
  const double battles =
      is_rate(precision.figure)
          ? trials_for_rate(summary.outcomes[precision.figure], summary.runs, precision.half_width)
          : trials_for_mean(values_of(pilot.front().rows(), precision.figure),
                            precision.half_width);
  const double runs = std::ceil(battles * static_cast<double>(precision.pilot_runs) /
                                static_cast<double>(summary.runs));
  refuse_if_endless(runs, precision);
  return {scenario.seed, static_cast<std::uint64_t>(runs)};
}

RunStudy study_run(const Scenario& scenario, const Seeds& seeds,
                   const std::optional<Precision>& precision, Runner& runner,
                   const Runner::Observe& observe, const Watch& watch) {
  RunStudy study{{}, {}, precision};
  const auto take = [&](std::size_t /*variant*/, const Tally& tally) {
    study.summary = tally.summarize();
    for (const char* name : {"margin", "time", "squad_alive", "damage_taken"}) {
      const FigureId figure = find_figure(name);
      if (study.summary.figures[figure].varies) {
        study.histograms.emplace_back(figure, make_histogram(values_of(tally.rows(), figure)));
      }
    }
  };
  Work work = work_of({scenario}, seeds);
  work.watch = watch;
  runner.run({work}, take, observe);

  if (precision) {
    const Estimate& estimate = study.summary.figures[precision->figure].estimate;
    if (!estimate.low || *estimate.high - *estimate.low > 2 * precision->half_width) {
      study.summary.warnings.emplace_back(
          "The interval is wider than was asked for: these runs varied more than the pilot's.");
    }
  }
  return study;
}

}  // namespace skerry
