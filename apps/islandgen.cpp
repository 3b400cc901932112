#include "battle/battle.hpp"
#include "command_line.hpp"
#include "export/island_json.hpp"
#include "export/island_summary.hpp"
#include "os/png.hpp"
#include "render/island_picture.hpp"

namespace skerry {
namespace {

struct Islandgen {
  CommonFlags common;
  std::optional<std::string> size;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    common.declare(flags, "A map (.png) or the whole island (.json); {seed} stands for the seed");
    flags.option("--size", "PX", size, "The side of the map in pixels; by default 1024");
    flags.examples({"islandgen --seed 7 -o island.png",
                    "islandgen --set island.shape=archipelago --size 2048 -o 'isles-{seed}.png'",
                    "islandgen --seed 7 -o island.json --json"});
  }

  ExitStatus run() {
    const int side =
        parse_flag_value<int>("--size", size.value_or("1024"), between(1, kMaxImageSide, "pixels"));
    Scenario scenario = common.load(/*needs_battle=*/false);
    const std::uint64_t seed = scenario.island.seed.value_or(scenario.seed);
    for (std::string& name : common.outputs) name = name_for_seed(name, seed);
    OutputFiles files = common.open_outputs({".png", ".json"});

    const Arena arena(std::move(scenario));
    Battle battle(arena);
    battle.try_start(arena.scenario().seed);  // An island without enemies is still an island.
    const World& world = battle.world();
    for (OutputFile& file : files) {
      file.write(extension_of(file.path()) == ".png"
                     ? encode_png(draw_island(world, side, common.threads()), PngEffort::small)
                     : island_json(world, seed));
    }
    commit_all(files);
    print((common.json ? island_summary_json : island_summary_table)(*world.island, seed));
    return kDone;
  }
};

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  skerry::Islandgen program;
  return skerry::run_program(
      argc, argv, "islandgen", "Generates an island, and draws it or exports it.",
      [&](skerry::Flags& flags) { program.declare(flags); }, [&] { return program.run(); });
}
