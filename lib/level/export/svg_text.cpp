#include "level/export/svg_text.hpp"

#include <fmt/format.h>

#include "os/markup.hpp"

namespace skerry {
namespace {

std::string svg_fill(Ink ink) {
  const std::string opacity =
      ink.opacity < 1 ? fmt::format(R"( fill-opacity="{:.2f}")", ink.opacity) : "";
  return fmt::format(R"(fill="{}"{})", to_hex(ink.color), opacity);
}

std::string svg_element(const DrawList::Disc& disc) {
  return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)", disc.center.x,
                     disc.center.y, std::max(disc.radius, 0.0F), svg_fill(disc.ink));
}

std::string svg_element(const DrawList::Panel& panel) {
  const Vec2 size = panel.box.max - panel.box.min;
  return fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{:.1f}" {}/>)",
      panel.box.min.x, panel.box.min.y, size.x, size.y, panel.corner_radius, svg_fill(panel.ink));
}

// The halo is a copy underneath, since not every viewer knows paint-order.
std::string svg_element(const DrawList::Text& text) {
  constexpr std::array kAnchors{"start", "middle", "end"};
  constexpr float kHalfCapital = 0.365F;
  const TextStyle& style = text.style;
  const auto element = [&](const std::string& paint) {
    return fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" text-anchor="{}" {}>{}</text>)",
        text.anchor.x, text.anchor.y + kHalfCapital * style.size, style.size,
        kAnchors.at(static_cast<std::size_t>(style.align)), paint, as_markup(text.text));
  };
  const std::string halo =
      fmt::format(R"(stroke="#000" stroke-width="{:.1f}" opacity="0.7")", style.size / 5);
  return (style.halo ? element(halo) : "") + element(svg_fill(style.ink));
}

}  // namespace

// In whole tenths of a pixel, each step from the last: half the bytes, and no drift.
std::string svg_path(std::span<const Point2> points, bool closed) {
  std::string data;
  long x = 0;
  long y = 0;
  for (const Point2& point : points) {
    const long right = std::lround(point.x * 10) - x;
    const long down = std::lround(point.y * 10) - y;
    const auto pixels = [](long tenths) { return static_cast<double>(tenths) / 10; };
    const char* command = data.empty() ? "M" : &point == points.data() + 1 ? "l" : " ";
    data += fmt::format("{}{},{}", command, pixels(right), pixels(down));
    x += right;
    y += down;
  }
  return closed ? data + 'z' : data;
}

std::string svg_elements(const DrawList& list) {
  std::string text;
  for (const auto& item : list.items) {
    text += std::visit([](const auto& shape) { return svg_element(shape); }, item) + '\n';
  }
  return text;
}

}  // namespace skerry
