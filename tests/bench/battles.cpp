// How fast battles run, beside DetourCrowd. It prints speed and hash together, so a change that is
// faster because it is different shows. Its arguments, if any, name the scenarios to run.
#include <fmt/format.h>

#include <map>

#include "core/numbers.hpp"
#include "detour_crowd.hpp"
#include "report/table.hpp"
#include "sim/crowd/kernels.hpp"
#include "throughput.hpp"

namespace skerry {
namespace {

// Everything takes turns, and keeps its best round: a shared machine only ever slows a run down.
constexpr int kRounds = 3;
constexpr double kSecondsPerRound = 0.7;

struct Target {
  std::string scenario;
  int agents;            // Against DetourCrowd with this many,
  std::string baseline;  // or else against this scenario.
  double with_avx512;
  double without;
};

const std::vector<Target> kTargets{
    {"units-10", 10, "", 25, 20},
    {"units-70", 70, "", 30, 15},
    {"units-10k", 10'000, "", 20, 10},
    {"units-100k", 0, "units-10k", 0.7, 0.7},
    {"units-apart", 0, "units-10k", 0.5, 0.5},
    {"default", 0, "units-10", 0.5, 0.5},
};

// Agent-steps per CPU-second. Unlike ours, its set-up is not counted.
double measure_detour(int agents) {
  double seconds = 0;
  double steps = 0;
  while (seconds < kSecondsPerRound) {
    CrossingCrowd crowd(agents);
    const double start = cpu_seconds();
    crowd.run();
    seconds += cpu_seconds() - start;
    steps += CrossingCrowd::kSteps * agents;
  }
  return steps / seconds;
}

std::string millions(double rate) { return fmt::format("{:.2f}", rate / 1e6); }

void print_rates(const std::vector<Target>& targets) {
  std::map<std::string, Throughput> ours;
  std::map<std::string, double> detour;
  for (int round = 0; round < kRounds; ++round) {
    for (const Target& target : targets) {
      const std::string& name = target.scenario;
      const Throughput result = measure_battles(bench_scenario(name), kSecondsPerRound);
      if (round == 0 || result.rate() > ours[name].rate()) ours[name] = result;
      if (target.agents > 0) detour[name] = std::max(detour[name], measure_detour(target.agents));
    }
  }

  const std::string vectors = vector_targets().front();
  Table table("lrrlrrlr", {"scenario", "million unit-steps/s", "battles/s", "against", "ratio",
                           "target", "", "hash of seed 1"});
  for (const Target& target : targets) {
    const Throughput& own = ours[target.scenario];
    const bool is_peer = target.agents > 0;
    const double yardstick = is_peer ? detour[target.scenario] : ours[target.baseline].rate();
    const double wanted = vectors.starts_with("AVX3") ? target.with_avx512 : target.without;
    const double ratio = own.rate() / yardstick;
    const bool is_known = yardstick > 0;
    table.add({target.scenario, millions(own.rate()), short_number(own.battles / own.seconds),
               is_peer ? "DetourCrowd, " + millions(yardstick) : target.baseline,
               is_known ? fmt::format("{:.2f}", ratio) : "", fmt::format("{}", wanted),
               is_known ? verdict(ratio >= wanted) : "", hash_text(own.first_hash)});
  }
  fmt::print("Per CPU-second on one thread, with {} vectors; set-up included.\n\n{}\n", vectors,
             table.render(Style::plain));
}

// Each target plays one battle of each scenario, cut short so that the narrowest is quick too.
void print_vector_targets(const std::vector<Target>& targets) {
  const std::vector<std::string> widths = vector_targets();
  Table::Row heading{"million unit-steps/s"};
  heading.insert(heading.end(), widths.begin(), widths.end());
  heading.emplace_back("hash in all");
  Table table('l' + std::string(widths.size() + 1, 'r'), heading);
  for (const Target& target : targets) {
    if (target.scenario == "units-100k") continue;
    const bool is_large = target.scenario == "units-10k" || target.scenario == "units-apart";
    Table::Row row{target.scenario + (is_large ? ", its first second" : "")};
    const Scenario scenario =
        bench_scenario(target.scenario, std::vector<std::string>(is_large ? 1 : 0, "time_limit=1"));
    std::optional<std::uint64_t> hash;
    for (const std::string& width : widths) {
      force_vector_target(width);
      const Throughput result = measure_battles(scenario, kSecondsPerRound / 2);
      if (hash.value_or(result.first_hash) != result.first_hash) {
        throw std::runtime_error(fmt::format("{} has another hash with {}", row.front(), width));
      }
      hash = result.first_hash;
      row.push_back(millions(result.rate()));
    }
    force_vector_target("");
    row.push_back(hash_text(*hash));
    table.add(row);
  }
  fmt::print("{}", table.render(Style::plain));
}

void run_benchmark(const std::vector<std::string>& names) {
  std::vector<Target> targets = kTargets;
  if (!names.empty()) {
    std::erase_if(targets, [&](const Target& target) {
      return std::ranges::find(names, target.scenario) == names.end();
    });
  }
  if (targets.size() < names.size()) {
    throw std::runtime_error("a name is no scenario of this table");
  }
  print_rates(targets);
  print_vector_targets(targets);
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
