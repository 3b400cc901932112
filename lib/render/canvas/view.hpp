#pragma once

#include "core/geometry.hpp"

namespace skerry {

/// The part of the world that a picture shows. Unless it zooms, it moves by whole pixels, so that
/// the map can be drawn once and copied into every frame.
struct View {
  float scale = 1;  ///< Pixels per unit of distance.
  int left = 0;     ///< In pixels from the world's origin.
  int top = 0;
  int width = 0;
  int height = 0;
  Vec2 shift = {};  ///< What `left` and `top` leave over.

  Point2 to_screen(Point2 place) const {
    return Point2{place.x * scale - static_cast<float>(left),
                  place.y * scale - static_cast<float>(top)} -
           shift;
  }

  /// The place in the middle of a pixel.
  Point2 to_world(int x, int y) const {
    return {(static_cast<float>(left + x) + 0.5F + shift.x) / scale,
            (static_cast<float>(top + y) + 0.5F + shift.y) / scale};
  }

  Box world_box() const { return Box{to_world(0, 0), to_world(width, height)}.grown(1 / scale); }

  /// What to multiply lettering and line widths by: they are designed for 720 rows.
  float ui_scale() const { return static_cast<float>(std::min(width, height)) / 720; }
};

}  // namespace skerry
