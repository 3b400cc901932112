// Fields varied all at once: which matter most?
#pragma once

#include "experiment/runner/runner.hpp"
#include "experiment/studies/axis.hpp"
#include "stats/sobol.hpp"

namespace skerry {

inline constexpr int kDefaultSamples = 256;

/// Many points of a few runs each tell more than a few points of many.
inline constexpr int kDefaultRunsPerPoint = 16;

struct SensitivityDesign {
  std::vector<Axis> axes;
  FigureId figure = kWinRate;
  std::size_t samples = kDefaultSamples;
  /// Those of the first sample. Unless they are `fixed`, each later one takes as many new ones, so
  /// that the intervals cover the seeds' luck as well.
  Seeds seeds{1, kDefaultRunsPerPoint};
  bool fixed = false;
};

struct Sensitivity {
  std::string scenario;
  SensitivityDesign design;
  std::uint64_t battles = 0;
  /// For the design's figure, and then for the other key figures.
  std::vector<std::pair<FigureId, SobolAnalysis>> analyses;
  std::vector<bool> is_unused;  ///< For each axis: it changed no battle at all.
  std::vector<std::string> warnings;
};

Sensitivity study_sensitivity(const BaseScenario& base, const SensitivityDesign& design,
                              Runner& runner);

}  // namespace skerry
