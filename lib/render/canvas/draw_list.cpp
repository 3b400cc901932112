#include "render/canvas/draw_list.hpp"

#include "core/fields.hpp"

namespace skerry {

void DrawList::draw(Canvas& canvas) const {
  for (const auto& item : items) {
    std::visit(
        Overloaded{
            [&](const Disc& disc) { canvas.disc(disc.center, disc.radius, disc.ink); },
            [&](const Panel& panel) { canvas.box(panel.box, panel.corner_radius, panel.ink); },
            [&](const Text& text) { draw_text(canvas, text.anchor, text.text, text.style); },
        },
        item);
  }
}

}  // namespace skerry
