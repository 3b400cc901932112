// The `expert` pilot. In a fight it plays a few plans out in its head, and follows the best: this
// is portfolio search.
#pragma once

#include "pilot/autopilot.hpp"

namespace skerry {

class Expert {
 public:
  Expert(const World& world, const PlayerSettings& settings);

  PlayerInput decide(const World& world, Navigator& navigator);

  Plan plan() const { return autopilot_.plan(); }

 private:
  bool may_try(FightPlan plan) const { return std::ranges::count(settings_.plans, plan) > 0; }
  double cost_of_round() const;
  void reconsider(const World& world, Navigator& navigator);
  void list_challengers(std::vector<Gambit>& gambits);
  double play_out(const Gambit& gambit);

  ExpertSettings settings_;
  Autopilot autopilot_;
  Gambit first_;  ///< What each fight starts with.
  Gambit gambit_;
  Tick horizon_;
  double credit_;  ///< In ticks that it may yet play out.
  std::size_t turn_ = 0;

  // These are kept only for their buffers.
  World guess_;
  World trial_;
  Navigator trial_navigator_;
};

}  // namespace skerry
