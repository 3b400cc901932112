#include "render/frame/panes.hpp"

#include <fmt/format.h>

#include "render/canvas/text.hpp"
#include "render/frame/hud.hpp"

namespace skerry {
namespace {

constexpr float kHeadingHeight = 46;
constexpr Color kAlert = rgb(0xffc94d);

}  // namespace

Panes::Panes(int width, int height, std::vector<PaneHeading> headings, bool hud)
    : frame_{.width = width, .height = height}, headings_(std::move(headings)) {
  const auto count = static_cast<int>(headings_.size());
  const int rows = count == 4 ? 2 : 1;
  columns_ = count / rows;
  if (count > 1) {
    gap_ = static_cast<int>(std::ceil(4 * frame_.ui_scale()));
    heading_height_ = hud ? static_cast<int>(kHeadingHeight * frame_.ui_scale()) : 0;
  }
  pane_width_ = std::max((width + gap_) / columns_ - gap_, 1);
  pane_height_ = std::max((height + gap_) / rows - gap_ - heading_height_, 1);
}

void Panes::draw_heading(Canvas& canvas, Point2 corner, std::size_t pane, double time) const {
  const float ui = frame_.ui_scale();
  const auto write = [&](float y, std::string_view text, float size, Ink ink) {
    const float room = static_cast<float>(pane_width_) - 2 * kHudMargin * ui;
    draw_text(canvas, corner + Vec2{kHudMargin, y} * ui, shortened(text, size * ui, room),
              {size * ui, ink});
  };
  const auto& [label, divergence] = headings_[pane];
  write(pane == 0 ? kHeadingHeight / 2 : 15, label, 15, {kWhite});
  if (pane == 0) return;
  if (!divergence) return write(34, "the same battle throughout", 12, kHudMuted);
  const std::string when =
      fmt::format("{} (tick {})", clock_text(divergence->time()), divergence->tick);
  if (time < divergence->time()) return write(34, "the same battle until " + when, 12, kHudMuted);
  write(34, fmt::format("differs since {}: {}", when, divergence->headline()), 12, {kAlert});
}

// Rings close in on the unit in which the battles first differ.
void Panes::mark_divergences(Image& picture, std::size_t pane, const Snapshot& snapshot) const {
  constexpr double kMarkSeconds = 1.5;
  Canvas canvas(picture);
  const View& view = snapshot.view;
  for (std::size_t other = 1; other < headings_.size(); ++other) {
    const std::optional<Divergence>& divergence = headings_[other].divergence;
    if (!divergence || (pane != 0 && pane != other) || divergence->first.front().part != "unit") {
      continue;
    }
    const auto age = static_cast<float>((snapshot.time - divergence->time()) / kMarkSeconds);
    const auto figure =
        std::ranges::find(snapshot.figures, divergence->first.front().row, &UnitSprite::id);
    if (age < 0 || age >= 1 || figure == snapshot.figures.end()) continue;
    const float radius =
        1.6F * figure->radius * view.scale + mix(30, 4, saturate(4 * age)) * view.ui_scale();
    const float opacity = saturate(4 - 4 * age);
    const Point2 at = view.to_screen(figure->position);
    canvas.ring(at, radius, 5 * view.ui_scale(), {kBlack, 0.5F * opacity});
    canvas.ring(at, radius, 3 * view.ui_scale(), {kAlert, opacity});
  }
}

Image Panes::assemble(std::vector<Image> pictures, std::span<const Snapshot> snapshots) const {
  if (pictures.size() == 1) return std::move(pictures.front());
  Image image(frame_.width, frame_.height, kHudPanel.color);
  Canvas canvas(image);
  for (std::size_t pane = 0; pane < pictures.size(); ++pane) {
    const int left = static_cast<int>(pane) % columns_ * (pane_width_ + gap_);
    const int top = static_cast<int>(pane) / columns_ * (heading_height_ + pane_height_ + gap_);
    if (heading_height_ > 0) {
      mark_divergences(pictures[pane], pane, snapshots[pane]);
      draw_heading(canvas, {static_cast<float>(left), static_cast<float>(top)}, pane,
                   snapshots[pane].time);
    }
    paste(image, pictures[pane], left, top + heading_height_);
  }
  return image;
}

}  // namespace skerry
