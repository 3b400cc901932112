// Anti-aliased shapes. Each is a signed distance: how far a pixel's middle lies outside the shape
// says how much of the pixel is covered. All measures are in pixels.
#pragma once

#include <span>

#include "core/geometry.hpp"
#include "core/image.hpp"

namespace skerry {

inline constexpr Color kWhite = rgb(0xffffff);
inline constexpr Color kBlack = rgb(0x000000);

constexpr Color darker(Color color, float amount) { return mix(color, kBlack, amount); }
constexpr Color lighter(Color color, float amount) { return mix(color, kWhite, amount); }

struct Ink {
  Color color;
  float opacity = 1;
};

struct Segment {
  Point2 from;
  Point2 to;
};

/// The share of a pixel that is covered, when its middle is `outside` pixels beyond an edge.
constexpr float coverage(float outside) { return saturate(0.5F - outside); }

/// Calls `visit(x, y, middle)` for each pixel of a picture that a box touches.
template <class Visit>
void for_each_pixel(Box box, int width, int height, Visit visit) {
  const Box picture{{0, 0}, {static_cast<float>(width), static_cast<float>(height)}};
  const Point2 first = picture.clamp(box.min);
  const Point2 last = picture.clamp(box.max + Vec2{1, 1});
  for (auto y = static_cast<int>(first.y); y < static_cast<int>(last.y); ++y) {
    for (auto x = static_cast<int>(first.x); x < static_cast<int>(last.x); ++x) {
      visit(x, y, Point2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
    }
  }
}

/// Copies a picture into another, as far as it fits.
void paste(Image& target, const Image& source, int left, int top);

class Canvas {
 public:
  explicit Canvas(Image& image) : image_(&image) {}

  void disc(Point2 center, float radius, Ink ink);
  void ring(Point2 center, float radius, float width, Ink ink);
  void dotted_ring(Point2 center, float radius, float width, Ink ink);

  /// The first `share` of a ring, clockwise from the top.
  void arc(Point2 center, float radius, float width, float share, Ink ink);

  /// With round ends.
  void line(Point2 from, Point2 to, float width, Ink ink);
  void box(Box box, float corner_radius, Ink ink);

  /// Swollen by `margin` all round, which also rounds its corners.
  void polygon(std::span<const Point2> corners, float margin, Ink ink);

  /// All that the edges enclose, in whatever order they come. Its rim is not anti-aliased.
  void region(std::span<const Segment> edges, Ink ink);

  /// Does nothing outside the picture.
  void blend(int x, int y, Ink ink, float covered);

 private:
  template <class Outside>
  void fill(Box bounds, Ink ink, Outside outside);

  /// For a shape that is thin within its box. `spans(y, fill)` calls `fill(left, right)` for the
  /// stretches of a row that it may touch, which must be at least two pixels apart.
  template <class Spans, class Outside>
  void fill_rows(float top, float bottom, Ink ink, Spans spans, Outside outside);

  Image* image_;
};

}  // namespace skerry
