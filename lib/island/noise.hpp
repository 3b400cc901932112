#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

namespace skerry {

/// Two-dimensional gradient noise, shaped by all 64 bits of its seed. It has no table and no
/// branch, so that the compiler can work on a vector of points at once.
class Noise {
 public:
  Noise(std::uint64_t seed, std::string_view purpose);

  /// About -1 to 1, with features one unit across.
  [[gnu::always_inline]] float at(Point2 point) const {
    const int column = round_down(point.x);
    const int row = round_down(point.y);
    const float x = point.x - static_cast<float>(column);
    const float y = point.y - static_cast<float>(row);
    const std::uint32_t left = static_cast<std::uint32_t>(column) * kColumnStep + column_key_;
    const std::uint32_t top = static_cast<std::uint32_t>(row) * kRowStep + row_key_;
    const std::uint32_t right = left + kColumnStep;
    const std::uint32_t bottom = top + kRowStep;
    const float upper = mix(slope(left ^ top, x, y), slope(right ^ top, x - 1, y), ease(x));
    const float lower =
        mix(slope(left ^ bottom, x, y - 1), slope(right ^ bottom, x - 1, y - 1), ease(x));
    return kStretch * mix(upper, lower, ease(y));
  }

  /// The sum of `octaves` layers, each twice as fine as the last and half as strong.
  float fractal(Point2 point, float frequency, int octaves) const;

  /// The same bits as for each point alone, several times as fast.
  std::vector<float> fractal(std::span<const Point2> points, float frequency, int octaves) const;

  /// One layer of a fractal.
  struct Octave {
    Vec2 scale;   ///< Also turns the layer, to hide the lattice.
    Vec2 origin;  ///< Keeps the lattice, where the noise is 0, from always lying in one place.
    float strength = 1;

    Octave finer() const {
      constexpr Vec2 kTwiceAndTurned{1.6F, 1.2F};
      return {rotated(scale, kTwiceAndTurned), rotated(origin, kTwiceAndTurned), strength / 2};
    }
  };

  [[gnu::always_inline]] float at(Point2 point, const Octave& octave) const {
    return octave.strength * at(Point2{} + rotated(point - Point2{}, octave.scale) + octave.origin);
  }

 private:
  static constexpr std::uint32_t kColumnStep = 0x9e3779b1;
  static constexpr std::uint32_t kRowStep = 0x85ebca77;
  static constexpr float kStretch = 1.84F;

  Octave coarsest(float frequency) const { return {Vec2{0.936F, 0.352F} * frequency, origin_}; }

  static int round_down(float value) {
    const auto whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
  }

  static float ease(float t) { return t * t * t * (t * (t * 6 - 15) + 10); }

  // The key picks a gradient on the diamond |x| + |y| = 1, which needs no root.
  static float slope(std::uint32_t key, float x, float y) {
    const std::uint32_t bits = (key ^ key >> 15) * 0x2c1b3c6d;
    const float across = static_cast<float>(static_cast<std::int32_t>(bits << 1)) * 0x1p-31F;
    const auto down = std::bit_cast<std::uint32_t>(1 - std::abs(across)) | (bits & 1U << 31);
    return across * x + std::bit_cast<float>(down) * y;
  }

  std::uint32_t column_key_ = 0;
  std::uint32_t row_key_ = 0;
  Vec2 origin_;
};

}  // namespace skerry
