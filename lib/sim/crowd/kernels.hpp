// The vector half of each system: what is done for every unit, or every pair, in every tick. It is
// in sim/crowd/kernels/, written once and compiled for each instruction set. Every width gives the
// same bits. For what few units need, a kernel calls the scalar half, one unit at a time.
#pragma once

#include <bit>
#include <span>

#include "core/vector_target.hpp"
#include "sim/world.hpp"

namespace skerry {

/// Places in the crowd, in order. They are good until the next such list is made.
using Places = std::span<const std::int32_t>;

inline constexpr std::uint32_t kLongestSearch = 64;
inline constexpr float kTiny = 1e-18F;  // Keeps a division by zero out.

/// How many a search finds where there are very many.
enum class Scope : std::uint8_t {
  all,
  felt,     ///< Of a heap, only some: see `Grid::most_felt`.
  noticed,  ///< The same, and of a throng only the nearest: see `Grid::window_of_nearest`.
};

/// Whom to find. The kernel tests health and traits too, which spares a look at each unit that
/// fails. A search for the best may narrow the limits on health as it goes.
struct UnitSearch {
  Point2 center;
  float radius = 0;
  Scope scope = Scope::all;
  float health_below = kInfinity;
  float hp_below = kInfinity;
  float hp_above = -1;
  std::int32_t hint = kPresent;  ///< Those with none of these traits may be left out.

  bool admits(const Crowd& crowd, std::size_t place) const {
    return (health_below == kInfinity || crowd.health[place] < health_below) &&
           (hp_below == kInfinity || crowd.hp[place] < hp_below) &&
           (hp_above < 0 || crowd.hp[place] > hp_above);
  }
  bool admits(const Unit& unit) const {
    const auto hp = static_cast<float>(unit.hp);
    return unit.health < health_below && hp < hp_below && hp > hp_above;
  }
};

struct Kernels {
  /// Fills in everyone's flock. Only for a crowd with a grid: without one, `sense` does it.
  void (*see_flocks)(Crowd&);
  /// Lists those who think in this tick, and finds their nearest opponents among the awake.
  void (*sense)(Crowd&, Tick);
  void (*separate)(Crowd&);
  /// Returns whether anyone moves, or may start to with no new thought.
  bool (*steer)(World&);
  // Each returns the length of the longest step.
  float (*move)(World&);
  float (*collide)(World&);

  /// Those who are ready, and may have a target in range.
  Places (*find_attackers)(Crowd&, Tick);
  /// A bit for each who is found in a run of 1 to `kLongestSearch`.
  std::uint64_t (*find_within)(const Crowd&, Run, const UnitSearch&);
  /// The farthest that anyone is from where it was gathered.
  float (*measure_slack)(const Crowd&);
};

/// Those of the widest instruction set that the CPU has and the crowd can fill.
const Kernels& kernels_for(const Crowd& crowd);

// The scalar halves.

/// Rounding, and leaning away from a shore, can lengthen a step by this much.
inline float step_margin(const World& world) { return 8 * world.tolerance; }

// Each takes a step that may change the unit's stats.
void walk_over_ground(World& world, Unit& unit);
void shove_over_ground(World& world, Unit& unit, Vec2 push);

/// Adds to the pushes on two who overlap, at those places.
void push_apart(Crowd& crowd, std::size_t one, std::size_t other, bool are_allies);

/// After a step that may have crossed the bank of a river.
void wade(World& world, Unit& unit);

/// Drains or restores stamina, after the step.
void tire(World& world, Unit& unit);

}  // namespace skerry
