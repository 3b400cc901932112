// The water and the light of every map, in pixels or as SVG.
#pragma once

#include "core/color.hpp"
#include "core/geometry.hpp"

namespace skerry {

inline constexpr Color kLagoon = rgb(0x63b7c6);
inline constexpr Color kShelf = rgb(0x3a83ad);
inline constexpr Color kAbyss = rgb(0x1d4270);
inline constexpr Color kFreshWater = rgb(0x5aa7cc);
inline constexpr Color kFoam = rgb(0xeaf7f7);
inline constexpr Color kSunlight = rgb(0xfff8dc);
inline constexpr Color kShadow = rgb(0x1c2a44);

/// From the upper left, as on every map: lit from below, hills look like hollows.
inline constexpr Vec2 kLight{0.6F, 0.8F};

/// From -1 in deep shadow to 1 in full sun, for ground that rises so steeply along `kLight`.
inline float sunlight_on(float rise) {
  const float facing = 0.17F * rise;
  return facing / std::sqrt(1 + square(facing));
}

}  // namespace skerry
