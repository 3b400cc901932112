#include "core/color.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <utility>

#include "core/names.hpp"

namespace skerry {
namespace {

constexpr std::array<std::pair<std::string_view, std::uint32_t>, 14> kNamedColors{{
    {"black", 0x202020},
    {"blue", 0x3d7bf5},
    {"brown", 0x8a5a2b},
    {"cyan", 0x35d0e0},
    {"dark purple", 0x5b2a86},
    {"dark red", 0x8f1d21},
    {"gray", 0x909090},
    {"green", 0x35d45a},
    {"orange", 0xf58a2a},
    {"pink", 0xf58ac0},
    {"purple", 0x9a4fd6},
    {"red", 0xf0443c},
    {"white", 0xffffff},
    {"yellow", 0xffd93b},
}};

}  // namespace

std::optional<Color> parse_color(std::string_view text) {
  for (const auto& [name, code] : kNamedColors) {
    if (same_name(name, text)) return rgb(code);
  }
  if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) return std::nullopt;
  std::uint32_t code = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, code, 16).ptr != end) return std::nullopt;
  if (text.size() == 4) code = ((code & 0xf00) << 8 | (code & 0xf0) << 4 | (code & 0xf)) * 0x11;
  return rgb(code);
}

std::string to_hex(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

}  // namespace skerry
