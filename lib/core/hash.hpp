// A 64-bit hash of values, not of their bytes in memory, so it is the same on every machine.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "core/geometry.hpp"

namespace skerry {

/// SplitMix64's finaliser: a bijection in which every bit of the input reaches every bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

inline constexpr std::uint64_t kGoldenRatio64 = 0x9e3779b97f4a7c15;

class Hasher {
 public:
  template <class... Values>
  constexpr Hasher& add(const Values&... values) {
    (add_one(values), ...);
    return *this;
  }
  constexpr std::uint64_t value() const { return state_; }

 private:
  template <class T>
  constexpr void add_one(T value) requires std::integral<T> || std::is_enum_v<T> {
    state_ = scramble((state_ + kGoldenRatio64) ^ static_cast<std::uint64_t>(value));
  }
  // Adding zero turns -0 into +0.
  constexpr void add_one(float value) { add_one(std::bit_cast<std::uint32_t>(value + 0.0F)); }
  constexpr void add_one(double value) { add_one(std::bit_cast<std::uint64_t>(value + 0.0)); }
  constexpr void add_one(Point2 point) { add(point.x, point.y); }
  constexpr void add_one(Vec2 vector) { add(vector.x, vector.y); }
  constexpr void add_one(std::string_view text) {
    for (const char letter : text) add_one(static_cast<unsigned char>(letter));
    add_one(text.size());
  }

  std::uint64_t state_ = 0;
};

template <class... Values>
constexpr std::uint64_t hash_of(const Values&... values) {
  return Hasher().add(values...).value();
}

}  // namespace skerry
