#include "render/canvas/canvas.hpp"

#include <utility>
#include <vector>

#include "core/angle.hpp"

namespace skerry {
namespace {

// An edge does not include its lower end, so that a corner on the row is one crossing, not two.
bool crosses_row(Segment edge, float y) { return (edge.from.y <= y) != (edge.to.y <= y); }

float crossing_x(Segment edge, float y) {
  return mix(edge.from.x, edge.to.x, (y - edge.from.y) / (edge.to.y - edge.from.y));
}

}  // namespace

void paste(Image& target, const Image& source, int left, int top) {
  const int first = std::max(left, 0);
  const int count = std::min(left + source.width, target.width) - first;
  if (count <= 0) return;
  for (int y = std::max(top, 0); y < std::min(top + source.height, target.height); ++y) {
    std::copy_n(&source.at(first - left, y - top), count, &target.at(first, y));
  }
}

void Canvas::blend(int x, int y, Ink ink, float covered) {
  if (covered <= 0 || x < 0 || y < 0 || x >= image_->width || y >= image_->height) return;
  Color& pixel = image_->at(x, y);
  pixel = mix(pixel, ink.color, covered * ink.opacity);
}

template <class Outside>
void Canvas::fill(Box bounds, Ink ink, Outside outside) {
  for_each_pixel(bounds.grown(0.5F), image_->width, image_->height,
                 [&](int x, int y, Point2 pixel) { blend(x, y, ink, coverage(outside(pixel))); });
}

template <class Spans, class Outside>
void Canvas::fill_rows(float top, float bottom, Ink ink, Spans spans, Outside outside) {
  for_each_pixel(
      {{0, top - 0.5F}, {0, bottom + 0.5F}}, 1, image_->height, [&](int, int, Point2 row) {
        spans(row.y, [&](float left, float right) {
          for_each_pixel(
              {{left, row.y}, {right, row.y}}, image_->width, image_->height,
              [&](int x, int y, Point2 pixel) { blend(x, y, ink, coverage(outside(pixel))); });
        });
      });
}

void Canvas::disc(Point2 center, float radius, Ink ink) {
  fill(box_around(center, radius), ink,
       [&](Point2 pixel) { return distance(pixel, center) - radius; });
}

void Canvas::ring(Point2 center, float radius, float width, Ink ink) {
  arc(center, radius, width, 1, ink);
}

void Canvas::dotted_ring(Point2 center, float radius, float width, Ink ink) {
  const Box picture{{}, {static_cast<float>(image_->width), static_cast<float>(image_->height)}};
  if (!picture.overlaps(box_around(center, radius + width + 1))) return;
  const auto dots =
      static_cast<int>(std::clamp(kFullTurn * radius / std::max(3 * width, 3.0F), 8.0F, 4096.0F));
  for (int dot = 0; dot < dots; ++dot) {
    const Rad angle{kFullTurn * static_cast<float>(dot) / static_cast<float>(dots)};
    disc(center + direction(angle) * radius, width / 2, ink);
  }
}

void Canvas::arc(Point2 center, float radius, float width, float share, Ink ink) {
  const float outer = radius + width / 2;
  const auto spans = [&](float y, auto fill_span) {
    const auto half_chord = [&](float circle) {
      return std::sqrt(std::max(square(std::max(circle, 0.0F)) - square(y - center.y), 0.0F));
    };
    const float far = half_chord(outer + 1);
    const float near = half_chord(outer - width - 1);
    if (near < 1) return fill_span(center.x - far, center.x + far);
    fill_span(center.x - far, center.x - near);
    fill_span(center.x + near, center.x + far);
  };
  fill_rows(center.y - outer, center.y + outer, ink, spans, [&](Point2 pixel) {
    const Vec2 offset = pixel - center;
    const float outside = std::abs(length(offset) - radius) - width / 2;
    if (share >= 1 || outside > 1) return outside;
    const float turned = angle_of({offset.y, -offset.x}).value + kPi;
    return std::max(outside, (turned - share * kFullTurn) * radius);
  });
}

void Canvas::line(Point2 from, Point2 to, float width, Ink ink) {
  const float reach = width / 2 + 1;
  const float drop = to.y - from.y;
  const auto spans = [&](float y, auto fill_span) {
    const auto x_at = [&](float row, float if_level) {
      return mix(from.x, to.x, std::abs(drop) < 1 ? if_level : saturate((row - from.y) / drop));
    };
    const float above = x_at(y - reach, 0);
    const float below = x_at(y + reach, 1);
    fill_span(std::min(above, below) - reach, std::max(above, below) + reach);
  };
  const auto [top, bottom] = std::minmax(from.y, to.y);
  fill_rows(top - width / 2, bottom + width / 2, ink, spans, [&](Point2 pixel) {
    return distance(pixel, nearest_on_segment(pixel, from, to)) - width / 2;
  });
}

void Canvas::box(Box box, float corner_radius, Ink ink) {
  const Vec2 half = (box.max - box.min) * 0.5F;
  const float radius = std::min({corner_radius, half.x, half.y});
  fill(box, ink, [&](Point2 pixel) {
    const Vec2 offset = pixel - box.center();
    const float x = std::abs(offset.x) - half.x + radius;
    const float y = std::abs(offset.y) - half.y + radius;
    return (x > 0 && y > 0 ? length({x, y}) : std::max(x, y)) - radius;
  });
}

void Canvas::polygon(std::span<const Point2> corners, float margin, Ink ink) {
  Box bounds;
  for (const Point2 corner : corners) bounds.add(corner);
  fill(bounds.grown(margin), ink, [&](Point2 pixel) {
    float nearest = kInfinity;
    bool inside = false;
    Point2 previous = corners.back();
    for (const Point2 corner : corners) {
      const Segment edge{std::exchange(previous, corner), corner};
      const Point2 foot = nearest_on_segment(pixel, edge.from, edge.to);
      nearest = std::min(nearest, distance_squared(pixel, foot));
      if (crosses_row(edge, pixel.y) && crossing_x(edge, pixel.y) < pixel.x) inside = !inside;
    }
    return (inside ? -std::sqrt(nearest) : std::sqrt(nearest)) - margin;
  });
}

void Canvas::region(std::span<const Segment> edges, Ink ink) {
  std::vector<int> crossings;
  for (int y = 0; y < image_->height; ++y) {
    const float row = static_cast<float>(y) + 0.5F;
    crossings.clear();
    for (const Segment& edge : edges) {
      if (!crosses_row(edge, row)) continue;
      const float x = std::clamp(crossing_x(edge, row), 0.0F, static_cast<float>(image_->width));
      crossings.push_back(static_cast<int>(std::round(x)));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
      for (int x = crossings[i]; x < crossings[i + 1]; ++x) blend(x, y, ink, 1);
    }
  }
}

}  // namespace skerry
