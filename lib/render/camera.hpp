#pragma once

#include "render/view.hpp"
#include "sim/world.hpp"

namespace skerry {

enum class CameraKind : std::uint8_t { island, follow };
inline constexpr auto kCameraNames = std::to_array<std::string_view>({"island", "follow"});
constexpr Names names_of(CameraKind /*unused*/) { return kCameraNames; }

/// What a following camera must keep in view: the player, or without one all who are awake.
Box subject_of(const World& world);

/// A camera never zooms, so that the map is painted once. It moves with the ticks, not with the
/// frames, so where it is at a time does not depend on which frames are drawn.
class Camera {
 public:
  /// `largest_subject` is the greatest width and height that `subject_of` reaches in the battle.
  Camera(CameraKind kind, int width, int height, const World& world, Vec2 largest_subject);

  /// Call after every tick.
  void follow(const World& world);

  /// At a share of the way through the last tick.
  View view(float through_tick) const;

 private:
  Point2 aim(const World& world) const;

  View lens_;
  Box range_;  ///< Where the middle of the view may be.
  Point2 lure_;
  Point2 previous_;
  Point2 center_;
};

}  // namespace skerry
