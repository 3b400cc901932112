// A battle, tick by tick, whether it is being played or read from a replay.
#pragma once

#include "replay/replay.hpp"
#include "replay/scene_columns.hpp"
#include "replay/tick_codec.hpp"

namespace skerry {

/// It starts at tick 0. A scene or a state is good until the next `advance`.
class Footage {
 public:
  Footage() = default;
  Footage(const Footage&) = delete;
  Footage& operator=(const Footage&) = delete;
  virtual ~Footage() = default;

  virtual const Stage& stage() const = 0;
  virtual Tick tick() const = 0;

  /// Nothing until the battle is over.
  virtual std::optional<Finale> finale() const = 0;

  virtual const Scene& scene() = 0;
  virtual const Ledger& state() = 0;

  /// For a battle that is not over.
  virtual void advance() = 0;

  /// Advances to the end. Ctrl-C throws Interrupted.
  Finale finish();
};

/// A battle that is played as it is watched.
class LiveFootage : public Footage {
 public:
  /// Of the scenario's own seed.
  explicit LiveFootage(std::shared_ptr<const Arena> arena);

  const Stage& stage() const override { return stage_; }
  Tick tick() const override { return battle_.world().tick; }
  std::optional<Finale> finale() const override;
  const Scene& scene() override;
  const Ledger& state() override;
  void advance() override { battle_.step(); }

  Battle& battle() { return battle_; }

 private:
  std::shared_ptr<const Arena> arena_;
  Battle battle_;
  Stage stage_;
  Scene scene_;
  std::optional<Tick> captured_at_;
  Ledger state_;
};

/// Reads a replay, and runs no rule. Any method may throw InputError for a damaged one.
class RecordedFootage final : public Footage {
 public:
  /// The replay must outlive the footage.
  explicit RecordedFootage(const Replay& replay);

  const Stage& stage() const override { return replay_->stage; }
  Tick tick() const override { return tick_; }
  std::optional<Finale> finale() const override;
  const Scene& scene() override;
  const Ledger& state() override { return ledger_; }
  void advance() override;

 private:
  const Replay* replay_;
  Ledger ledger_;
  TickDecoder decoder_;
  std::optional<SceneColumns> columns_;
  std::size_t next_block_ = 0;
  Tick tick_ = -1;
  Scene scene_;
  std::optional<Tick> read_at_;
};

}  // namespace skerry
