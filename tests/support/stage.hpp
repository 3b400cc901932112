// Small battles on a flat island, set up so that one rule at a time decides what happens.
#pragma once

#include <functional>

#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {

/// A group of one role on one point. Unless it is told otherwise, it is one unit that holds.
struct Piece {
  Team team;
  std::string role;
  double x;
  double y;
  std::string behavior = "hold";
  double health = 1;
  int count = 1;

  Piece as(const std::string& new_behavior) const;
  Piece at_health(double share) const;
  Piece times(int new_count) const;
};

Piece ours(const std::string& role, double x, double y = 0.5);
Piece theirs(const std::string& role, double x, double y = 0.5);

/// Changes to the scenario, as for --set.
using Sets = std::vector<std::string>;
Sets operator+(Sets sets, const Sets& more);

/// The pieces become the groups a, b, c..., so their ids are in the order given. The objective is
/// `survive`, so that the battle outlasts the enemy. There are two more roles:
///   dummy  has 1000 hit points, and sees and does nothing.
///   boid   is harmless, has next to no inertia, reaction or steering weights, and moves 0.001 a
///   tick at most.
TestBattle stage(const std::vector<Piece>& pieces, const Sets& sets = {});

/// The same with a scripted player at (0.5, 0.5), who is unit 0 and by default has no squad.
TestBattle stage_with_player(const std::vector<Piece>& pieces, const Sets& sets = {});

/// What a boid has of its speed of 0.06 after one tick: see the test of `agility`.
inline constexpr float kBoidSpeed = 0.06F * (1 - 1 / (1 + 10'000.0F / 30));

// Each gives one of the `Sets`.
std::string script(const std::string& steps);
std::string paint(const std::string& edits);
std::string paint_all(const std::string& ground);

/// Runs until the condition holds. False if it does not within the time, or the battle ends first.
bool run_until(TestBattle& battle, double most_seconds, const std::function<bool()>& condition);

using Ticks = std::vector<Tick>;
using Words = std::vector<std::string>;

/// Of the events of one type; with a unit, only of its own.
Ticks ticks_of(const TestBattle& battle, EventType type, UnitId unit = kNone);
Words names_in(const TestBattle& battle, EventType type, UnitId unit = kNone);

UnitId first_target(const TestBattle& battle, UnitId attacker);
std::string state_of(const TestBattle& battle, UnitId id);
double hp_lost(const TestBattle& battle, UnitId id);
float gap_between(const TestBattle& battle, UnitId one, UnitId other);
float gap_to(const TestBattle& battle, UnitId id, Point2 point);
bool stands_in_water(const TestBattle& battle, UnitId id);

/// "win: cleared", for example, or "going on".
std::string ending_of(const TestBattle& battle);

/// Equal but for the rounding that some hundred steps in floats add up to.
inline Approx about(double value, double margin = 2e-5) {
  return Approx(value).epsilon(0).margin(margin);
}

}  // namespace skerry
