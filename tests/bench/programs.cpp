// What the programs cost from outside: starting up, a second thread, and a huge battle's memory.
#include <fmt/format.h>

#include "boost_diagram.hpp"
#include "island/island.hpp"
#include "process.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

Table::Row start_up() {
  const auto mesh = build_mesh(IslandSettings{});
  double diagram = kInfinity;
  double duel = kInfinity;
  for (int round = 0; round < 50; ++round) {
    const double start = cpu_seconds();
    build_boost_diagram(*mesh);
    diagram = std::min(diagram, cpu_seconds() - start);
    duel = std::min(duel, cost_of("simrun tests/cases/duel.yaml").seconds);
  }
  return {"simrun on the duel, from start to exit",
          fmt::format("{:.1f} ms, against {:.1f} for Boost's diagram", duel * 1e3, diagram * 1e3),
          fmt::format("{:.2f}", duel / diagram)};
}

Table::Row second_thread() {
  double one = kInfinity;
  double two = kInfinity;
  for (int round = 0; round < 3; ++round) {
    one = std::min(one, cost_of("balance run --runs 400 -j 1").seconds);
    two = std::min(two, cost_of("balance run --runs 400 -j 2").seconds);
  }
  return {"400 default battles on two threads",
          fmt::format("{:.2f} s, against {:.2f} on one", two, one),
          fmt::format("{:.2f}", one / two)};
}

Table::Row memory() {
  const double megabytes =
      cost_of("simrun tests/bench/units-100k.yaml --set time_limit=1 --json").megabytes;
  return {"simrun --json on units-100k", fmt::format("{:.0f} MB at most", megabytes), ""};
}

void run_benchmark(const std::vector<std::string>& /*arguments*/) {
  Table table("llr", {"", "best round", "ratio"});
  for (const auto measure : {start_up, second_thread, memory}) table.add(measure());
  fmt::print("{}", table.render(Style::plain));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
