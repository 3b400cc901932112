// Prints speed and hash together, so a change that is faster because it is different shows.
// Its arguments, if any, name the scenarios to run.
#include <fmt/core.h>

#include <deque>

#include "battle/battle.hpp"
#include "core/numbers.hpp"
#include "experiment/batch.hpp"
#include "measure.hpp"
#include "report/table.hpp"
#include "scenario/load.hpp"
#include "sim/kernels.hpp"

namespace skerry {
namespace {

constexpr double kSecondsEach = 2;

struct Throughput {
  double battles = 0;
  double unit_steps = 0;
  double seconds = 0;
  std::uint64_t first_hash = 0;
};

// One thread, from the loaded scenario on: the mesh, the islands and set-up all count.
Throughput measure_battles(const Scenario& scenario) {
  const std::size_t unit_steps = metric_index("unit_steps");
  const double start = cpu_seconds();
  const Arena arena(scenario);
  Throughput result;
  for (std::uint64_t done = 0, runs = 1; result.seconds < kSecondsEach;
       done += runs, runs = done / 2 + 1) {
    run_batch(arena, Seeds(scenario.seed + done, runs), 1, [&](const RunResult& run) {
      if (run.seed == scenario.seed) result.first_hash = run.hash;
      result.battles += 1;
      result.unit_steps += run.metrics[unit_steps];
    });
    result.seconds = cpu_seconds() - start;
  }
  return result;
}

std::string measure_islands() {
  const Arena arena(load_scenario({}));
  const double start = cpu_seconds();
  std::uint64_t count = 0;
  while (cpu_seconds() - start < kSecondsEach) arena.island_for(++count);
  return fmt::format("Default islands per CPU-second: {} (hash of seed 1: {})\n",
                     short_number(static_cast<double>(count) / (cpu_seconds() - start)),
                     hash_text(hash_island(*arena.island_for(1))));
}

// Additions to units-10 that change nothing in its battles, and so should cost its ticks nothing.
std::vector<std::pair<std::string, std::vector<std::string>>> idle_additions() {
  std::vector<std::string> sleepers{"targets=[theirs]"};
  for (int camp = 0; camp < 100; ++camp) {
    sleepers.push_back(fmt::format("groups.z{}={{at: [{}, 0.02], units: {{enemy_melee: 4}}}}", camp,
                                   camp / 100.0));
  }
  return {{"nothing", {}},
          {"unused roles, perks, commands and terrain rules",
           {"roles.lich={extends: necromancer, enrage: {below: 0.5}}",
            "perks.sharp={active: false, set: {damage: '*2'}}", "commands.sneak={speed: '*0.5'}",
            "terrain.desert.stamina_drain=1", "abilities.shield.absorb=80"}},
          {"a trigger that never fires", {"triggers.late={when: {camps_cleared: 9}, perk: rally}"}},
          {"100 sleeping camps", sleepers}};
}

// The variants take turns, battle by battle, so that the machine's noise falls on all alike.
Table measure_idle_costs(const std::filesystem::path& file) {
  const auto additions = idle_additions();
  std::deque<Arena> arenas;
  std::deque<Battle> battles;
  for (const auto& addition : additions) {
    battles.emplace_back(arenas.emplace_back(load_scenario({file, addition.second, {}})));
  }
  std::vector<double> seconds(battles.size());
  std::vector<double> unit_steps(battles.size());
  for (std::uint64_t seed = 1; seconds.front() < kSecondsEach / 4; ++seed) {
    for (std::size_t i = 0; i < battles.size(); ++i) {
      battles[i].start(seed);
      const double start = cpu_seconds();
      battles[i].finish();
      seconds[i] += cpu_seconds() - start;
      unit_steps[i] += static_cast<double>(battles[i].world().unit_steps);
    }
  }
  Table table("lr", {"added to units-10", "cost of a unit-step"});
  for (std::size_t i = 0; i < battles.size(); ++i) {
    const double ratio = seconds[i] / unit_steps[i] / (seconds.front() / unit_steps.front());
    table.add({additions[i].first, fmt::format("{:.2f}", ratio)});
  }
  return table;
}

void run_benchmark(std::vector<std::string> names) {
  const std::filesystem::path folder = "tests/bench";
  const bool everything = names.empty();
  if (everything)
    names = {"units-10", "units-70", "units-10k", "units-100k", "units-apart", "default"};
  Table table("lrrr", {"scenario", "million unit-steps/CPU-s", "battles/CPU-s", "hash of seed 1"});
  for (const std::string& name : names) {
    ScenarioSource source;
    if (name != "default") source.file = folder / (name + ".yaml");
    const Throughput result = measure_battles(load_scenario(source));
    table.add({name, fmt::format("{:.1f}", result.unit_steps / result.seconds / 1e6),
               short_number(result.battles / result.seconds), hash_text(result.first_hash)});
  }
  fmt::print("One thread, with {} vectors; set-up included.\n\n{}\n", vector_targets().front(),
             table.render(Style::plain));
  if (!everything) return;
  fmt::print("{}\n{}", measure_islands(),
             measure_idle_costs(folder / "units-10.yaml").render(Style::plain));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
