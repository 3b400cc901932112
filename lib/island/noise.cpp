#include "island/noise.hpp"

#include "core/highway.hpp"
#include "core/random.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "island/noise.cpp"
#include <hwy/foreach_target.h>  // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace skerry::HWY_NAMESPACE {

// The compiler vectorises this. Each lane does the scalar sums, so every width gives the same bits.
void add_octave(Noise noise, Noise::Octave octave, std::span<const Point2> points,
                float* HWY_RESTRICT sums) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    sums[i] += noise.at({points[i].x, points[i].y}, octave);
  }
}

}  // namespace skerry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace skerry {

Noise::Noise(std::uint64_t seed, std::string_view purpose) {
  Random random(seed, purpose);
  const std::uint64_t keys = random.bits();
  column_key_ = static_cast<std::uint32_t>(keys);
  row_key_ = static_cast<std::uint32_t>(keys >> 32);
  origin_ = random.in_disc() * 16;
}

float Noise::fractal(Point2 point, float frequency, int octaves) const {
  float sum = 0;
  for (Octave octave = coarsest(frequency); octaves-- > 0; octave = octave.finer()) {
    sum += at(point, octave);
  }
  return sum;
}

std::vector<float> Noise::fractal(std::span<const Point2> points, float frequency,
                                  int octaves) const {
  std::vector<float> sums(points.size());
  for (Octave octave = coarsest(frequency); octaves-- > 0; octave = octave.finer()) {
    SKERRY_DISPATCH(add_octave)(*this, octave, points, sums.data());
  }
  return sums;
}

}  // namespace skerry
#endif
