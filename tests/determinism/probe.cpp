// Prints the hashes of some islands, battles and frames, each beside a number that a person can
// read. Its argument is a vector target; without one, it lists them. Run it from the checkout.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "core/hash.hpp"
#include "core/vector_target.hpp"
#include "render/frame/frame_painter.hpp"
#include "render/frame/playback.hpp"
#include "render/output/renderer.hpp"
#include "scenario/load.hpp"

namespace skerry {
namespace {

using Changes = std::vector<std::string>;

std::shared_ptr<const PreparedScenario> prepared_of(const std::string& file,
                                                    const Changes& changes) {
  return std::make_shared<const PreparedScenario>(load_scenario({file, changes, {}}));
}

void probe_islands(const std::string& shape, const std::string& cells) {
  const auto prepared = prepared_of("configs/default-island.yaml",
                                    {"island.shape=" + shape, "island.cells=" + cells});
  for (const std::uint64_t seed : {1ULL, 2ULL, 0xfedcba9876543210ULL}) {
    const auto island = prepared->island_for(seed);
    fmt::print("island {} seed {}: {} land cells, {:016x}\n", shape, seed, island->land.size(),
               hash_island(*island));
  }
}

void probe_battle(const std::string& file, const Changes& changes = {}) {
  const auto prepared = prepared_of(file, changes);
  Battle battle(*prepared);
  battle.start(prepared->scenario().seed);
  battle.finish();
  Hasher metrics;
  for (const double value : measure(battle.world())) metrics.add(value);
  fmt::print("battle {}: {} unit-steps, {:016x}, metrics {:016x}\n", prepared->scenario().name,
             battle.world().unit_steps, hash_state(battle.world()), metrics.value());
}

void probe_frames(const std::string& file, CameraKind kind, std::string_view overlay_names) {
  const auto prepared = prepared_of(file, {"time_limit=12"});
  LiveScenes rehearsed(prepared);
  const BattleOverview rehearsal = overview_of(rehearsed);
  Overlays overlays;
  if (!overlay_names.empty()) overlays.add_list(overlay_names);

  LiveScenes scenes(prepared);
  const Camera camera(kind, 480, 270, scenes.stage(), scenes.scene(), rehearsal.largest_subject);
  Playback playback(scenes, camera, overlays);
  MapTiles map(*scenes.stage().island);
  const FramePainter painter(scenes.stage(), map, overlays, true);
  // These fall between ticks, and the last under the closing banner.
  for (const double share : {0.31, 0.53, 0.77, 1.05}) {
    const Snapshot snapshot = playback.snapshot_at(share * rehearsal.duration);
    Hasher pixels;
    std::uint64_t green = 0;
    for (const Color pixel : painter.paint(snapshot).pixels) {
      pixels.add(pixel.red, pixel.green, pixel.blue);
      green += pixel.green;
    }
    fmt::print("frame {} at {} of its length: {} effects, green {}, {:016x}\n", rehearsal.scenario,
               share, snapshot.effects.size(), green, pixels.value());
  }
}

void probe() {
  probe_islands("round", "4096");
  probe_islands("square", "1000");
  probe_islands("archipelago", "9000");

  probe_battle("tests/bench/units-10.yaml");
  probe_battle("tests/bench/units-70.yaml", {"combat.damage_spread=0.2"});
  probe_battle("tests/bench/units-abilities.yaml");
  probe_battle("configs/default-island.yaml");
  for (const char* name : {"capture-zones", "forest-ambush", "lich-king", "mountain-boss",
                           "necromancer-swamp", "patrol", "river-crossing", "scripted-retreat"}) {
    probe_battle(fmt::format("configs/{}.yaml", name), {"time_limit=30"});
  }
  probe_battle("configs/first-fight.yaml", {"player.pilot=expert"});
  probe_battle("configs/lich-king.yaml", {"player.pilot=expert", "time_limit=8"});
  probe_battle("configs/patrol.yaml", {"player.pilot=novice", "power.enemy=1.1"});
  // These two are large enough for the grid.
  probe_battle("tests/bench/units-10k.yaml", {"time_limit=0.2"});
  probe_battle("tests/determinism/island-armies.yaml");

  probe_frames("configs/demo.yaml", CameraKind::follow, "all");
  probe_frames("configs/lich-king.yaml", CameraKind::action, "");
  probe_frames("configs/first-fight.yaml", CameraKind::action, "");
  probe_frames("tests/determinism/island-armies.yaml", CameraKind::island, "");
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) try {
  const std::vector<std::string> targets = skerry::vector_targets();
  if (argc < 2) {
    for (const std::string& target : targets) fmt::print("{}\n", target);
    return 0;
  }
  if (std::ranges::count(targets, argv[1]) == 0) throw std::runtime_error("no such vector target");
  skerry::force_vector_target(argv[1]);
  skerry::probe();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
