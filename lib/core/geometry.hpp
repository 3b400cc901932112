// Places and displacements. They are separate types, so that adding two places does not compile.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace skerry {

inline constexpr float kInfinity = std::numeric_limits<float>::infinity();

struct Vec2 {
  float x = 0;
  float y = 0;
  friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Point2 {
  float x = 0;
  float y = 0;
  friend constexpr bool operator==(Point2, Point2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
constexpr Vec2 operator*(Vec2 v, float scale) { return {v.x * scale, v.y * scale}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2 operator-(Point2 a, Point2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point2 operator+(Point2 p, Vec2 v) { return {p.x + v.x, p.y + v.y}; }
constexpr Point2 operator-(Point2 p, Vec2 v) { return {p.x - v.x, p.y - v.y}; }

constexpr float square(float value) { return value * value; }
constexpr float saturate(float value) { return std::min(std::max(value, 0.0F), 1.0F); }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr float length_squared(Vec2 v) { return dot(v, v); }
constexpr float distance_squared(Point2 a, Point2 b) { return length_squared(b - a); }
inline float length(Vec2 v) { return std::sqrt(length_squared(v)); }
inline float distance(Point2 a, Point2 b) { return length(b - a); }

constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }
constexpr Point2 mix(Point2 a, Point2 b, float t) { return a + (b - a) * t; }

/// Rises smoothly from 0 at `from` to 1 at `to`.
constexpr float smoothstep(float from, float to, float value) {
  const float t = saturate((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 v) {
  const float size = length(v);
  return size > 0 ? v * (1 / size) : Vec2{};
}

inline Vec2 capped(Vec2 v, float limit = 1) {
  const float size_squared = length_squared(v);
  return size_squared > limit * limit ? v * (limit / std::sqrt(size_squared)) : v;
}

/// Turns `v` by the rotation that takes +x to the unit vector `heading`.
constexpr Vec2 rotated(Vec2 v, Vec2 heading) {
  return {v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x};
}

constexpr Point2 nearest_on_segment(Point2 point, Point2 a, Point2 b) {
  const float span = distance_squared(a, b);
  return span > 0 ? mix(a, b, saturate(dot(point - a, b - a) / span)) : a;
}

/// An axis-aligned box, empty until a point is added.
struct Box {
  Point2 min{kInfinity, kInfinity};
  Point2 max{-kInfinity, -kInfinity};

  constexpr void add(Point2 p) {
    min = {std::min(min.x, p.x), std::min(min.y, p.y)};
    max = {std::max(max.x, p.x), std::max(max.y, p.y)};
  }
  constexpr bool empty() const { return min.x > max.x; }
  constexpr Point2 center() const { return mix(min, max, 0.5F); }
  constexpr Box grown(float margin) const {
    return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
  }
  constexpr bool overlaps(const Box& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
           other.min.y <= max.y;
  }
  constexpr Point2 clamp(Point2 p) const {
    return {std::min(std::max(p.x, min.x), max.x), std::min(std::max(p.y, min.y), max.y)};
  }
};

constexpr Box box_around(Point2 center, float radius) { return Box{center, center}.grown(radius); }

}  // namespace skerry
