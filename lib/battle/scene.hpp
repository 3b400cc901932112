// A battle as a spectator knows it. Pictures are drawn from this alone, and a replay stores it, so
// nothing here may need the rules to be understood.
#pragma once

#include "battle/battle.hpp"

namespace skerry {

/// How a role is told from the others.
struct RoleLook {
  std::string letter;  ///< Empty if there is no need of one.
  bool is_boss = false;
};

/// An ability or a status.
struct EffectLook {
  std::string name;
  std::optional<Color> color;  ///< Without one, an ability has its owner's.
};

/// What stays the same through a battle.
struct Stage {
  std::string scenario;
  std::uint64_t seed = 0;
  int tick_rate = 60;
  Objective objective = Objective::clear;
  double time_limit = 0;
  std::shared_ptr<const Island> island;
  std::vector<std::string> roles;
  std::vector<RoleLook> role_looks;   ///< One for each role.
  std::vector<EffectLook> abilities;  ///< The first is the attack.
  std::vector<EffectLook> statuses;
  std::vector<std::string> commands;
  std::vector<std::string> triggers;
  std::vector<Group> groups;  ///< Their names, teams, behaviours, homes, radii and routes.
  std::vector<Zone> zones;    ///< Their names, places and times to capture.

  double seconds_after(Tick tick) const { return skerry::seconds_after(tick, tick_rate); }
};

// What only the eye needs is rounded to these steps, which keeps a replay small.
inline constexpr float kPlaceStep = 0x1p-13F;
inline constexpr float kShareStep = 0x1p-5F;

struct Actor {
  RoleId role = 0;
  GroupId group = kNone;
  Team team = Team::enemy;
  State state = State::idle;
  UnitId target = kNone;
  Point2 position;
  Vec2 velocity;
  double hp = 0;
  double full_hp = 0;
  double shield = 0;
  std::optional<float> mana;  ///< As a share, if its role has any.
  Color color;
  float radius = 0;
  float speed = 0;  ///< On the ground where it stands, as are its vision and range.
  float vision = 0;
  float range = 0;
  float cast = 0;  ///< How far its cast has come.
  AbilityId casting = kAttack;
  UnitId cast_target = kNone;
  float cast_radius = 0;  ///< Of the area that its cast will hit.
  bool ranged = false;
  bool awake = false;
  bool enraged = false;
  bool is_summon = false;

  // Why it moves as it does.
  std::optional<Point2> slot;
  std::optional<Point2> goal;
  std::optional<Point2> waypoint;
  Forces forces;

  bool alive() const { return state != State::dead; }
  float shield_share() const {
    return full_hp > 0 ? saturate(static_cast<float>(shield / full_hp)) : 0;
  }
  float health() const { return full_hp > 0 ? saturate(static_cast<float>(hp / full_hp)) : 0; }
};

struct Shot {
  UnitId shooter = kNone;
  AbilityId ability = kAttack;
  Point2 position;
  Vec2 heading;
  float step = 0;  ///< Its distance in a tick.
  float flown = 0;
  float flight = 0;
  bool is_blast = false;
  bool arcs = false;
};

/// With no stacks, it is over.
struct StatusMark {
  UnitId unit = kNone;
  StatusId status = 0;
  int stacks = 0;
};

/// An area on the ground, or an aura round its owner.
struct AbilityArea {
  UnitId owner = kNone;
  AbilityId ability = kAttack;
  Point2 center;
  float radius = 0;
};

/// Something that happened in the tick, and that a picture shows.
struct VisualEvent {
  enum class Kind : std::uint8_t {
    strike,
    heal,
    blast,
    dash,
    arrival,
    death,
    damage,
    beam,
    ability,
    crit,
    miss,
    interrupt
  };

  Kind kind = Kind::strike;
  UnitId unit = kNone;
  UnitId target = kNone;  ///< The unit itself, if there is no other.
  Point2 position;        ///< A blast's centre, or where a dash or a beam began.
  double amount = 0;      ///< Hit points, or a blast's radius.
  AbilityId ability = kAttack;
};
inline constexpr auto kVisualEventNames =
    std::to_array<std::string_view>({"strike", "heal", "blast", "dash", "arrival", "death",
                                     "damage", "beam", "ability", "crit", "miss", "interrupt"});
constexpr Names names_of(VisualEvent::Kind /*unused*/) { return kVisualEventNames; }

struct ZoneStatus {
  std::optional<Team> owner;
  Team claimant = Team::squad;
  Tick progress = 0;
};

struct TriggerStatus {
  bool has_fired = false;
};

/// How things stand after one tick.
struct Scene {
  Tick tick = 0;
  std::optional<Ending> ending;
  UnitId player = kNone;
  CommandId command = 0;
  std::optional<Plan> plan;
  bool shielded = false;  ///< The player is. Replays of the first release say no more of shields.
  int targets_left = 0;
  PlayerInput input;

  std::vector<Actor> actors;  ///< By id.
  std::vector<Shot> shots;
  std::vector<StatusMark> statuses;
  std::vector<AbilityArea> areas;
  std::vector<AbilityArea> auras;
  std::vector<VisualEvent> events;
  std::vector<Group::Status> groups;
  std::vector<ZoneStatus> zones;
  std::vector<TriggerStatus> triggers;

  const Actor* living_player() const {
    return player != kNone && actors[player].alive() ? &actors[player] : nullptr;
  }
};

/// For a battle that has been started.
Stage stage_of(const Battle& battle);

/// Reuses the scene's buffers. Visual events and forces need a battle that keeps its events.
void capture_scene(const Battle& battle, Scene& scene);

}  // namespace skerry
