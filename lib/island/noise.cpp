#include "island/noise.hpp"

#include <numeric>

#include "core/random.hpp"

namespace skerry {

Noise::Noise(std::uint64_t seed, std::string_view purpose) {
  constexpr float kGradientLength = 1.5F;  // Stretches the values to about [-1, 1].
  Random random(seed, purpose);
  std::iota(shuffled_.begin(), shuffled_.end(), std::uint8_t{0});
  random.shuffle<std::uint8_t>(shuffled_);
  for (Vec2& gradient : gradients_) gradient = normalized(random.in_disc()) * kGradientLength;
  origin_ = random.in_disc() * 16;
}

float Noise::at(Point2 point) const {
  const auto floor = [](float value) {
    const auto whole = static_cast<int>(value);
    return whole - (value < static_cast<float>(whole) ? 1 : 0);
  };
  const auto ease = [](float t) { return t * t * t * (t * (t * 6 - 15) + 10); };
  const int column = floor(point.x);
  const int row = floor(point.y);
  const Vec2 within = point - Point2{static_cast<float>(column), static_cast<float>(row)};
  const auto slope = [&](int right, int down) {
    const std::size_t across = shuffled_[static_cast<std::size_t>(column + right) % kPeriod];
    const Vec2 gradient = gradients_[(across + static_cast<std::size_t>(row + down)) % kPeriod];
    return dot(gradient, within - Vec2{static_cast<float>(right), static_cast<float>(down)});
  };
  const float blend = ease(within.x);
  return mix(mix(slope(0, 0), slope(1, 0), blend), mix(slope(0, 1), slope(1, 1), blend),
             ease(within.y));
}

float Noise::fractal(Point2 point, float frequency, int octaves) const {
  Vec2 offset = (point - Point2{}) * frequency + origin_;
  float sum = 0;
  float strength = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += strength * at(Point2{} + offset);
    offset = rotated(offset, {1.6F, 1.2F});  // Twice as fine, and turned to hide the lattice.
    strength /= 2;
  }
  return sum;
}

}  // namespace skerry
