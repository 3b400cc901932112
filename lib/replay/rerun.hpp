// A replay's battle, played again by today's rules.
#pragma once

#include "replay/scene_source.hpp"
#include "replay/turn.hpp"

namespace skerry {

/// It is fought on the replay's island, unless the overrides call for another. A built-in pilot
/// decides anew, and an external one's inputs are played back.
class Rerun final : public LiveScenes {
 public:
  /// The replay must outlive the rerun. Throws InputError if its scenario no longer loads.
  Rerun(const Replay& replay, const Overrides& overrides);

  /// Call at tick 0. The battle will keep to the recording for so many ticks, and then go on with
  /// the overrides, if any. Throws InputError for a change that cannot be made in mid-battle; and
  /// `advance` does if today's rules part from the recording before then.
  /// Returns notes on what may surprise.
  std::vector<std::string> branch(Tick after_tick, const Overrides& overrides);

  /// Whether the branch hands the player to an external program, which must then be connected.
  bool wants_program() const { return wants_program_; }

  /// With the branch, for recording this run in its turn.
  const ReplaySetup& setup() const { return setup_; }

  void advance() override;

  /// Makes the changes that are due after this tick. `advance` begins with it.
  void amend();

 private:
  void plan_turns();
  PlayerInput recorded_input();

  const Replay* replay_;
  Overrides overrides_;
  ReplaySetup setup_;
  RecordedScenes recorded_;
  std::vector<Turn> turns_;
  std::size_t next_turn_ = 0;
  Tick keeps_to_recording_for_ = 0;
  bool wants_program_ = false;
};

}  // namespace skerry
