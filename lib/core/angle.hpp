// Angles, from polynomials: the C library's sin and cos give other bits on other CPUs.
#pragma once

#include <numbers>

#include "core/geometry.hpp"

namespace skerry {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kFullTurn = 2 * kPi;

/// Radians from +x towards +y, which is clockwise on the screen.
struct Rad {
  float value = 0;
};

/// The unit vector at an angle, to within 1e-6.
Vec2 direction(Rad angle);

/// The angle of a vector in [-pi, pi], to within 1e-6. The zero vector has angle 0.
Rad angle_of(Vec2 v);

/// Interpolates the short way round.
Rad mix(Rad from, Rad to, float t);

}  // namespace skerry
