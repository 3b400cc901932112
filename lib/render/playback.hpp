// Plays a battle forwards and takes snapshots of it, between ticks too. It only reads the world.
#pragma once

#include "battle/battle.hpp"
#include "render/camera.hpp"
#include "render/snapshot.hpp"

namespace skerry {

class Playback {
 public:
  /// The battle must be at tick 0, keep its events, and outlive the playback.
  Playback(Battle& battle, const Camera& camera);

  /// Times must not go back. After the end, the world stands still while the effects fade.
  Snapshot snapshot_at(double time);

 private:
  /// What the picture remembers of a unit, and the battle does not.
  struct Track {
    Point2 position_before;
    Rad heading_before;
    Rad heading;
    std::optional<Tick> last_hit;
  };

  void step();
  void track_newcomers();
  Figure figure_of(UnitId id, double time, float through_tick) const;

  Battle* battle_;
  Camera camera_;
  std::vector<Track> tracks_;  ///< By unit.
  std::vector<Effect> effects_;
};

}  // namespace skerry
