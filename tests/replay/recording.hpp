#pragma once

#include "replay/recorder.hpp"
#include "replay/rerun.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {

/// Plays a battle from tick 0 to its end, and returns the bytes of its replay.
inline std::string record(LiveScenes& scenes, const ReplaySetup& setup) {
  std::string bytes;
  Recorder recorder(scenes.battle(), setup, [&](std::string_view more) { bytes += more; });
  while (!scenes.battle().is_over()) {
    scenes.advance();
    recorder.add_tick();
  }
  return bytes;
}

inline std::string record(const Scenario& scenario) {
  LiveScenes scenes(std::make_shared<const PreparedScenario>(scenario));
  return record(scenes, setup_of(scenario));
}

inline Replay replay_of(const Scenario& scenario) {
  return parse_replay(record(scenario), "a.replay");
}

/// One of the checkout's scenarios, on a small mesh.
inline Scenario scenario_at(const std::string& path, Overrides overrides = {}) {
  overrides.emplace_back("island.cells=256");
  return scenario_from(read_bytes(source_path(path)), overrides);
}

}  // namespace skerry
