#include "core/angle.hpp"

namespace skerry {
namespace {

constexpr double kHalfTurn = std::numbers::pi;

double wrapped(double angle) {
  return angle - 2 * kHalfTurn * std::floor(angle / (2 * kHalfTurn) + 0.5);
}

// The Taylor series, for a ratio in [0, 1]. Halving the angle first makes it converge quickly.
double arctangent(double ratio) {
  const double half = ratio / (1 + std::sqrt(1 + ratio * ratio));
  double sum = 0;
  for (int power = 17; power >= 1; power -= 2) sum = 1.0 / power - half * half * sum;
  return 2 * half * sum;
}

}  // namespace

Vec2 direction(Rad angle) {
  const double x = wrapped(angle.value);
  double cosine = 1;
  double sine = 1;
  for (int n = 20; n >= 2; n -= 2) {
    cosine = 1 - cosine * x * x / (n * (n - 1));
    sine = 1 - sine * x * x / (n * (n + 1));
  }
  return {static_cast<float>(cosine), static_cast<float>(x * sine)};
}

Rad angle_of(Vec2 v) {
  const double across = std::abs(v.x);
  const double down = std::abs(v.y);
  if (across == 0 && down == 0) return {};
  double angle =
      down <= across ? arctangent(down / across) : kHalfTurn / 2 - arctangent(across / down);
  if (v.x < 0) angle = kHalfTurn - angle;
  return {static_cast<float>(v.y < 0 ? -angle : angle)};
}

Rad mix(Rad from, Rad to, float t) {
  return {from.value + static_cast<float>(wrapped(to.value - from.value)) * t};
}

}  // namespace skerry
