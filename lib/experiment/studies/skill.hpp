// A ladder of pilots: how hard is it, for whom, and can it be cheesed?
#pragma once

#include "experiment/runner/base_scenario.hpp"
#include "experiment/runner/runner.hpp"
#include "stats/break_even.hpp"

namespace skerry {

inline constexpr int kDefaultSkillRuns = 200;

/// One way to play the scenario.
struct Playstyle {
  std::string name;
  Assignments changes;
  Summary summary = {};  ///< At the scenario's own `power`.
  BreakEven break_even = {};
  std::vector<Dose> curve = {};  ///< In order of `power.enemy`.
};

struct SkillStudy {
  std::string scenario;
  double power = 1;                     ///< The scenario's own, for the enemy.
  std::vector<Playstyle> pilots;        ///< Those of `kLadder`.
  std::vector<Playstyle> restrictions;  ///< `expert`, less one of its choices.
  std::vector<Playstyle> plans;         ///< One plan throughout. These have no break-even.
  std::vector<std::string> warnings;
};

SkillStudy study_skill(const BaseScenario& base, const Seeds& seeds, Runner& runner);

}  // namespace skerry
