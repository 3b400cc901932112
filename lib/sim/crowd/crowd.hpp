// The awake units of both teams, as columns that the vector kernels can read.
//
// `World::units` is the truth, and the crowd is a copy of what a tick needs of it. Whoever changes
// one of those fields updates the copy through sim/crowd/gather.hpp.
#pragma once

#include "sim/crowd/grid.hpp"

namespace skerry {

struct Kernels;

/// The bits of `Crowd::traits`.
enum Trait : std::int32_t {
  kPresent = 1 << 0,  ///< The place holds a unit.
  kSteers = 1 << 1,   ///< It is not the player, holding, or casting.
  kIsPlayer = 1 << 2,
  kInSquad = 1 << 3,
  kHeals = 1 << 4,
  kSeeks = 1 << 5,    ///< It must know its nearest opponent, however far.
  kTallies = 1 << 6,  ///< It may retreat, so it must know how many it sees, and where.
  kRetreats = 1 << 7,
  kRepositions = 1 << 8,
  kHasGoal = 1 << 9,
  kFollows = 1 << 10,        ///< Its goal is a place.
  kTracksNearest = 1 << 11,  ///< Its goal is wherever its nearest opponent stands.
  kAimsAtNearest = 1 << 12,  ///< It has a target, which is its nearest opponent.
  kAimsAtOther = 1 << 13,    ///< It has some other target, or a cast to finish.
  kOnShore = 1 << 14,
  kTires = 1 << 15,    ///< Its stamina may change.
  kByRiver = 1 << 16,  ///< Its speed may change within its cell.
};

/// Few cells have more sides. A step in one that does is always left to scalar code.
inline constexpr std::size_t kMostSides = 8;

struct Crowd {
  std::uint32_t size = 0;
  PerTeam<Grid> grids;     ///< The squad's team has the first places, and the enemy the rest.
  bool stale = true;       ///< Someone has come or gone, so it must be gathered again.
  bool changed = true;     ///< Some column has, since *sense*.
  bool was_still = false;  ///< None did in the tick before, so the kernels' answers stand.
  float largest_radius = 0;
  float largest_vision = 0;  ///< At least.
  float drift = 0;           ///< Nobody has moved farther than this since *sense*.
  float shift = 0;           ///< Nor had farther than this by then, since the crowd was gathered.
  const Kernels* kernels = nullptr;

  // Each column is `kMaxLanes` longer than the crowd, and the traits there are none.
  IntColumn id;
  IntColumn traits;
  PairColumn<Point2> position;
  PairColumn<Point2> gathered_at;
  PairColumn<Vec2> velocity;
  Column health;
  IntColumn acts_in;  ///< The first tick in which it is ready, or its cast ends.

  // From the role.
  Column radius;
  Column separation_radius;
  Column closing;  ///< The share of the gap to the wanted velocity that a tick closes.
  Column braking_time;
  struct Weights {
    Column separation;
    Column separation_near_enemies;
    Column alignment;
    Column cohesion;
    Column follow;
    Column attack;
    Column avoid_enemies;
    Column retreat;
  } weights;

  // From the footing.
  Column speed;
  Column vision;
  Column range;
  Column standoff;
  Column clearance;
  // The site of its cell, and of each neighbour. Neither is kept up where all cells are alike.
  PairColumn<Point2> site;
  std::array<PairColumn<Point2>, kMostSides> across;

  // From the last decision.
  PairColumn<Point2> goal;
  Column stop;
  PairColumn<Point2> post;
  IntColumn premise_nearest;
  Column premise_low;
  Column premise_high;

  // What *sense* finds.
  IntColumn nearest;  ///< An opponent in sight, or sought; else -1.
  Column nearest_squared;
  PairColumn<Point2> nearest_position;
  Column opponents;  ///< How many are in sight. Without `kTallies`, 1 may stand for many.
  PairColumn<Vec2> to_opponents;  ///< With `kTallies`, the sum of the offsets to them.
  Column allies;
  Column closest_ally_squared;  ///< No ally is closer than this.
  Column closest_opponent_squared;
  PairColumn<Vec2> separation;
  PairColumn<Vec2> alignment;
  PairColumn<Vec2> cohesion;
  Column rally;  ///< Extra cohesion, kept only while some role gives it.

  Column step;  ///< How far *move* took it, at most.
  PairColumn<Vec2> push;
  IntColumn chosen;  ///< No column, but room for a list of places.

  /// How far anyone may be from the grid cell that lists it.
  float slack() const { return shift + drift; }
  UnitId unit_at(std::size_t place) const { return static_cast<UnitId>(id[place]); }
  bool has(std::size_t place, Trait trait) const { return (traits[place] & trait) != 0; }
  bool is_still() const { return !changed && !stale; }
  bool is_at_rest() const { return was_still && !changed; }
  bool has_cells() const { return size >= kGridFrom; }

  void resize(std::uint32_t new_size);
};

}  // namespace skerry
