#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace skerry {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  friend constexpr bool operator==(Color, Color) = default;
};

/// From 0xRRGGBB.
constexpr Color rgb(std::uint32_t code) {
  return {static_cast<std::uint8_t>(code >> 16), static_cast<std::uint8_t>(code >> 8),
          static_cast<std::uint8_t>(code)};
}

/// For `t` in [0, 1].
constexpr Color mix(Color from, Color to, float t) {
  const int share = static_cast<int>(t * 256);
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - share) + b * share + 128) >> 8);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// Reads "#rgb", "#rrggbb" or a plain name such as "dark red".
std::optional<Color> parse_color(std::string_view text);

std::string to_hex(Color color);

}  // namespace skerry
