// One scenario: how does it go?
#pragma once

#include "experiment/runner/runner.hpp"
#include "stats/histogram.hpp"

namespace skerry {

/// How far the 95% interval of a figure should reach to each side, at most.
struct Precision {
  FigureId figure = kWinRate;
  double half_width = 0;
  std::uint64_t pilot_runs = 0;  ///< Set by `seeds_for_precision`.
};

/// Picks the number of runs from a trial batch on other seeds, which is then thrown away. Stopping
/// when the interval looks narrow enough would favour the batches that happen to vary little.
Seeds seeds_for_precision(const Scenario& scenario, Precision& precision, Runner& runner);

struct RunStudy {
  Summary summary;
  std::vector<std::pair<FigureId, Histogram>> histograms;  ///< Of a few metrics, if they vary.
  std::optional<Precision> precision;
};

RunStudy study_run(const Scenario& scenario, const Seeds& seeds,
                   const std::optional<Precision>& precision, Runner& runner,
                   const Runner::Observe& observe = {}, const Watch& watch = {});

}  // namespace skerry
