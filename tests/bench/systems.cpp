// Where a tick's time goes, what idle features add to it, and how slow its worst cases are.
#include <fmt/format.h>
#include <sys/time.h>

#include <csignal>
#include <deque>
#include <numeric>

#include "battle/battle.hpp"
#include "report/table.hpp"
#include "sim/systems/systems.hpp"
#include "throughput.hpp"

namespace skerry {
namespace {

// A system takes less time than reading a clock does, so a timer samples which one is running.
enum Phase : std::uint8_t { kSetUp, kPilot, kInput, kFirstSystem };
volatile std::sig_atomic_t current_phase = kSetUp;
std::array<volatile std::sig_atomic_t, kFirstSystem + kSystemCount> samples;

extern "C" void take_sample(int /*signal*/) {
  const auto phase = static_cast<std::size_t>(current_phase);
  samples[phase] = samples[phase] + 1;
}

void sample_every(suseconds_t microseconds) {
  const itimerval timer{{0, microseconds}, {0, microseconds}};
  std::signal(SIGALRM, take_sample);
  setitimer(ITIMER_REAL, &timer, nullptr);
}

std::vector<double> measure_shares(const Scenario& scenario) {
  const PreparedScenario prepared(scenario);
  World world;
  Pilot pilot;
  std::ranges::fill(samples, 0);
  sample_every(200);
  const double start = cpu_seconds();
  for (std::uint64_t seed = 1; seed % 16 != 2 || cpu_seconds() - start < 1; ++seed) {
    current_phase = kSetUp;
    const auto island = prepared.island_for(seed);
    start_battle(world, prepared.rules(), *island, seed);
    pilot.start(world);
    while (!world.ending) {
      current_phase = kPilot;
      const PlayerInput input = pilot.decide(world);
      current_phase = kInput;
      begin_tick(world, input);
      for (const System& system : kSystems) {
        current_phase = current_phase + 1;
        system.run(world);
      }
    }
    if (world.crowd.has_cells() && cpu_seconds() - start > 1) break;
  }
  sample_every(0);
  std::vector<double> shares(samples.begin(), samples.end());
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

Table shares_table() {
  const Table::Row scenarios{"units-10",   "units-70",    "units-10k",
                             "units-100k", "units-apart", "default"};
  std::vector<Table::Row> rows{{"island, set-up"}, {"pilot"}, {"input"}};
  for (const System& system : kSystems) rows.push_back({std::string(system.name)});
  Table::Row heading{"share of the time"};
  for (const std::string& name : scenarios) {
    heading.push_back(name);
    const std::vector<double> shares = measure_shares(bench_scenario(name));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i].push_back(fmt::format("{:.0f}%", 100 * shares[i]));
    }
  }
  Table table('l' + std::string(scenarios.size(), 'r'), heading);
  for (const Table::Row& row : rows) table.add(row);
  return table;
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
Table idle_costs_table() {
  const auto additions = idle_additions();
  std::deque<PreparedScenario> variants;
  std::deque<Battle> battles;
  for (const auto& addition : additions) {
    battles.emplace_back(variants.emplace_back(bench_scenario("units-10", addition.second)));
  }
  std::vector<double> seconds(battles.size());
  std::vector<double> unit_steps(battles.size());
  for (std::uint64_t seed = 1; seconds.front() < 0.5; ++seed) {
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

// Of a unit-step.
double relative_cost(const Scenario& changed, const Scenario& usual) {
  constexpr double kSeconds = 0.2;
  return median_ratio(
      9, [&] { return measure_battles(usual, kSeconds).rate(); },
      [&] { return measure_battles(changed, kSeconds).rate(); });
}

Table abilities_table() {
  constexpr double kMostTimes = 2;
  const double cost = relative_cost(bench_scenario("units-abilities"), bench_scenario("units-70"));
  if (cost > kMostTimes) {
    throw std::runtime_error("abilities more than double the cost of a unit-step");
  }
  Table table("lr", {"added to units-70", "cost of a unit-step"});
  table.add({"an ability and a status for every unit", fmt::format("{:.2f}", cost)});
  return table;
}

// Each is a change to the first second of units-10k.
Table worst_cases_table() {
  const auto every_role = [](const std::string& change) {
    std::vector<std::string> changes;
    for (const char* role : {"melee", "archer", "healer", "mage", "enemy_melee", "enemy_ranged"}) {
      changes.push_back(fmt::format("roles.{}.{}", role, change));
    }
    return changes;
  };
  const std::string island = "island={shape: round, size: 3, land: 0.7, cells: 16384}";
  const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
      {"`targeting: weakest` for all", every_role("targeting=weakest")},
      {"`rally`", {"perks.rally=true"}},
      {"a real island", {island}},
      {"that, with `rivers_block_sight`", {island, "terrain.rivers_block_sight=true"}},
      {"`vision: 5` for all", every_role("vision=5")},
      {"everyone on one point", {"groups.ours.spawn_radius=0", "groups.theirs.spawn_radius=0"}},
  };
  Table table("lr", {"changed in units-10k", "cost of a unit-step"});
  const Scenario usual = bench_scenario("units-10k", {"time_limit=1"});
  for (auto [name, changes] : cases) {
    changes.emplace_back("time_limit=1");
    const double cost = relative_cost(bench_scenario("units-10k", changes), usual);
    table.add({name, fmt::format("{:.1f}", cost)});
  }
  return table;
}

void run_benchmark(const std::vector<std::string>& /*arguments*/) {
  fmt::print("{}\n", shares_table().render(Style::plain));
  fmt::print("{}\n", idle_costs_table().render(Style::plain));
  fmt::print("{}\n", abilities_table().render(Style::plain));
  fmt::print("{}", worst_cases_table().render(Style::plain));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
