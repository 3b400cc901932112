// Shapes and lettering as data, so that a map's badges and legend are laid out once, and can then
// be drawn as pixels or written as SVG. All measures are in pixels.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "render/canvas/text.hpp"

namespace skerry {

struct DrawList {
  struct Disc {
    Point2 center;
    float radius = 0;
    Ink ink;
  };
  struct Panel {
    Box box;
    float corner_radius = 0;
    Ink ink;
  };
  struct Text {
    Point2 anchor;
    std::string text;
    TextStyle style;
  };

  std::vector<std::variant<Disc, Panel, Text>> items;  ///< From the back.

  void disc(Point2 center, float radius, Ink ink) { items.emplace_back(Disc{center, radius, ink}); }
  void box(Box box, float corner_radius, Ink ink) {
    items.emplace_back(Panel{box, corner_radius, ink});
  }
  void text(Point2 anchor, std::string text, const TextStyle& style) {
    if (!text.empty()) items.emplace_back(Text{anchor, std::move(text), style});
  }

  void draw(Canvas& canvas) const;
};

}  // namespace skerry
