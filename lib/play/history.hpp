// A game that a person plays. It is kept as what was done, so any moment can be played up to again.
#pragma once

#include <functional>

#include "replay/recorder.hpp"
#include "replay/replay.hpp"
#include "replay/scene_source.hpp"
#include "replay/turn.hpp"

namespace skerry {

/// Its scenarios all have `pilot: external`, whoever chose the inputs.
class History {
 public:
  explicit History(const Scenario& scenario);

  /// The replay's battle, as today's rules play it.
  explicit History(const Replay& replay);

  Tick length() const { return static_cast<Tick>(inputs_.size()); }
  const std::shared_ptr<const Island>& island() const { return island_; }

  /// Forgets all that came after a tick.
  void cut(Tick after_tick);

  /// From its end on, takes as much of a scenario as can change in mid-battle. Returns the rest,
  /// in words; or nothing if it took all.
  std::string amend(const Scenario& wanted);

  /// As if its scenario had always had it. No `Game` of the history may be used after this.
  void add_trigger(const std::string& name, const TriggerSettings& trigger);

  /// Writes it as a replay. Those are whole battles, so `careful` finishes one that is not over.
  FinalResult record(const Recorder::Write& write) const;

 private:
  friend class Game;

  Scenario load(const std::string& text) const;
  const Scenario& latest() const;
  void add_turn(const Amendment& amendment);
  void rewrite(const std::function<void(Scenario&)>& edit);

  ReplaySetup setup_;
  std::shared_ptr<const Island> island_;
  std::shared_ptr<const PreparedScenario> first_;
  std::vector<Turn> turns_;  ///< One for each amendment.
  std::vector<PlayerInput> inputs_;
};

/// Goes through a history, and past its end adds to it.
class Game final : public LiveScenes {
 public:
  using Player = std::function<PlayerInput(const World&)>;

  /// The history must outlive the game, and be cut no earlier than the game's tick.
  Game(History& history, Player player)
      : LiveScenes(history.first_), history_(&history), player_(std::move(player)) {}

  void advance() override;

 private:
  History* history_;
  Player player_;
  std::size_t next_turn_ = 0;
};

}  // namespace skerry
