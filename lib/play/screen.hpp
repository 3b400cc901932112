#pragma once

#include <future>

#include "render/frame/frame_painter.hpp"
#include "render/frame/playback.hpp"

namespace skerry {

/// The frames of a battle for a window, whose size, zoom and overlays may change between any two.
class Screen {
 public:
  /// From the source's tick on. It must outlive the screen, or last until the next call.
  void watch(SceneSource& scenes);

  void resize(int width, int height);
  void zoom_in(int steps);
  void toggle(Overlay overlay);
  Overlays overlays() const { return overlays_; }

  /// Plays the battle up to a time. Times must not go back.
  void advance_to(double time);

  Image paint(const Clicks& clicks);

  /// Both are of a pixel of the last picture.
  Point2 place_at(int x, int y) const { return snapshot_.view.to_world(x, y); }
  const UnitSprite* unit_at(int x, int y) const;

 private:
  Camera camera();
  void paint_map_ahead();

  SceneSource* scenes_ = nullptr;
  int width_ = 1280;
  int height_ = 720;
  std::optional<float> side_;  ///< None leaves it to the camera.
  Overlays overlays_;
  std::shared_ptr<const Island> island_;
  std::optional<MapTiles> map_;
  std::optional<Playback> playback_;
  std::optional<FramePainter> painter_;
  Snapshot snapshot_;
  View ahead_;             ///< The last view round which the map was painted.
  float ready_scale_ = 0;  ///< The last scale at which that was finished.
  std::future<void> painting_;
};

}  // namespace skerry
