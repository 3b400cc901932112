// The `careful` and `reckless` pilots. Reckless is careful without any of its cautions or tricks.
#pragma once

#include "pilot/goal_tracker.hpp"
#include "pilot/tactics.hpp"

namespace skerry {

enum class Plan : std::uint8_t { advance, fight, guard, wait, rest, fall_back };
inline constexpr auto kPlanNames =
    std::to_array<std::string_view>({"advance", "fight", "guard", "wait", "rest", "fall_back"});
constexpr Names names_of(Plan /*unused*/) { return kPlanNames; }

class Autopilot {
 public:
  Autopilot(const World& world, const PlayerSettings& settings);

  PlayerInput decide(const World& world, Navigator& navigator);
  Plan plan() const { return plan_; }

 private:
  struct Situation {
    UnitId foe =
        kNone;  ///< The nearest to the player of those whom the squad sees and it can reach.
    float lowest_health = 1;
    float slowest_speed = kInfinity;
    float worst_lag_squared = 0;
    bool has_healer = false;
    bool has_fighters = false;
  };

  Situation survey(const World& world) const;
  void remember_foe(const World& world, Situation& situation);
  std::optional<Plan> choose_caution(const World& world, const Situation& situation);
  Vec2 choose_move(const World& world, const Situation& situation, Navigator& navigator);

  bool careful_;
  CarefulSettings settings_;
  Ability ability_;
  bool gives_commands_;
  bool has_surveyed_ = false;
  Situation surveyed_;
  Attrition attrition_;
  Point2 base_;  ///< Where it stands guard when there is nowhere to go.
  GoalTracker goal_;
  std::optional<Point2> destination_;
  Plan plan_ = Plan::advance;
  // Both count from the last change of anyone's hit points.
  Tick ticks_sheltered_ = 0;  ///< Resting or falling back.
  Tick ticks_waited_ = 0;
  UnitId last_foe_ = kNone;
  Tick fight_ends_ = 0;
  Point2 fight_center_;
  UnitId focus_ = kNone;
  Tick next_command_ = 0;
};

}  // namespace skerry
