// How fast battles run beside the last release, which scripts/bench builds in build/release.
#include <fmt/format.h>

#include "os/json.hpp"
#include "os/text_file.hpp"
#include "process.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

// The release's own files, so that both programs play the same.
constexpr std::string_view kRelease = "build/release/";

// Unit-steps per CPU-second, from the program's start to its exit.
double rate_of(std::string_view root, std::string_view file, int runs) {
  const std::string summary = "build/release/summary.json";
  const Cost cost =
      cost_of(fmt::format("balance run {}{} --runs {} -j 1 -o {}", kRelease, file, runs, summary),
              0, fmt::format("{}build/bin/", root));
  const Json json = Json::parse(read_file(summary, 1));
  return json.at("metrics").at("unit_steps").at("mean").get<double>() * runs / cost.cpu_seconds;
}

void run_benchmark(const std::vector<std::string>& /*arguments*/) {
  constexpr int kRounds = 3;  // They take turns, and each keeps its best.
  Table table("lrrr", {"million unit-steps per CPU-second", "the release", "now", "ratio"});
  for (const auto& [file, runs] : {std::pair{"tests/bench/units-10.yaml", 10'000},
                                   {"tests/bench/units-70.yaml", 1000},
                                   {"tests/bench/units-10k.yaml", 8},
                                   {"configs/demo.yaml", 400}}) {
    double before = 0;
    double now = 0;
    for (int round = 0; round < kRounds; ++round) {
      before = std::max(before, rate_of(kRelease, file, runs));
      now = std::max(now, rate_of("", file, runs));
    }
    table.add({file, fmt::format("{:.1f}", before / 1e6), fmt::format("{:.1f}", now / 1e6),
               fmt::format("{:.2f}", now / before)});
  }
  fmt::print("{}", table.render(Style::plain));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
