#pragma once

#include <string>
#include <vector>

#include "sim/unit.hpp"

namespace skerry {

/// A group or the squad that has been hit answers, whatever its orders are.
struct Alert {
  UnitId provoker = kNone;  ///< Who hit it last.
  Tick until = -1;
};

/// How a group stands. `state.hpp` lists every member.
struct GroupState {
  enum class Status : std::uint8_t { to_come, asleep, awake, defeated };

  Status status = Status::to_come;
  bool is_target = false;  ///< The objective `clear` waits for its defeat.
  UnitId leader = kNone;
  UnitId intruder = kNone;  ///< An opponent near its camp, or on its territory.
  Alert alert;
  int next_stop = 0;
  Tick away_in = 0;  ///< The last tick in which it had an intruder, or a member away from its post.
  Tick asleep_since = 0;
};

inline constexpr auto kGroupStatusNames =
    std::to_array<std::string_view>({"to_come", "asleep", "awake", "defeated"});
constexpr Names names_of(GroupState::Status /*unused*/) { return kGroupStatusNames; }

struct Group : GroupState {
  // What it is.
  std::string name;
  std::uint64_t key = 0;  ///< For its random streams.
  const HeadCount* roster = nullptr;
  Team team = Team::enemy;
  Behavior behavior = Behavior::camp;
  Tactic tactic = Tactic::swarm;
  Spot home;
  Terrain terrain = Terrain::plain;  ///< Of its home, or the one that it was placed `in`.
  bool misplaced = false;            ///< The island lacks that terrain.
  double health = 1;
  float spawn_radius = 0;
  float activation_radius = 0;
  float leash = 0;
  std::vector<Point2> route;

  // `changes.hpp` keeps these true.
  UnitId first_member = kNone;
  UnitId last_member = kNone;
  int living = 0;
  float extent = 0;         ///< Asleep, every member is this near home.
  double nearest_mark = 0;  ///< See `SleepTracker`.

  bool can_sleep() const { return skerry::can_sleep(behavior); }
  bool needs_orders() const { return behavior != Behavior::charge && behavior != Behavior::hold; }
  bool is_hidden() const { return behavior == Behavior::ambush && status == Status::asleep; }
  bool is_fielded() const { return status == Status::asleep || status == Status::awake; }
  bool is_among(const GroupChoice& choice, GroupId own_id) const {
    return choice.group == own_id || (team == Team::enemy && choice.terrain == terrain);
  }
};

struct Zone {
  std::string name;
  Spot center;
  float radius = 0;
  Tick ticks_to_capture = 0;
  bool misplaced = false;

  std::optional<Team> owner;
  Team claimant = Team::squad;
  Tick progress = 0;

  bool contains(const Mesh& mesh, CellId cell) const {
    return cell == center.cell ||
           distance_squared(mesh.sites[cell], center.position) <= square(radius);
  }
};

}  // namespace skerry
