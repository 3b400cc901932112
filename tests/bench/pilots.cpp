// What `expert` costs, against `careful`; and how long `balance skill` takes.
#include <fmt/format.h>

#include "process.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

void run_benchmark(const std::vector<std::string>& /*arguments*/) {
  Table table("lr", {"200 battles", "CPU time of expert, over careful"});
  for (const char* name : {"first-fight", "demo", "patrol", "river-crossing", "forest-ambush",
                           "mountain-boss", "lich-king"}) {
    const auto cost = [&](const char* pilot) {
      return cost_of(
                 fmt::format("balance run configs/{}.yaml --runs 200 -j 1 --set player.pilot={}",
                             name, pilot))
          .cpu_seconds;
    };
    const double ratio = median_ratio(
        3, [&] { return cost("expert"); }, [&] { return cost("careful"); });
    table.add({name, fmt::format("{:.1f}", ratio)});
  }
  fmt::print("{}\n`balance skill configs/first-fight.yaml` takes {:.0f} s.\n",
             table.render(Style::plain), cost_of("balance skill configs/first-fight.yaml").seconds);
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
