#pragma once

#include "battle/scene.hpp"
#include "render/canvas/view.hpp"

namespace skerry {

enum class CameraKind : std::uint8_t { island, follow, action };
inline constexpr auto kCameraNames =
    std::to_array<std::string_view>({"island", "follow", "action"});
constexpr Names names_of(CameraKind /*unused*/) { return kCameraNames; }

/// What a following camera must keep in view: the player, or without one all who are awake.
Box subject_of(const Scene& scene);

/// It moves with the ticks, not with the frames, so where it is at a time does not depend on which
/// frames are drawn. Only `action` zooms.
class Camera {
 public:
  /// `largest_subject` is the greatest width and height that `subject_of` reaches in the battle.
  Camera(CameraKind kind, int width, int height, const Stage& stage, const Scene& first,
         Vec2 largest_subject);

  /// The distance along the frame's shorter side.
  float side() const { return now_.side; }

  /// For `follow`: goes to another such distance at once.
  void zoom_to(float side, const Scene& scene);

  /// Call after every tick.
  void follow(const Scene& scene);

  /// At a share of the way through the last tick.
  View view(float through_tick) const;

  /// The scale at which to paint the map for a view: its own, or for `action` one of a few.
  float map_scale(const View& view) const;

 private:
  struct Framing {
    Point2 center;
    float side = 0;  ///< The distance along the frame's shorter side.
  };

  Framing aim(const Scene& scene) const;
  Framing aim_at_action(const Scene& scene) const;
  float side_to_hold(Vec2 size) const;
  Framing near_map(Framing framing) const;
  float shorter_side() const { return std::min(pixels_.x, pixels_.y); }

  CameraKind kind_;
  Vec2 pixels_;
  float map_size_;
  float tick_seconds_;
  Framing lure_;
  Framing previous_;
  Framing now_;
};

}  // namespace skerry
