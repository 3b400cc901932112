// The vector half of each system: what is done for every unit, or every pair, in every tick. It is
// in sim/kernels/, written once and compiled for each instruction set. Every width gives the same
// bits. For what few units need, a kernel calls the scalar half, one unit at a time.
#pragma once

#include <string>
#include <vector>

#include "sim/world.hpp"

namespace skerry {

struct Kernels {
  /// Fills in what each unit senses of the awake, and its separation, alignment and cohesion.
  void (*sense)(Crowd&);
  /// Calls `decide_for` on each unit whose premise no longer holds.
  void (*decide)(World&);
  void (*steer)(World&);
  // Each returns the length of the longest step.
  float (*move)(World&);
  float (*collide)(World&);
  /// Lists in `Scratch::attackers` all who are ready and may have a target in range.
  void (*find_attackers)(World&);
  /// A bit for each of a run of up to 64 who is within a radius, and whose health is below a share.
  std::uint64_t (*find_within)(const Crowd&, Run, Point2 center, float radius, float health_below);
};

/// Those of the widest instruction set that the CPU has and the crowd can fill.
const Kernels& kernels_for(const Crowd& crowd);

/// The vector instruction sets that this CPU and this build share, widest first.
std::vector<std::string> vector_targets();

/// For tests and benchmarks: battles that start from now on use that one, or the best if it is "".
void force_vector_target(std::string_view name);

// The scalar halves.

void decide_for(World& world, Unit& unit);

/// No premise covers a healer's choice of patient, or where the patient stands.
void watch_patient(World& world, Unit& healer);

/// A squad member steers round the player when it is within this many times their two radii.
inline constexpr float kBerth = 1.5F;

struct Pull {
  Vec2 vector;
  bool detours = false;
};

/// The pull towards a goal that water or the player may be in the way of.
Pull pull_round_obstacles(World& world, Unit& unit, Point2 goal, float strength, bool needs_path);

/// What a unit in a cell by the water wishes instead.
Vec2 mind_the_shore(World& world, const Unit& unit, Vec2 wish, bool arriving);

// Each takes a step that may change the unit's footing, and returns its length.
float walk_over_ground(World& world, Unit& unit);
float shove_over_ground(World& world, Unit& unit, Vec2 push);

}  // namespace skerry
