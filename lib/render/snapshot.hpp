// All that changes from frame to frame. A snapshot owns its data, so one thread can draw it while
// the battle moves on.
#pragma once

#include <string>
#include <vector>

#include "core/angle.hpp"
#include "render/view.hpp"
#include "sim/world.hpp"

namespace skerry {

/// A living unit.
struct Figure {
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
};

struct Missile {
  Point2 position;
  Vec2 heading;
  float flown = 0;
  float height = 0;  ///< Above the ground, if it arcs.
  Color color;
  bool is_blast = false;
};

/// A brief sign of something that happened.
struct Effect {
  enum class Kind : std::uint8_t { strike, heal, blast, dash, arrival, death, damage };

  Kind kind = Kind::strike;
  Point2 from;
  Point2 at;
  float radius = 0;
  Color color;
  double amount = 0;
  UnitId subject = kNone;  ///< Whose amount it is.
  double began = 0;        ///< In the battle's seconds.
};

/// One line of the squad's panel.
struct Vitals {
  std::string name;
  Color color;
  float health = 0;
};

struct Snapshot {
  double time = 0;
  View view;
  std::vector<Figure> figures;
  std::vector<Missile> missiles;
  std::vector<Effect> effects;
  std::vector<Group::Status> groups;
  std::vector<Zone> zones;

  std::vector<Vitals> squad;
  std::string command;  ///< Empty without a player.
  std::string objective;
  std::optional<Ending> ending;
  double since_ending = 0;
};

}  // namespace skerry
