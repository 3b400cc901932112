#pragma once

#include "core/time.hpp"
#include "island/paths.hpp"
#include "sim/config/rulebook.hpp"

namespace skerry {

/// A unit's index in `World::units`. Nobody is ever taken out, so it never changes.
using UnitId = std::uint32_t;

enum class State : std::uint8_t { idle, follow, attack, reposition, cast, heal, retreat, dead };
inline constexpr auto kStateNames = std::to_array<std::string_view>(
    {"idle", "follow", "attack", "reposition", "cast", "heal", "retreat", "dead"});
constexpr Names names_of(State /*unused*/) { return kStateNames; }

/// What decides where a unit goes: the pilot, the formation, or its group's behaviour.
enum class Duty : std::uint8_t { player, squad, camp, patrol, territory, charge, hold };

/// What the unit's role comes to on the cell where it stands. It is worked out again only when the
/// cell, the role or the unit's rage changes.
struct EffectiveStats {
  float speed = 0;
  float vision = 0;
  float range = 0;
  float standoff = 0;
  float clearance = 0;  ///< A straight walk shorter than this meets no obstacle.
  float stamina_drain = 0;
  bool near_river = false;
  bool on_shore = false;
};

/// Where *decide* has told *steer* to go.
struct Intent {
  enum class Kind : std::uint8_t { none, reach_place, close_on_unit };

  Point2 goal;
  float stop = 0;  ///< How far short of the goal.
  Kind kind = Kind::none;
  UnitId quarry = kNone;  ///< Whom it closes on.
};

/// What a unit's last decision rests on. While the same opponent is its nearest, at a squared
/// distance over `low` and up to `high`, deciding again would give the same answer. All else that
/// a decision reads either never changes, or resets the premise when it does.
struct Premise {
  UnitId nearest = kNone;
  float low = kInfinity;  ///< So by default it never holds.
  float high = kInfinity;

  bool holds(UnitId id, float squared) const {
    return id == nearest && squared > low && squared <= high;
  }
};

/// It starts on a cache line, so that the first, which *move* writes in every tick, is just one.
struct alignas(64) Unit {
  Point2 position;
  Vec2 velocity;
  double distance = 0;
  std::uint32_t place = 0;  ///< In the crowd, while it is awake.
  CellId cell = kNoCell;
  float radius = 0;
  float speed = 0;   ///< The footing's, less what rivers and tiredness take.
  float health = 1;  ///< `hp` as a share of full health.
  EffectiveStats stats;

  Team team = Team::enemy;
  Duty duty = Duty::hold;
  State state = State::idle;
  State state_before_cast = State::idle;
  bool awake = false;
  bool healing = false;    ///< It has started to heal, and goes on until all are well.
  bool returning = false;  ///< It has turned back, and goes all the way to its post.
  bool enraged = false;

  std::uint32_t role_row = 0;  ///< In `World::roles`.
  GroupId group = kNone;
  UnitId nearest = kNone;  ///< The nearest opponent in sight.
  UnitId target = kNone;   ///< Whom it means to attack or heal.
  Microticks ready_at = 0;
  Intent intent;
  Premise premise;
  Point2 post;  ///< Its formation slot, or its place in its camp.
  float stamina = 1;
  Route route;
  double hp = 0;
  Microticks release_at = 0;

  bool alive() const { return state != State::dead; }
  Spot spot() const { return {position, cell}; }
};

/// The rest of a unit, which few ticks touch: who it is and what it has done.
struct UnitTotals {
  RoleId role = 0;
  std::uint64_t key = 0;  ///< For its random streams: its group, its role and its number.
  UnitId next_in_group = kNone;
  Vec2 slot;                   ///< Its offset from the player or the leader whom it follows.
  CellId slot_cell = kNoCell;  ///< Where that lay lately, to search from.
  UnitId trespasser = kNone;
  bool was_raised = false;

  double full_hp = 0;
  double incoming = 0;  ///< This tick's damage, while *resolve* adds it up.
  int attacks = 0;
  int kills = 0;
  double damage_dealt = 0;
  double overkill = 0;
  double damage_taken = 0;
  double healing = 0;
  double healing_received = 0;
  Tick died_in = 0;
  UnitId killed_by = kNone;
};

}  // namespace skerry
