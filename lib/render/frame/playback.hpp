// Runs through a battle and takes snapshots of it, between ticks too.
#pragma once

#include "render/frame/camera.hpp"
#include "render/frame/overlay_tracker.hpp"
#include "replay/scene_source.hpp"

namespace skerry {

class Playback {
 public:
  /// It goes on from the source's tick. The source must outlive the playback.
  Playback(SceneSource& scenes, const Camera& camera, Overlays overlays = {});

  /// Times must not go back. After the end, the world stands still while the effects fade.
  Snapshot snapshot_at(double time);

  /// Goes on by one tick, for one who wants to see the scene of each.
  void step();

  void use(const Camera& camera) { camera_ = camera; }
  void show(Overlays overlays);

 private:
  /// What the picture remembers of a unit, and the battle does not.
  struct Track {
    Point2 position_before;
    Point2 position;
    Rad heading_before;
    Rad heading;
    std::optional<Tick> last_hit;
  };

  void track_newcomers(const Scene& scene);
  UnitSprite figure_of(const Scene& scene, UnitId id, double time, float through_tick) const;

  SceneSource* scenes_;
  Camera camera_;
  OverlayTracker overlay_tracker_;
  std::vector<Track> tracks_;  ///< By unit.
  std::vector<Effect> effects_;
};

}  // namespace skerry
