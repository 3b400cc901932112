// Timing whole battles.
#pragma once

#include "experiment/runner/batch.hpp"
#include "measure.hpp"
#include "scenario/load.hpp"
#include "sim/metrics.hpp"

namespace skerry {

/// A file of this folder by its stem, or "default".
inline Scenario bench_scenario(const std::string& name, std::vector<std::string> overrides = {}) {
  ScenarioSource source;
  if (name != "default") source.file = "tests/bench/" + name + ".yaml";
  source.overrides = std::move(overrides);
  return load_scenario(source);
}

struct Throughput {
  double battles = 0;
  double unit_steps = 0;
  double seconds = 0;
  std::uint64_t first_hash = 0;

  double rate() const { return seconds > 0 ? unit_steps / seconds : 0; }
};

/// One thread, from the loaded scenario on: the mesh, the islands and set-up all count.
inline Throughput measure_battles(const Scenario& scenario, double least_seconds) {
  const std::size_t unit_steps = metric_index("unit_steps");
  const double start = cpu_seconds();
  const PreparedScenario prepared(scenario);
  Throughput result;
  for (std::uint64_t done = 0, runs = 1; result.seconds < least_seconds;
       done += runs, runs = done / 2 + 1) {
    run_batch(prepared, Seeds(scenario.seed + done, runs), 1, [&](const RunResult& run) {
      if (run.seed == scenario.seed) result.first_hash = run.hash;
      result.battles += 1;
      result.unit_steps += run.metrics[unit_steps];
    });
    result.seconds = cpu_seconds() - start;
  }
  return result;
}

}  // namespace skerry
