#include "render/frame/units.hpp"

#include "render/canvas/text.hpp"
#include "render/map/markers.hpp"

namespace skerry {
namespace {

constexpr float kSpeckRadius = 1.5F;  // In pixels. Bars over such units would be all that showed.

constexpr float kLetteredRadius = 3.5F;

// In radii, facing +x.
using Outline = std::array<Vec2, 4>;
constexpr Outline kDart{{{1.35F, 0}, {-0.85F, 0.95F}, {-0.5F, 0}, {-0.85F, -0.95F}}};
constexpr Outline kKite{{{1.35F, 0}, {-0.2F, 0.85F}, {-1, 0}, {-0.2F, -0.85F}}};
constexpr Outline kNose{{{1.55F, 0}, {0.6F, 0.72F}, {0, 0}, {0.6F, -0.72F}}};

// Seen from afar, a unit is drawn larger than it is, or it would be lost.
float radius_on_screen(const View& view, const UnitSprite& figure) {
  return std::max(figure.radius * view.scale, 2.5F * view.ui_scale());
}

void draw_body(Canvas& canvas, const UnitSprite& figure, Point2 at, float radius, float margin,
               Ink ink) {
  const bool round = figure.team == Team::squad;
  const Outline& outline = round ? kNose : figure.ranged ? kKite : kDart;
  const Vec2 ahead = direction(figure.heading) * (0.88F * radius);
  std::array<Point2, 4> corners;
  std::ranges::transform(outline, corners.begin(),
                         [&](Vec2 corner) { return at + rotated(corner, ahead); });
  canvas.polygon(corners, margin, ink);
  if (round) canvas.disc(at, 0.85F * radius + margin, ink);
}

void draw_auras(Canvas& canvas, const UnitSprite& figure, Point2 at, float radius) {
  if (figure.is_player && radius < kLegibleRadius) {  // Or nobody would find it on a whole island.
    canvas.ring(at, 8 * radius, radius / 1.2F, {kBlack, 0.3F});
    canvas.ring(at, 8 * radius, radius / 2.4F, {kWhite, 0.9F});
  }
  if (figure.enraged) {
    canvas.disc(at, 1.7F * radius, {rgb(0xff3b1d), 0.35F});
    canvas.ring(at, 1.7F * radius, radius / 8, {rgb(0xffa03c), 0.9F});
  }
  if (figure.shielded) {
    canvas.disc(at, 1.8F * radius, {rgb(0x8fe3ff), 0.35F});
    canvas.ring(at, 1.8F * radius, radius / 6, {rgb(0xd6f6ff)});
  }
  if (figure.cast > 0) {
    canvas.arc(at, 1.55F * radius, radius / 4, figure.cast, {lighter(figure.color, 0.65F)});
  }
}

// A row of dots that hangs from a point.
void draw_statuses(Canvas& canvas, const UnitSprite& figure, Point2 top, float radius) {
  constexpr std::size_t kMostDots = 6;
  const std::size_t count = std::min(figure.statuses.size(), kMostDots);
  const float spacing = 2.3F * radius;
  for (std::size_t i = 0; i < count; ++i) {
    const auto& [color, stacks] = figure.statuses[i];
    const Point2 at =
        top + Vec2{spacing * (static_cast<float>(i) - static_cast<float>(count - 1) / 2), radius};
    canvas.disc(at, 1.3F * radius, {kEmptyBar});
    canvas.disc(at, radius, {color});
    if (stacks == 1 || radius < 4) continue;
    draw_text(canvas, at, stacks < 10 ? std::to_string(stacks) : "+",
              {1.9F * radius, {ink_on(color)}, Align::center});
  }
}

}  // namespace

void draw_figure(Canvas& canvas, const View& view, const UnitSprite& figure) {
  const Point2 at = view.to_screen(figure.position);
  const float radius = radius_on_screen(view, figure);
  // The ring that marks a small player reaches farthest.
  const Box picture{{}, {static_cast<float>(view.width), static_cast<float>(view.height)}};
  if (!picture.overlaps(box_around(at, 9 * radius + 2))) return;
  if (figure.hidden) {
    draw_body(canvas, figure, at, radius, radius / 6, {kWhite, 0.22F});
    draw_body(canvas, figure, at, radius, 0, {figure.color, 0.3F});
    return;
  }
  const float edge = std::max(radius / 7, 0.8F);
  const Color fill = figure.asleep ? mix(figure.color, rgb(0x70757d), 0.45F) : figure.color;
  if (!figure.asleep) {
    canvas.disc(at + Vec2{0.2F, 0.3F} * radius, 1.05F * radius, {kBlack, 0.2F});
    draw_auras(canvas, figure, at, radius);
    // A pale rim lifts the enemy's dark colours off the forest.
    if (figure.team == Team::enemy) {
      draw_body(canvas, figure, at, radius, 1.9F * edge, {rgb(0xffe9dc), 0.8F});
    }
  }
  draw_body(canvas, figure, at, radius, edge, {darker(fill, 0.7F), figure.asleep ? 0.7F : 1});
  draw_body(canvas, figure, at, radius, 0, {lighter(fill, 0.55F * figure.flash)});
  if (figure.is_player) canvas.ring(at, 0.5F * radius, radius / 5, {rgb(0x1f5fc4)});
}

void draw_missile(Canvas& canvas, const View& view, const Missile& missile) {
  const Point2 ground = view.to_screen(missile.position);
  const Point2 at = ground - Vec2{0, missile.height * view.scale};
  const float radius = std::max(0.002F * view.scale, 1.5F * view.ui_scale());
  const Color bright = lighter(missile.color, 0.7F);
  if (missile.height > 0) canvas.disc(ground, 0.8F * radius, {kBlack, 0.25F});
  if (missile.is_blast) {
    canvas.disc(at, 2 * radius, {missile.color, 0.4F});
    canvas.disc(at, 1.25F * radius, {missile.color});
    canvas.disc(at, 0.8F * radius, {bright});
    return;
  }
  const auto behind = [&](float radii) {
    return at - missile.heading * std::min(radii * radius, missile.flown * view.scale);
  };
  canvas.line(behind(7), at, 0.5F * radius, {bright, 0.35F});
  canvas.line(behind(2.8F), at, radius, {darker(missile.color, 0.5F)});
  canvas.line(behind(2.8F), at, 0.55F * radius, {bright});
}

void draw_bar(Canvas& canvas, Box box, float share, Color color, float shield) {
  const float height = box.max.y - box.min.y;
  canvas.box(box.grown(height / 4), height / 2, {kEmptyBar});
  if (shield > 0) {
    const float whole = std::max(share + shield, 1.0F);
    canvas.box({box.min, {mix(box.min.x, box.max.x, (share + shield) / whole), box.max.y}},
               height / 4, {rgb(0xd6f6ff)});
    share /= whole;
  }
  if (share <= 0) return;
  box.max.x = mix(box.min.x, box.max.x, share);
  canvas.box(box, height / 4, {color});
}

void draw_health_bar(Canvas& canvas, const View& view, const UnitSprite& figure) {
  if (figure.hidden || figure.radius * view.scale < kSpeckRadius) return;
  const float radius = radius_on_screen(view, figure);
  const bool always = figure.team == Team::squad && radius >= kLegibleRadius;
  if (figure.health >= 1 && figure.shield == 0 && !always) return;
  const float height = std::max(std::min(radius / 3, 4 * view.ui_scale()), 2.0F);
  const Point2 foot = view.to_screen(figure.position) - Vec2{0, 1.5F * radius};
  draw_bar(canvas, {foot - Vec2{radius, height}, foot + Vec2{radius, 0}}, figure.health,
           team_color(figure.team), figure.shield);
  if (figure.mana && radius >= kLegibleRadius) {
    draw_bar(canvas, {foot + Vec2{-radius, 0.3F * height}, foot + Vec2{radius, 0.8F * height}},
             *figure.mana, rgb(0x58a6ff));
  }
}

Color ink_on(Color color) {
  const int luma = 299 * color.red + 587 * color.green + 114 * color.blue;
  return luma > 140'000 ? kBlack : kWhite;
}

void draw_letter(Canvas& canvas, const View& view, const UnitSprite& figure) {
  const float radius = figure.radius * view.scale;
  if (figure.hidden || radius < kLetteredRadius ||
      (figure.letter.empty() && figure.statuses.empty())) {
    return;
  }
  const Point2 at = view.to_screen(figure.position);
  const Box picture{{}, {static_cast<float>(view.width), static_cast<float>(view.height)}};
  if (!picture.overlaps(box_around(at, 4 * radius))) return;
  const Color ink = ink_on(figure.color);
  draw_text(canvas, at, figure.letter,
            {std::clamp(1.2F * radius, 8.0F, 200.0F),
             {ink, figure.asleep ? 0.6F : 1},
             Align::center,
             ink == kWhite});
  draw_statuses(canvas, figure, at + Vec2{0, 1.2F * radius},
                std::clamp(0.36F * radius, 2.2F, std::max(5.5F * view.ui_scale(), 2.2F)));
}

}  // namespace skerry
