// Single lines of UTF-8 text. A character that the font lacks shows as a box.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "render/canvas/canvas.hpp"

namespace skerry {

enum class Align : std::uint8_t { left, center, right };

struct TextStyle {
  float size = 16;  ///< The em, in pixels.
  Ink ink{kWhite};
  Align align = Align::left;
  bool halo = false;  ///< A dark edge, for text straight on the map.
};

float text_width(std::string_view text, float size);

/// The text itself if it fits the width; otherwise its start and an ellipsis.
std::string shortened(std::string_view text, float size, float width);

/// `anchor` is level with the middle of a capital letter.
void draw_text(Canvas& canvas, Point2 anchor, std::string_view text, const TextStyle& style);

}  // namespace skerry
