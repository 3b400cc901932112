// Input past each limit must be refused at once; and below them, ten times the input should cost
// about ten times as much.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "process.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

const std::filesystem::path kFolder = "build/limits";

std::string file_with(const std::string& name, const std::string& text) {
  std::ofstream(kFolder / name) << text;
  return kFolder / name;
}

template <class Piece>
std::string repeated(int count, Piece piece) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece(i);
  return text;
}

Table refusals() {
  const std::string aliases =
      "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + repeated(12, [](int i) {
        return fmt::format("a{0}: &a{0} [{1}]\n", i + 1,
                           repeated(10, [i](int /*copy*/) { return fmt::format("*a{},", i); }));
      });
  const std::string nodes = "a: [" + repeated(1'000'000, [](int /*i*/) { return "1,"; }) + ']';
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a scenario over 4 MiB", "simrun " + file_with("big.yaml", std::string(5 << 20, '#'))},
      {"one without end", "simrun /dev/zero"},
      {"over 32 levels deep", "simrun " + file_with("deep.yaml", std::string(3 << 20, '['))},
      {"over 200,000 nodes", "simrun " + file_with("nodes.yaml", nodes)},
      {"the same through aliases", "simrun " + file_with("aliases.yaml", aliases)},
      {"over 2,000,000 cells", "islandgen --set island.cells=2000001"},
      {"island.size over 64", "islandgen --set island.size=65"},
      {"over 200,000 units", "simrun --set squad.archer=150000 --set squad.melee=50001"},
      {"tick_rate over 1,000", "simrun --set tick_rate=1001"},
      {"time_limit over 86,400", "simrun --set time_limit=86401"},
      {"over 100,000 sweep points",
       "balance sweep --vary roles.melee.hp=1..1000 --vary roles.mage.hp=1..101"},
      {"frames over 8,192 pixels", "render-frames --size 8193x8192 --at 0 -o build/limits/f.png"},
  };
  Table table("lrr", {"refused", "ms", "peak MB"});
  for (const auto& [name, command] : cases) {
    const Cost cost = cost_of(command, /*expected_status=*/2);
    table.add({name, fmt::format("{:.0f}", cost.cpu_seconds * 1e3),
               fmt::format("{:.0f}", cost.megabytes)});
  }
  return table;
}

// Each gives a command for an input of size 1 or 10.
std::string many_groups(int size) {
  const std::string groups = repeated(1000 * size, [](int i) {
    return fmt::format("  g{}: {{at: [0.9, 0.9], units: {{enemy_melee: 1}}}}\n", i);
  });
  return "simrun --set time_limit=1 " + file_with("groups.yaml", "groups:\n" + groups);
}

std::string many_roles(int size) {
  const std::string roles = repeated(1000 * size, [](int i) {
    return fmt::format("  r{}: {{extends: melee, hp: {}}}\n", i, i + 1);
  });
  return "simrun --set time_limit=1 " + file_with("roles.yaml", "roles:\n" + roles);
}

std::string many_recruits(int size) {
  const std::string triggers = repeated(1000 * size, [](int i) {
    return fmt::format("  t{}: {{when: {{time: 0.5}}, recruit: archer}}\n", i);
  });
  return "simrun --set time_limit=1 --set camps.count=16 " +
         file_with("recruits.yaml", "triggers:\n" + triggers);
}

std::string many_members(int size) {
  return fmt::format("simrun --set time_limit=1 --set squad.archer={}", 10'000 * size);
}

std::string many_units(int size) {
  return fmt::format("simrun tests/bench/units-{}k.yaml --set time_limit=1", 10 * size);
}

std::string many_cells(int size) {
  return fmt::format("simrun --set time_limit=10 --set island.cells={}", 100'000 * size);
}

std::string many_ticks(int size) {
  return fmt::format(
      "simrun tests/cases/stalemate.yaml --set objective=survive --set tick_rate=1000 --set "
      "time_limit={}",
      8000 * size);
}

std::string many_points(int size) {
  return fmt::format(
      "balance sweep tests/cases/duel.yaml --runs 1 -j 1 --vary roles.melee.hp=1..{}", 1000 * size);
}

std::string many_pixels(int size) {
  return fmt::format("render-frames --at 1 -j 1 -o build/limits/f.png --size {0}x{0}",
                     size == 1 ? 2000 : 6325);
}

Table growth() {
  Table table("lrrrr", {"ten times the", "CPU-seconds", "times", "peak MB", "times"});
  for (const auto& [name, command] : std::vector<std::pair<std::string, std::string (*)(int)>>{
           {"groups, to 10,000", many_groups},
           {"roles, to 10,000", many_roles},
           {"recruits, to 10,000", many_recruits},
           {"squad members, to 100,000", many_members},
           {"units, to 100,000", many_units},
           {"cells, to 1,000,000", many_cells},
           {"ticks, to 80,000,000", many_ticks},
           {"sweep points, to 10,000", many_points},
           {"pixels, to 40,000,000", many_pixels}}) {
    const Cost small = cost_of(command(1));
    const Cost large = cost_of(command(10));
    table.add({name, fmt::format("{:.2f}", large.cpu_seconds),
               fmt::format("{:.1f}", large.cpu_seconds / small.cpu_seconds),
               fmt::format("{:.0f}", large.megabytes),
               fmt::format("{:.1f}", large.megabytes / small.megabytes)});
  }
  return table;
}

void run_benchmark(const std::vector<std::string>& /*arguments*/) {
  std::filesystem::create_directories(kFolder);
  fmt::print("{}\n", refusals().render(Style::plain));
  fmt::print("{}", growth().render(Style::plain));
  std::filesystem::remove_all(kFolder);
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::benchmark_main(argc, argv, skerry::run_benchmark);
}
