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
    float lowest_health = 1;
    float slowest_speed = kInfinity;
    float worst_lag_squared = 0;
    bool has_fighters = false;
  };

  static Situation survey(const World& world);
  void think(const World& world, Navigator& navigator);
  UnitId choose_foe(const World& world, Navigator& navigator) const;
  Plan keep_out_of_harm(const World& world);
  std::optional<Plan> choose_caution(const World& world, const Situation& situation);
  std::optional<Point2> avoid_hazards(const World& world) const;
  Vec2 choose_move(const World& world, Navigator& navigator);

  bool careful_;
  CarefulSettings settings_;
  Tick patience_;
  bool gives_commands_;

  Plan plan_ = Plan::advance;
  Tick thinks_in_ = 0;
  UnitId foe_ = kNone;  ///< Whom it fights.
  GoalTracker goal_;
  Point2 destination_;  ///< Where it advances or falls back to, or stands guard.
  bool has_arrived_ = false;
  float pace_ = kInfinity;
  Threat threat_;
  Approach approach_;
  Tick fell_back_in_ = 0;
  Tick runs_again_in_ = 0;
  Tick sallies_until_ = 0;
  double hp_in_cover_ = 0;
  Attrition attrition_;
  // Both count from the last change of anyone's hit points.
  Tick ticks_sheltered_ = 0;  ///< Resting, or keeping out of a fight.
  Tick ticks_waited_ = 0;
  Tick next_command_ = 0;
};

}  // namespace skerry
