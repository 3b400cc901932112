// The battles that a study needs.
#pragma once

#include <functional>

#include "experiment/runner/batch.hpp"
#include "experiment/runner/seeds.hpp"
#include "scenario/scenario.hpp"

namespace skerry {

inline constexpr std::size_t kMaxVariants = 100'000;

/// Some scenarios, each to be played on the same seeds.
struct Work {
  std::size_t variants = 1;
  /// A large study's scenarios would not fit in memory, so they are made when they are needed: more
  /// than once, and from any thread. It throws InputError for one that is not valid.
  std::function<Scenario(std::size_t)> scenario;
  Seeds seeds;
  Watch watch = {};
};

using Workload = std::vector<Work>;

Work work_of(std::vector<Scenario> scenarios, Seeds seeds);

}  // namespace skerry
