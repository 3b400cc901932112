#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/color.hpp"

namespace skerry {

inline constexpr int kMaxImageSide = 8192;

/// Rows of RGB pixels from the top, with no padding.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;

  Image() = default;
  Image(int columns, int rows, Color fill = {})
      : width(columns), height(rows), pixels(index(0, rows), fill) {}

  std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
  Color& at(int x, int y) { return pixels[index(x, y)]; }
  const Color& at(int x, int y) const { return pixels[index(x, y)]; }
  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Color)};
  }
};

static_assert(sizeof(Color) == 3, "Encoders take the pixels as packed bytes.");

}  // namespace skerry
