// A recorded battle. It can be drawn from what it holds, or played again from its scenario.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>

#include "battle/scene.hpp"
#include "replay/chunks.hpp"
#include "replay/replay_setup.hpp"
#include "replay/state_table.hpp"

namespace skerry {

/// How a battle came out.
struct FinalResult {
  Ending ending;
  Tick ticks = 0;
  std::uint64_t hash = 0;
};

/// For a battle that is over.
FinalResult final_result_of(const World& world);

/// Its `outcome`, `reason`, `ticks` and `hash`.
nlohmann::ordered_json result_json(const FinalResult& result);

struct Replay {
  std::string name;  ///< Of its file, for messages.
  int rules = 0;
  Stage stage;
  ReplaySetup setup;
  FinalResult result;
  StateTable layout;  ///< With no rows.
  std::vector<Chunk> blocks;

  /// A line that says so, if it was recorded under other rules than these; otherwise empty.
  std::string note_on_rules() const;

  [[noreturn]] void fail(std::string_view damage) const;
};

/// Whether a path has a replay's extension.
bool names_replay(const std::filesystem::path& path);

/// Both throw InputError, which gives the reason. The ticks are unpacked only as they are played.
Replay parse_replay(std::string_view bytes, const std::string& name);
Replay load_replay(const std::filesystem::path& path);

}  // namespace skerry
