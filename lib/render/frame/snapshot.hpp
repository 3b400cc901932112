// All that changes from frame to frame. A snapshot owns its data, so one thread can draw it while
// the battle moves on.
#pragma once

#include <string>
#include <vector>

#include "battle/scene.hpp"
#include "core/angle.hpp"
#include "render/canvas/view.hpp"

namespace skerry {

struct StatusPip {
  Color color;
  int stacks = 0;
};

/// A living unit.
struct UnitSprite {
  UnitId id = kNone;
  Point2 position;
  Rad heading;
  float radius = 0;
  float health = 1;
  float flash = 0;  ///< 1 as it is hit, fading to 0.
  float cast = 0;   ///< How far its cast has come; 0 if it is not casting.
  Color color;
  Team team = Team::enemy;
  bool is_player = false;
  bool ranged = false;
  bool asleep = false;
  bool hidden = false;
  bool enraged = false;
  bool shielded = false;
  float shield = 0;  ///< As a share of its full health.
  std::optional<float> mana = {};
  std::string letter = {};
  std::vector<StatusPip> statuses = {};
  std::string casting = {};  ///< The name of the ability, unless that is its attack.
};

/// What the overlays show of a unit that is awake.
struct UnitOverlay : UnitSprite {
  struct Footprint {
    Point2 place;
    float age = 0;  ///< From 0 to 1.
  };

  State state = State::idle;
  float vision = 0;
  float range = 0;
  std::optional<Point2> target;
  bool heals = false;  ///< Its target is an ally.
  std::optional<Point2> slot;
  std::vector<Point2> path;
  std::vector<Footprint> trail;  ///< The newest first.
  Forces forces;
};

struct Missile {
  Point2 position;
  Vec2 heading;
  float flown = 0;
  float height = 0;  ///< Above the ground, if it arcs.
  Color color;
  bool is_blast = false;
};

/// A circle on the ground.
struct AreaSprite {
  enum class Kind : std::uint8_t { lasting, aura, cast };

  Kind kind = Kind::lasting;
  Point2 center;
  float radius = 0;
  Color color;
  float progress = 0;  ///< Of the cast that will hit it.
};

/// A brief sign of something that happened.
struct Effect {
  using Kind = VisualEvent::Kind;

  Kind kind = Kind::strike;
  Point2 from;
  Point2 at;
  float radius = 0;
  Color color;
  double amount = 0;
  UnitId subject = kNone;  ///< Whose amount it is.
  double began = 0;        ///< In the battle's seconds.
  std::uint64_t key = 0;   ///< For its particles' random stream.
  std::string text = {};
};

/// One line of the squad's panel, or a boss's bar.
struct Vitals {
  std::string name;
  Color color;
  float health = 0;
  std::string letter = {};
  float shield = 0;
  std::string note = {};  ///< For a boss: its statuses, and what it is casting.
};

/// What a letter or a colour in the picture stands for.
struct KeyEntry {
  std::string name;
  Color color;
  std::string letter = {};  ///< Empty for a status.
};

/// What someone who plays has clicked on.
struct Clicks {
  UnitId selected = kNone;
  UnitId focus = kNone;
  std::optional<Point2> destination;
};

struct Snapshot {
  double time = 0;
  View view;
  float map_scale = 1;  ///< At which the map is painted, before it is fitted to the view.
  std::vector<UnitSprite> figures;
  std::vector<UnitOverlay> unit_overlays;
  std::vector<Missile> missiles;
  std::vector<AreaSprite> areas;
  std::vector<Effect> effects;
  std::vector<Group::Status> groups;
  std::vector<ZoneStatus> zones;
  Clicks clicks;

  std::vector<Vitals> squad;
  std::vector<Vitals> bosses;
  std::vector<KeyEntry> key;
  std::string command;  ///< Empty without a player.
  std::optional<Plan> plan;
  std::string objective;
  std::optional<Ending> ending;
  double since_ending = 0;
};

}  // namespace skerry
