// What playtest's frames cost, without the window; and how soon its odds come.
#include "play/playtest.hpp"

#include <fmt/format.h>

#include <thread>

#include "measure.hpp"
#include "report/table.hpp"
#include "stats/estimate.hpp"

namespace skerry {
namespace {

constexpr int kFrames = 1800;

// By the CPU time of all threads, so the map that is painted ahead counts.
Table::Row time_frames(const std::string& what, Playtest& playtest) {
  std::vector<double> times;
  Moments all;
  playtest.restart();
  playtest.hand_over(true);
  playtest.is_paused = false;
  for (int frame = 0; frame < kFrames; ++frame) {
    const double start = cpu_seconds();
    playtest.pass(1.0 / 60);
    playtest.paint();
    all.add(times.emplace_back(1000 * (cpu_seconds() - start)));
  }
  std::ranges::sort(times);
  return {what, fmt::format("{:.1f}", all.mean()), fmt::format("{:.1f}", quantile(times, 0.99))};
}

void wait_for_odds(const Playtest& playtest, std::uint64_t runs) {
  while (playtest.odds().counts()[1].seeds_used < runs) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void run_benchmark(const std::vector<std::string>& /*arguments*/) {
  Playtest demo({"configs/demo.yaml", {}, {}}, 2);
  wait_for_odds(demo, Odds::kRuns);
  Table table("lrr", {"the demo at 1280x720", "CPU ms a frame", "99th percentile"});
  table.add(time_frames("playing", demo));
  demo.screen.zoom_in(-10);
  table.add(time_frames("the whole island", demo));
  fmt::print("{}", table.render(Style::plain));

  Playtest fight({"configs/first-fight.yaml", {}, {}}, 2);
  const double start = wall_seconds();
  fight.set("roles.archer.damage", "14");
  const double changed = wall_seconds();
  wait_for_odds(fight, 100);
  fmt::print("\nA change to first-fight takes {:.0f} ms, and its first 100 runs {:.2f} s.\n",
             1000 * (changed - start), wall_seconds() - start);
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
