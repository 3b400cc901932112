// What the benchmarks share.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <exception>
#include <string>
#include <vector>

namespace skerry {

inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

inline double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The median of `one() / other()`. The two take turns, so a slow spell of the machine falls on
/// both.
template <class One, class Other>
double median_ratio(std::size_t rounds, One one, Other other) {
  std::vector<double> ratios(rounds);
  for (double& ratio : ratios) {
    ratio = one();
    ratio /= other();
  }
  std::ranges::sort(ratios);
  return ratios[rounds / 2];
}

/// The body of a benchmark's `main`. `run` gets the arguments.
template <class Run>
int benchmark_main(int argc, char** argv, Run run) {
  try {
    run(std::vector<std::string>(argv + 1, argv + argc));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

}  // namespace skerry
