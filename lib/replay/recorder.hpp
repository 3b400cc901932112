#pragma once

#include "replay/replay.hpp"
#include "replay/scene_columns.hpp"
#include "replay/tick_codec.hpp"

namespace skerry {

/// Writes a replay as the battle goes, and holds only one block of it in memory.
class Recorder {
 public:
  using Write = std::function<void(std::string_view bytes)>;

  /// The battle must be at tick 0, keep its events, and outlive the recorder.
  Recorder(const Battle& battle, const ReplaySetup& setup, Write write);

  /// Call after every tick. The last one ends the file.
  void add_tick();

 private:
  const Battle* battle_;
  Write write_;
  ChunkWriter chunks_;
  Scene scene_;
  StateTable table_;
  SceneColumns columns_;
  TickEncoder encoder_;
};

}  // namespace skerry
