#pragma once

#include "core/geometry.hpp"

namespace skerry {

/// The part of the world that a picture shows. It moves by whole pixels, so that the map can be
/// drawn once and copied into every frame.
struct View {
  float scale = 1;  ///< Pixels per unit of distance.
  int left = 0;     ///< In pixels from the world's origin.
  int top = 0;
  int width = 0;
  int height = 0;

  Point2 to_screen(Point2 place) const {
    return {place.x * scale - static_cast<float>(left), place.y * scale - static_cast<float>(top)};
  }

  /// The place in the middle of a pixel.
  Point2 to_world(int x, int y) const {
    return {(static_cast<float>(left + x) + 0.5F) / scale,
            (static_cast<float>(top + y) + 0.5F) / scale};
  }

  Box world_box() const { return Box{to_world(0, 0), to_world(width, height)}.grown(1 / scale); }

  /// What to multiply lettering and line widths by: they are designed for 720 rows.
  float ui_scale() const { return static_cast<float>(std::min(width, height)) / 720; }
};

}  // namespace skerry
