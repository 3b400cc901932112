// Where the public interface meets the rest. In `v1`, a bare name such as `Battle` is the public
// type, and `skerry::Battle` is the inner one.
#pragma once

#include <fmt/format.h>

#include <cfenv>

#include "battle/battle.hpp"
#include "battle/pilot_messages.hpp"
#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "experiment/results/summary.hpp"
#include "experiment/runner/base_scenario.hpp"
#include "os/parallel.hpp"
#include "scenario/dump.hpp"
#include "sim/ability_queries.hpp"
#include "sim/knowledge.hpp"
#include "sim/queries.hpp"
// Last, since an inner header would find two meanings for each name after it.
#include "skerry/skerry.hpp"

namespace skerry::v1 {

struct Scenario::Data {
  std::shared_ptr<const BaseScenario> base;
  Assignments changes;
  std::shared_ptr<const PreparedScenario> prepared;
};

const Scenario::Data& data_of(const Scenario& scenario);

/// Games often flush tiny numbers to zero, and so does any program linked with -ffast-math. That,
/// or another rounding mode, would change our results.
class StandardArithmetic {
 public:
  StandardArithmetic() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }
  StandardArithmetic(const StandardArithmetic&) = delete;
  StandardArithmetic& operator=(const StandardArithmetic&) = delete;
  ~StandardArithmetic() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
};

/// Every public call that computes does so through this.
template <class Work>
auto inside(const Work& work) {
  const StandardArithmetic arithmetic;
  try {
    return work();
  } catch (const InputError& error) {
    throw Error(error.what());
  }
}

inline void require_own_pilot(const PreparedScenario& prepared) {
  if (!is_played_externally(prepared.rules().settings)) return;
  throw Error("player.pilot is `external`, so each tick needs your input: call step(Input)");
}

Result result_of(std::uint64_t seed, Ending ending, Tick ticks, std::uint64_t hash,
                 const MetricValues& metrics);

}  // namespace skerry::v1
