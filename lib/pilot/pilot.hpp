// Pilots play the player. They read the world and return an input; they change nothing.
#pragma once

#include <variant>

#include "pilot/expert.hpp"
#include "pilot/script_pilot.hpp"

namespace skerry {

/// A pilot that lives elsewhere: another program, or a recording of one.
class OutsidePilot {
 public:
  OutsidePilot() = default;
  OutsidePilot(const OutsidePilot&) = delete;
  OutsidePilot& operator=(const OutsidePilot&) = delete;
  virtual ~OutsidePilot() = default;

  virtual PlayerInput decide(const World& world, Navigator& navigator) = 0;
};

class Pilot {
 public:
  /// Call after `start_battle`, or later to take over. It keeps its buffers from battle to battle.
  void start(const World& world) { start(world, world.settings().player); }

  /// The same with other settings than the scenario's. They must outlive the pilot.
  void start(const World& world, const std::optional<PlayerSettings>& player);

  /// Says who plays for `pilot: external`. It must outlive the battle.
  void connect(OutsidePilot& outside) { outside_ = &outside; }

  /// The input for the coming tick. Throws InputError if an external pilot is not connected.
  PlayerInput decide(const World& world);

  /// What an autopilot has just decided to do, if that is new; otherwise empty.
  std::string_view news() const { return news_; }

  /// What an autopilot is doing; nothing for the other pilots.
  std::optional<Plan> plan() const;

  /// Where the last input leads, if it came of looking for a way.
  const std::optional<Course>& course() const { return course_; }

 private:
  PlayerInput think(const World& world);

  Navigator navigator_;
  std::variant<std::monostate, ScriptPilot, Autopilot, Expert> mind_;  ///< Empty for `external`.
  OutsidePilot* outside_ = nullptr;
  bool is_fresh_ = true;
  std::string_view news_;
  std::optional<Course> course_;
};

bool is_played_externally(const BattleSettings& settings);

}  // namespace skerry
