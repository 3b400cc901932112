// What studies cost beyond their battles: memory for a million, and time for many variants.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "process.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

void measure_memory() {
  constexpr double kMostMegabytes = 200;
  const std::string duel =
      "tests/cases/duel.yaml --set tick_rate=5 --set combat.damage_spread=0.5 --set expect=none";
  const std::string baseline = "build/million.json";
  std::filesystem::remove(baseline);
  Table table("lrr", {"a million short battles", "peak MB", "CPU-seconds"});
  double most = 0;
  for (const auto& [study, flags] : std::vector<std::pair<std::string, std::string>>{
           {"run", "--runs 1000000 --each /dev/null"},
           {"compare", "--runs 500000 --with roles.melee.hp=30"},
           {"check", "--update --runs 1000000 --baseline " + baseline},
           {"check", "--runs 1000000 --baseline " + baseline},
           {"sweep", "--runs 1000 --vary roles.melee.hp=1..1000 --json"},
           {"sensitivity",
            "--runs 250 --samples 1000 --vary roles.melee.hp=1..60 --vary "
            "roles.melee.damage=9..30"}}) {
    const Cost cost = cost_of(fmt::format("balance {} {} {}", study, duel, flags));
    table.add({study + ' ' + flags.substr(0, flags.find(" --")),
               fmt::format("{:.0f}", cost.megabytes), fmt::format("{:.1f}", cost.cpu_seconds)});
    most = std::max(most, cost.megabytes);
  }
  fmt::print("{}\n", table.render(Style::plain));
  if (most >= kMostMegabytes) throw std::runtime_error("a million battles took 200 MB or more");
}

// The field is one that these battles never use, so every row plays the same kind of battle.
void measure_variants() {
  Table table("lrr", {"1,024 default battles", "CPU time", "cores kept busy"});
  double alone = 0;
  for (const int variants : {1, 16, 256}) {
    const Cost cost = cost_of(fmt::format(
        "balance sweep --vary roles.necromancer.hp=1..{} --runs {}", variants, 1024 / variants));
    if (variants == 1) alone = cost.cpu_seconds;
    table.add({fmt::format("{} x {} runs", variants, 1024 / variants),
               fmt::format("{:.2f}", cost.cpu_seconds / alone),
               fmt::format("{:.1f}", cost.cpu_seconds / cost.seconds)});
  }
  fmt::print("{}", table.render(Style::plain));
}

void measure_store() {
  constexpr int kRuns = 20'000;
  const std::filesystem::path folder = "build/store-bench";
  std::filesystem::remove_all(folder);
  std::filesystem::create_directories(folder);
  std::ofstream seeds(folder / "seeds.txt");
  for (int i = 0; i < kRuns; ++i) seeds << i * 7919 % kRuns + 1 << '\n';
  seeds.close();
  const std::string study = "balance run tests/cases/duel.yaml --store " + folder.string();
  const double playing = cost_of(fmt::format("{} --runs {}", study, kRuns)).cpu_seconds;
  const double reading =
      cost_of(study + " --seeds @" + (folder / "seeds.txt").string()).cpu_seconds;
  fmt::print(
      "\nA store returns 20,000 duels, shuffled, in {:.2f} of the time that they took to play.\n",
      reading / playing);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, [](const std::vector<std::string>& /*arguments*/) {
    skerry::measure_memory();
    skerry::measure_variants();
    skerry::measure_store();
  });
}
