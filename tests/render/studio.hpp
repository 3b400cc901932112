// A small render set, for tests that read pixels.
#pragma once

#include "render/frame/frame_painter.hpp"
#include "render/frame/playback.hpp"
#include "render/output/renderer.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {

/// A lone player in the middle of a flat arena, filmed 300 pixels square: the following camera then
/// has 1,000 pixels to a unit of distance.
class Studio {
 public:
  explicit Studio(const std::string& yaml, const std::vector<std::string>& overrides = {},
                  CameraKind camera = CameraKind::follow, Overlays overlays = {}, bool hud = false)
      : prepared_(std::make_shared<const PreparedScenario>(scenario_from(
            "{island: {shape: flat}, objective: survive, time_limit: 4, squad: {}, " + yaml + "}",
            overrides))),
        scenes_(prepared_),
        playback_(scenes_,
                  Camera(camera, 300, 300, scenes_.stage(), scenes_.scene(),
                         overview_of(*std::make_unique<LiveScenes>(prepared_)).largest_subject),
                  overlays),
        map_(*scenes_.stage().island),
        painter_(scenes_.stage(), map_, overlays, hud) {}

  const Snapshot& shoot(double time) {
    snapshot_ = playback_.snapshot_at(time);
    image_ = painter_.paint(snapshot_);
    return snapshot_;
  }

  /// Without painting it.
  Snapshot look(double time) { return playback_.snapshot_at(time); }

  Color color_at(Point2 place) const {
    const Point2 pixel = snapshot_.view.to_screen(place);
    REQUIRE(Box{{0, 0}, {299, 299}}.clamp(pixel) == pixel);
    return image_.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
  }

  int count(Color color) const {
    return static_cast<int>(std::ranges::count(image_.pixels, color));
  }

  const Image& image() const { return image_; }
  void repaint(const Snapshot& snapshot) { image_ = painter_.paint(snapshot); }

 private:
  std::shared_ptr<const PreparedScenario> prepared_;
  LiveScenes scenes_;
  Playback playback_;
  MapTiles map_;
  FramePainter painter_;
  Snapshot snapshot_;
  Image image_;
};

inline constexpr Color kOrange = rgb(0xff8800);
inline const std::string kStill = "player: {at: [0.5, 0.5], pilot: script}, ";
inline const std::string kWalking =
    "player: {at: [0.5, 0.5], pilot: script, script: [{time: 0, keys: d}]}";
inline const std::string kDummy = R"(roles: {dummy: {color: "#ff8800", radius: 0.02}},
  groups: {post: {at: [0.6, 0.45], spawn_radius: 0, behavior: hold, units: {dummy: 1}}})";

}  // namespace skerry
