// A battle, tick by tick, whether it is being played or read from a replay.
#pragma once

#include "replay/replay.hpp"
#include "replay/scene_columns.hpp"
#include "replay/tick_codec.hpp"

namespace skerry {

/// It starts at tick 0. A scene or a state is good until the next `advance`.
class SceneSource {
 public:
  SceneSource() = default;
  SceneSource(const SceneSource&) = delete;
  SceneSource& operator=(const SceneSource&) = delete;
  virtual ~SceneSource() = default;

  virtual const Stage& stage() const = 0;
  virtual Tick tick() const = 0;

  /// Nothing until the battle is over.
  virtual std::optional<FinalResult> result() const = 0;

  virtual const Scene& scene() = 0;
  virtual const StateTable& state() = 0;

  /// For a battle that is not over.
  virtual void advance() = 0;

  /// Advances to the end. Ctrl-C throws Interrupted.
  FinalResult finish();
};

/// A battle that is played as it is watched.
class LiveScenes : public SceneSource {
 public:
  /// Of the scenario's own seed.
  explicit LiveScenes(std::shared_ptr<const PreparedScenario> prepared);

  const Stage& stage() const override { return stage_; }
  Tick tick() const override { return battle_.world().tick; }
  std::optional<FinalResult> result() const override;
  const Scene& scene() override;
  const StateTable& state() override;
  void advance() override { battle_.step(); }

  Battle& battle() { return battle_; }

 private:
  std::shared_ptr<const PreparedScenario> prepared_;
  Battle battle_;
  Stage stage_;
  Scene scene_;
  std::optional<Tick> captured_at_;
  StateTable state_;
};

/// Reads a replay, and runs no rule. Any method may throw InputError for a damaged one.
class RecordedScenes final : public SceneSource {
 public:
  /// The replay must outlive the source.
  explicit RecordedScenes(const Replay& replay);

  const Stage& stage() const override { return replay_->stage; }
  Tick tick() const override { return tick_; }
  std::optional<FinalResult> result() const override;
  const Scene& scene() override;
  const StateTable& state() override { return table_; }
  void advance() override;

 private:
  const Replay* replay_;
  StateTable table_;
  TickDecoder decoder_;
  std::optional<SceneColumns> columns_;
  std::size_t next_block_ = 0;
  Tick tick_ = -1;
  Scene scene_;
  std::optional<Tick> read_at_;
};

}  // namespace skerry
