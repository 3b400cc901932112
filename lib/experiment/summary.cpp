#include "experiment/summary.hpp"

#include "experiment/tally.hpp"

namespace skerry {

Summary summarize_batch(const Arena& arena, const Seeds& seeds, int threads,
                        const std::function<void(const RunResult&)>& observe) {
  Tally tally(arena);
  run_batch(arena, seeds, threads, [&](const RunResult& run) {
    tally.add(run);
    if (observe) observe(run);
  });
  tally.close(arena);
  return tally.summarize();
}

}  // namespace skerry
