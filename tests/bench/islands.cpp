// What islands cost, against Boost.Polygon's Voronoi diagram of the same sites.
#include <fmt/format.h>

#include <functional>

#include "boost_diagram.hpp"
#include "core/hash.hpp"
#include "core/numbers.hpp"
#include "island/statistics.hpp"
#include "process.hpp"

namespace skerry {
namespace {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// The tasks take turns, so that a busy machine slows them all alike.
void compare_with_boost() {
  constexpr int kRounds = 101;
  const IslandSettings settings;
  const auto mesh = build_mesh(settings);
  std::uint64_t seed = 0;
  Hasher hash;
  const auto next_island = [&] { return generate_island(mesh, settings, {}, ++seed); };
  struct Task {
    const char* name;
    int repeats;
    std::function<void()> run;
    std::vector<double> seconds = {};
  };
  std::vector<Task> tasks{
      {"Boost.Polygon's diagram", 1, [&] { build_boost_diagram(*mesh); }},
      {"the mesh, once for a batch", 2, [&] { build_mesh(settings); }},
      {"each further island", 10, next_island},
      {"the same, with its hash and all statistics", 10,
       [&] {
         const Island island = next_island();
         IslandGauge gauge(island);
         hash.add(hash_island(island));
         for (const IslandStatistic& statistic : island_statistics()) {
           hash.add(statistic.measure(gauge));
         }
       }},
  };
  for (int round = 0; round < kRounds; ++round) {
    for (Task& task : tasks) {
      const double start = cpu_seconds();
      for (int i = 0; i < task.repeats; ++i) task.run();
      task.seconds.push_back((cpu_seconds() - start) / task.repeats);
    }
  }
  fmt::print("{:<44}{:>8}{:>10}\n", "4,096 cells", "CPU ms", "of Boost");
  for (const Task& task : tasks) {
    const double ratio = median(task.seconds) / median(tasks.front().seconds);
    fmt::print("{:<44}{:>8.3f}{:>10.3f}\n", task.name, median(task.seconds) * 1e3, ratio);
  }
  fmt::print("hash {}\n", hash_text(hash.value()));
}

// In a process of its own, so that it has a peak of its own, and pays for the memory that it takes.
Cost cost_of_first_island(int cells) {
  const double start = wall_seconds();
  const pid_t child = fork();
  if (child == 0) {
    IslandSettings settings;
    settings.cells = cells;
    generate_island(build_mesh(settings), settings, {}, 1);
    _exit(0);
  }
  return cost_of_child(child, start, fmt::format("an island of {} cells", cells));
}

void measure_growth() {
  constexpr std::array kCells{10'000, 100'000, 1'000'000};
  constexpr int kRounds = 7;
  std::array<std::vector<double>, kCells.size()> seconds;
  std::array<double, kCells.size()> megabytes{};
  for (int round = 0; round < kRounds; ++round) {
    for (std::size_t i = 0; i < kCells.size(); ++i) {
      const Cost cost = cost_of_first_island(kCells[i]);
      seconds[i].push_back(cost.cpu_seconds);
      megabytes[i] = cost.megabytes;
    }
  }
  fmt::print("{:<20}{:>10}{:>10}{:>10}\n", "mesh and island", "CPU ms", "peak MB", "growth");
  for (std::size_t i = 0; i < kCells.size(); ++i) {
    fmt::print("{:<20}{:>10.1f}{:>10.0f}", count_of(static_cast<std::uint64_t>(kCells[i]), "cell"),
               median(seconds[i]) * 1e3, megabytes[i]);
    if (i > 0) fmt::print("{:>10.1f}", median(seconds[i]) / median(seconds[i - 1]));
    fmt::print("\n");
  }
  fmt::print("\n");
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, [](const std::vector<std::string>& /*arguments*/) {
    skerry::measure_growth();
    skerry::compare_with_boost();
  });
}
