#include "render/island_picture.hpp"

#include "os/parallel.hpp"
#include "render/lettering.hpp"
#include "render/map_painter.hpp"
#include "render/markers.hpp"

namespace skerry {
namespace {

constexpr float kBadgeRadius = 9;

Image paint_in_bands(const Island& island, const View& whole, int threads) {
  constexpr int kBandRows = 64;
  const MapPainter painter(island);
  Image image(whole.width, whole.height);
  int next_row = 0;
  run_in_order(threads, [&]() -> Job {
    if (next_row == whole.height) return {};
    const View band{whole.scale, 0, next_row, whole.width,
                    std::min(kBandRows, whole.height - next_row)};
    next_row += band.height;
    return [&, band]() -> Delivery {
      std::ranges::copy(painter.paint(band).pixels, &image.at(0, band.top));
      return [] {};
    };
  });
  return image;
}

struct Badge {
  Point2 place;
  std::string sign;
  std::string_view label;
  Ink ink;
};

std::string sign_of(const Group& group) {
  if (group.tactic == Tactic::leader) return "♛";
  switch (group.behavior) {
    case Behavior::ambush: return "?";
    case Behavior::patrol: return "↻";
    case Behavior::territory: return "⚑";
    case Behavior::charge: return "»";
    case Behavior::hold: return "◆";
    case Behavior::camp: break;
  }
  return std::to_string(group.roster->total());
}

void draw_badge(Canvas& canvas, const View& view, const Badge& badge) {
  const float ui = view.ui_scale();
  const float radius = kBadgeRadius * ui;
  const Point2 at = view.to_screen(badge.place);
  const Ink white{kWhite, badge.ink.opacity};
  canvas.disc(at + Vec2{0.6F, 1.2F} * ui, radius + ui, {kBlack, 0.3F * white.opacity});
  canvas.disc(at, radius, white);
  canvas.disc(at, radius - 1.5F * ui, badge.ink);
  const float size = 11 * ui;
  const float fit = std::min(1.0F, 1.4F * radius / text_width(badge.sign, size));
  draw_text(canvas, at, badge.sign, {size * fit, white, Align::center});

  // The label stays inside the picture.
  const std::string label = shortened(badge.label, size, 14 * size);
  const float half = text_width(label, size) / 2 + ui;
  const auto side = static_cast<float>(view.width);
  const float below = at.y + radius + size < side - size ? 1 : -1;
  draw_text(canvas,
            {std::min(std::max(at.x, half), side - half), at.y + below * (radius + 0.8F * size)},
            label, {size, {kWhite}, Align::center, true});
}

void draw_badges(Canvas& canvas, const View& view, const World& world) {
  // The camps come last, and go under the scenario's own groups.
  for (std::size_t id = world.groups.size(); id-- > 0;) {
    const Group& group = world.groups[id];
    const bool is_named = id < world.rules->groups.size();
    const Ink ink{rgb(group.team == Team::enemy ? 0xb3261e : 0x1f8a4c),
                  group.status == Group::Status::to_come ? 0.6F : 1};
    draw_badge(canvas, view,
               {group.home.position, sign_of(group),
                is_named ? std::string_view(group.name) : std::string_view(), ink});
  }
  if (world.squad.player == kNone) return;
  draw_badge(canvas, view,
             {world.units[world.squad.player].position, "★", "start", {rgb(0x1f5fc4)}});
}

}  // namespace

Image draw_island(const World& world, int side, int threads) {
  const View view{static_cast<float>(side) / world.mesh().size, 0, 0, side, side};
  Image image = paint_in_bands(*world.island, view, threads);
  Canvas canvas(image);
  for (const Zone& zone : world.zones) {
    draw_zone(canvas, view, zone, zone_outline(world.mesh(), zone));
  }
  for (const Group& group : world.groups) draw_route(canvas, view, group);
  draw_badges(canvas, view, world);
  return image;
}

}  // namespace skerry
