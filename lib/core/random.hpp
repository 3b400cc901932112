// Random streams. The standard distributions differ between libraries, so none is used.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "core/geometry.hpp"
#include "core/hash.hpp"

namespace skerry {

/// SplitMix64. A stream is keyed by its purpose and its subject, so that drawing more from one
/// stream never shifts another. Draw once per statement: compilers order arguments differently.
class Random {
 public:
  template <class... Keys>
  constexpr Random(std::uint64_t seed, std::string_view purpose, const Keys&... keys)
      : state_(hash_of(seed, purpose, keys...)) {}

  constexpr std::uint64_t bits() { return scramble(state_ += kGoldenRatio64); }

  /// In [0, 1).
  constexpr float unit() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }

  constexpr float between(float low, float high) { return mix(low, high, unit()); }

  /// In [0, count), for a count under 2^32.
  constexpr std::size_t below(std::size_t count) { return ((bits() >> 32) * count) >> 32; }

  /// Uniform over the disc of radius 1.
  constexpr Vec2 in_disc() {
    while (true) {
      const float x = between(-1, 1);
      const float y = between(-1, 1);
      if (x * x + y * y <= 1) return {x, y};
    }
  }

  template <class T>
  constexpr void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace skerry
