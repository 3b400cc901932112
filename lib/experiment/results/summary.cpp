#include "experiment/results/summary.hpp"

#include "experiment/results/tally.hpp"

namespace skerry {

Summary summarize_batch(const PreparedScenario& prepared, const Seeds& seeds, int threads,
                        const std::function<void(const RunResult&)>& observe) {
  Tally tally(prepared);
  run_batch(prepared, seeds, threads, [&](const RunResult& run) {
    tally.add(run);
    if (observe) observe(run);
  });
  tally.close(prepared);
  return tally.summarize();
}

}  // namespace skerry
