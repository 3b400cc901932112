// Fields and targets: what should the numbers be?
#pragma once

#include "experiment/results/bounds.hpp"
#include "experiment/results/difference.hpp"
#include "experiment/runner/runner.hpp"
#include "experiment/studies/axis.hpp"

namespace skerry {

struct Target {
  FigureId figure = kWinRate;
  Bounds bounds;
};

/// win_rate=0.6, win_rate=60%, win_rate=0.5..0.7, time=..120 or time=30.. Throws InputError.
Target parse_target(std::string_view text);

struct TuneRequest {
  std::vector<Axis> axes;
  std::vector<Target> targets;  ///< For every scenario. If there are none, each has its `expect`.
  Tolerances tolerances;        ///< For a target that is one number.
  std::vector<Seeds> seeds;     ///< For each scenario, to confirm the result on.
};

struct TunedField {
  std::string path;
  std::optional<double> today;  ///< None if it is unset, or differs between the scenarios.
  double value = 0;
  double low = 0;
  double high = 0;
  Axis axis;
};

struct TargetResult {
  Estimate before;
  BoundCheck after;
  double tolerance = 0;  ///< By how much it may miss.
};

struct TunedScenario {
  std::string name;
  Scenario scenario;
  Summary summary;  ///< On the confirming seeds.
  std::vector<TargetResult> targets;
};

struct Tuning {
  std::vector<TunedField> fields;
  std::vector<TunedScenario> scenarios;
  std::uint64_t search_battles = 0;
  std::vector<std::string> files;  ///< The scenarios that were written; for the caller to fill in.
  std::vector<std::string> warnings;

  bool met() const;
};

Tuning tune(const std::vector<BaseScenario>& bases, const TuneRequest& request, Runner& runner);

}  // namespace skerry
