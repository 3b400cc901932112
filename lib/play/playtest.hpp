// All of a playtest but its window: a game that is played, changed and wound back.
#pragma once

#include "play/controls.hpp"
#include "play/draft.hpp"
#include "play/history.hpp"
#include "play/knobs.hpp"
#include "play/odds.hpp"
#include "play/screen.hpp"

namespace skerry {

/// Once it is made, no mistake in what it is told stops it: `problem` says what was wrong.
class Playtest {
 public:
  Playtest(ScenarioSource source, int threads);
  Playtest(const Replay& replay, const Overrides& overrides, int threads);

  // Time. It starts paused.
  bool is_paused = true;
  double speed = 1;

  /// Call for each frame, with the real seconds since the last.
  void pass(double seconds);
  void step();
  void go_to(Tick tick);
  void restart();
  void new_island();

  /// It then plays what was played before, until the person does something.
  bool is_in_the_past() const { return game_->tick() < history_->length(); }

  // Playing.
  void hold_keys(Vec2 direction);
  void press_ability();
  void give(CommandId command);
  void click(int x, int y);
  void hand_over(bool to_pilot);

  /// The one that takes over, and whose odds are shown.
  PilotKind pilot() const { return pilot_; }
  void choose_pilot(PilotKind pilot);

  // Changing the scenario.
  /// With no value, it takes the path's change back.
  void set(const std::string& path, const std::optional<std::string>& value);

  /// As a trigger, which fires now.
  void spawn(GroupSettings group, Point2 place);

  /// To `saves_to`, which gets a free name if it has none.
  bool save();
  std::optional<std::filesystem::path> saves_to;

  std::string problem;
  std::string news;

  /// The changes that wait for a restart, in words.
  const std::string& waiting() const { return waiting_; }

  Image paint() { return screen.paint({selected_, controls_.focus(), controls_.destination()}); }
  Screen screen;

  const Battle& battle() const { return game_->battle(); }
  const History& history() const { return *history_; }
  const Controls& controls() const { return controls_; }
  const Draft& draft() const { return draft_; }
  const std::vector<Knob>& knobs() const { return knobs_; }
  const Odds& odds() const { return odds_; }
  UnitId selected() const { return selected_; }

  /// This game; or if that has not begun, the one before.
  const History& last_played() const {
    return history_->length() == 0 && earlier_ ? *earlier_ : *history_;
  }

 private:
  Playtest(ScenarioSource source, const Replay* replay, int threads);

  bool attempt(const std::function<void()>& action);
  Scenario wanted() const;
  void take_draft();
  void start(std::uint64_t seed);
  void open_at(Tick tick);
  void branch();
  void amend();
  void play_to(double time);

  Draft draft_;
  std::uint64_t seed_;
  PilotKind pilot_ = PilotKind::careful;
  std::unique_ptr<History> history_;
  std::unique_ptr<History> earlier_;
  std::unique_ptr<Game> game_;
  Controls controls_;
  Odds odds_;
  std::vector<Knob> knobs_;
  std::string waiting_;
  UnitId selected_ = kNone;
  double time_ = 0;
  bool is_behind_draft_ = false;
  bool wants_branch_ =
      false;  ///< At the next tick; so a game that is only looked at loses nothing.
  double since_amending_ = 0;
  double since_looking_ = 0;  ///< At the files.
};

}  // namespace skerry
