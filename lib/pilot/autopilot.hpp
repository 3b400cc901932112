// The rules by which `novice`, `careful` and `expert` play. `reckless` has none of their habits.
#pragma once

#include "pilot/goal_tracker.hpp"
#include "pilot/tactics.hpp"

namespace skerry {

enum class Plan : std::uint8_t {
  advance,
  fight,
  guard,
  wait,
  rest,
  fall_back,
  press,
  kite,
  hold,
  keep_away
};
inline constexpr auto kPlanNames =
    std::to_array<std::string_view>({"advance", "fight", "guard", "wait", "rest", "fall_back",
                                     "press", "kite", "hold", "keep_away"});
constexpr Names names_of(Plan /*unused*/) { return kPlanNames; }

/// What a pilot does in a fight. As it is made, it leaves everything to the pilot's habits.
struct Gambit {
  FightPlan stance = FightPlan::usual;
  UnitId focus = kNone;
  CommandId command = kNone;
  bool uses_ability = false;  ///< As soon as it can.

  friend bool operator==(const Gambit&, const Gambit&) = default;
};

class Autopilot {
 public:
  Autopilot(const World& world, const PlayerSettings& settings);

  PlayerInput decide(const World& world, Navigator& navigator);
  Plan plan() const { return plan_; }

  /// It holds from the next decision on.
  void follow(const Gambit& gambit) { gambit_ = gambit; }

  /// Whether the coming call of `decide` makes a new decision.
  bool is_due(const World& world) const { return world.tick + 1 >= thinks_in_; }

  /// Whom it would fight now; none between fights.
  UnitId choose_foe(const World& world, Navigator& navigator) const;

  bool gives_commands() const { return gives_commands_; }

 private:
  struct Situation {
    float lowest_health = 1;
    float slowest_speed = kInfinity;
    float worst_lag_squared = 0;
    bool has_fighters = false;
  };

  static Situation survey(const World& world);
  void think(const World& world, Navigator& navigator);
  Plan take_stance(const World& world);
  void give_orders(const World& world, PlayerInput& input);
  Plan keep_out_of_harm(const World& world);
  std::optional<Plan> choose_caution(const World& world, const Situation& situation);
  std::optional<Point2> avoid_hazards(const World& world) const;
  Vec2 choose_move(const World& world, Navigator& navigator);

  bool has_habits_;
  PilotHabits settings_;
  Tick patience_;
  bool gives_commands_;

  Gambit gambit_;
  Plan plan_ = Plan::advance;
  Tick thinks_in_ = 0;
  UnitId foe_ = kNone;  ///< Whom it fights.
  GoalTracker goal_;
  Point2 destination_;  ///< Where it advances or falls back to, or stands guard.
  bool has_arrived_ = false;
  float pace_ = kInfinity;
  Threat threat_;
  Approach approach_;
  bool minds_hazards_ = false;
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
