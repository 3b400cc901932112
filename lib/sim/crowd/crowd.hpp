// The awake units of both teams, as columns that the vector kernels can read.
//
// `World::units` is the truth, and the crowd is a copy of what a tick needs of it. The functions of
// sim/changes.hpp keep the copy true.
#pragma once

#include "sim/crowd/grid.hpp"

namespace skerry {

struct Kernels;

/// The bits of `Crowd::traits`.
enum Trait : std::int32_t {
  kPresent = 1 << 0,  ///< The place holds a unit.
  kSteers = 1 << 1,   ///< It is not the player, holding, or casting.
  kIsPlayer = 1 << 2,
  kSeeks = 1 << 3,     ///< It must know its nearest opponent, however far.
  kAims = 1 << 4,      ///< It has someone to attack or heal, or a cast to finish.
  kAimsAway = 1 << 5,  ///< Perhaps not at an opponent who is awake.
  kFollows = 1 << 6,
  kSqueezes = 1 << 7,
  kOnShore = 1 << 8,
  kTires = 1 << 9,  ///< Its stamina may change.
  kCanWalk = 1 << 10,
  kSupports = 1 << 11,
  kHitsAllRound = 1 << 12,
};

/// The trait of those whose target or nearest opponent is some unit. One in 16 ids shares each.
constexpr std::int32_t heeding(UnitId id) { return 1 << (15 + id % 16); }

/// Few cells have more sides. A step in one that does is always left to scalar code.
inline constexpr std::size_t kMostSides = 8;

struct Crowd {
  std::uint32_t size = 0;
  PerTeam<Grid> grids;    ///< The squad's team has the first places, and the enemy the rest.
  bool stale = true;      ///< Someone has come or gone, so it must be gathered again.
  bool settled = false;   ///< Nobody moved in the last tick, and nobody has a new reason to.
  bool moves = false;     ///< Someone may move in this substep.
  bool collides = false;  ///< They have steered since the last *collide*, or that left work.
  float largest_radius = 0;
  float largest_vision = 0;  ///< At least.
  float skin = 0;            ///< The grids are sorted again once someone has moved this far.
  float slack = 0;           ///< Nobody has moved farther than this since they were.
  float drift = 0;           ///< Nor farther than this since the gaps were brought up to date.
  float longest_step = 0;    ///< Of the last *move*.
  int substep = 0;           ///< Of this tick.
  float flock_radius = 0;    ///< Allies farther off are in nobody's flock.
  Tick flocks_due = 0;
  Tick next_thought = 0;  ///< Nobody thinks before this tick.
  const Kernels* kernels = nullptr;

  // Each column is `kMaxLanes` longer than the crowd, and the traits there are none.
  IntColumn id;
  IntColumn traits;
  PairColumn<Point2> position;
  PairColumn<Point2> gathered_at;
  PairColumn<Vec2> velocity;
  Column health;
  Column hp;

  // From the role.
  Column radius;
  Column separation_radius;
  Column closing;  ///< The share of the gap to the wanted velocity that one *steer* closes.

  // From the effective stats.
  Column speed;
  Column to_bank;  ///< It can go so far in its cell before it enters or leaves a river.
  Column vision;
  Column range;
  // The site of its cell, and of each neighbour. Neither is kept up where all cells are alike.
  PairColumn<Point2> site;
  std::array<PairColumn<Point2>, kMostSides> across;

  // From the mind.
  IntColumn thought_in;
  IntColumn thinks_in;
  IntColumn acts_in;  ///< The first tick in which it is ready, or its cast ends.
  PairColumn<Point2> goal;
  PairColumn<Vec2> goal_velocity;
  Column stop;
  Column ramp;
  Column pull;
  PairColumn<Vec2> urge;
  Column separation_weight;

  // What *sense* finds, for those who think in this tick.
  IntColumn nearest;  ///< An opponent in sight, or sought; else -1.
  Column nearest_squared;

  // Each one's flock, as *sense* last saw it.
  Column allies;
  PairColumn<Vec2> alignment;
  PairColumn<Vec2> cohesion;

  // No ally, and no opponent who is awake, is nearer than this, less twice the drift.
  Column ally_gap;
  Column opponent_gap;

  PairColumn<Vec2> separation;
  Column step;                 ///< How far *move* took it, at most.
  PairColumn<Vec2> push;       ///< Zero, except within *collide*.
  IntColumn chosen;            ///< No column, but room for two lists of places.
  std::uint32_t thinkers = 0;  ///< How many *sense* has listed there.

  UnitId unit_at(std::size_t place) const { return static_cast<UnitId>(id[place]); }
  bool has(std::size_t place, Trait trait) const { return (traits[place] & trait) != 0; }
  bool has_cells() const { return size >= kGridFrom; }
  bool has_heap() const { return grids[Team::squad].has_heap() || grids[Team::enemy].has_heap(); }

  void resize(std::uint32_t new_size);
};

}  // namespace skerry
