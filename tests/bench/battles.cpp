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

struct Subject {
  std::string scenario;
  int agents;            // Against DetourCrowd with this many,
  std::string baseline;  // or else against this scenario.
};

const std::vector<Subject> kSubjects{
    {"units-10", 10, ""},
    {"units-70", 70, ""},
    {"units-10k", 10'000, ""},
    {"units-100k", 0, "units-10k"},
    {"units-apart", 0, "units-10k"},
    {"default", 0, "units-10"},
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

Scenario thinking_always(Scenario scenario) {
  for (auto& [name, role] : scenario.battle.roles) role.reaction = {};
  return scenario;
}

void print_rates(const std::vector<Subject>& subjects) {
  std::map<std::string, Throughput> ours;
  std::map<std::string, double> always;
  std::map<std::string, double> detour;
  for (int round = 0; round < kRounds; ++round) {
    for (const auto& [name, agents, baseline] : subjects) {
      const Scenario scenario = bench_scenario(name);
      const Throughput result = measure_battles(scenario, kSecondsPerRound);
      if (round == 0 || result.rate() > ours[name].rate()) ours[name] = result;
      if (agents == 0) continue;
      detour[name] = std::max(detour[name], measure_detour(agents));
      always[name] = std::max(always[name],
                              measure_battles(thinking_always(scenario), kSecondsPerRound).rate());
    }
  }

  Table table("lrrrlrr", {"scenario", "million unit-steps/s", "with reaction: 0", "battles/s",
                          "against", "ratio", "hash of seed 1"});
  for (const auto& [name, agents, baseline] : subjects) {
    const Throughput& own = ours[name];
    const double yardstick = agents > 0 ? detour[name] : ours[baseline].rate();
    table.add({name, millions(own.rate()), agents > 0 ? millions(always[name]) : "",
               short_number(own.battles / own.seconds),
               agents > 0 ? "DetourCrowd, " + millions(yardstick) : baseline,
               yardstick > 0 ? fmt::format("{:.2f}", own.rate() / yardstick) : "",
               hash_text(own.first_hash)});
  }
  fmt::print("Per CPU-second on one thread, with {} vectors; set-up included.\n\n{}\n",
             vector_targets().front(), table.render(Style::plain));
}

// Each width plays one battle of each scenario, cut short so that the narrowest is quick too.
void print_vector_targets(const std::vector<Subject>& subjects) {
  const std::vector<std::string> widths = vector_targets();
  Table::Row heading{"million unit-steps/s"};
  heading.insert(heading.end(), widths.begin(), widths.end());
  heading.emplace_back("hash in all");
  Table table('l' + std::string(widths.size() + 1, 'r'), heading);
  for (const Subject& subject : subjects) {
    if (subject.scenario == "units-100k") continue;
    const bool is_large = subject.scenario == "units-10k" || subject.scenario == "units-apart";
    Table::Row row{subject.scenario + (is_large ? ", its first second" : "")};
    const Scenario scenario = bench_scenario(
        subject.scenario, std::vector<std::string>(is_large ? 1 : 0, "time_limit=1"));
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
  std::vector<Subject> subjects = kSubjects;
  if (!names.empty()) {
    std::erase_if(subjects, [&](const Subject& subject) {
      return std::ranges::find(names, subject.scenario) == names.end();
    });
  }
  if (subjects.size() < names.size()) {
    throw std::runtime_error("a name is no scenario of this table");
  }
  print_rates(subjects);
  print_vector_targets(subjects);
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
