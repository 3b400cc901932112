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
  constexpr std::size_t kRounds = 15;
  Table table("lr", {"unit-steps per CPU-second", "now, over the release"});
  for (const auto& subject : {std::pair{"tests/bench/units-10.yaml", 4000},
                              {"tests/bench/units-70.yaml", 400},
                              {"tests/bench/units-10k.yaml", 3},
                              {"configs/demo.yaml", 100}}) {
    const double ratio = median_ratio(
        kRounds, [&] { return rate_of("", subject.first, subject.second); },
        [&] { return rate_of(kRelease, subject.first, subject.second); });
    table.add({subject.first, fmt::format("{:.2f}", ratio)});
  }
  fmt::print("{}", table.render(Style::plain));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
