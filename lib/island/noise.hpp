#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/geometry.hpp"

namespace skerry {

/// Two-dimensional gradient noise, shaped by all 64 bits of its seed.
class Noise {
 public:
  Noise(std::uint64_t seed, std::string_view purpose);

  /// About -1 to 1, with features one unit across.
  float at(Point2 point) const;

  /// The sum of `octaves` layers, each twice as fine as the last and half as strong.
  float fractal(Point2 point, float frequency, int octaves) const;

 private:
  static constexpr std::size_t kPeriod = 256;

  std::array<std::uint8_t, kPeriod> shuffled_{};
  std::array<Vec2, kPeriod> gradients_{};
  Vec2 origin_;  ///< Keeps the lattice, where the noise is 0, from lying in the same place always.
};

}  // namespace skerry
