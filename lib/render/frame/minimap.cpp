#include "render/frame/minimap.hpp"

#include "render/frame/hud.hpp"
#include "render/map/markers.hpp"

namespace skerry {
namespace {

constexpr float kMinimapSide = 150;

void draw_outline(Canvas& canvas, Box box, float width, Ink ink) {
  const std::array corners{box.min, Point2{box.max.x, box.min.y}, box.max,
                           Point2{box.min.x, box.max.y}};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    canvas.line(corners[i], corners[(i + 1) % corners.size()], width, ink);
  }
}

void draw_contents(Image& picture, const View& small, const Stage& stage,
                   const Snapshot& snapshot) {
  Canvas canvas(picture);
  const float ui = snapshot.view.ui_scale();
  const auto dot = [&](Point2 place, float radius, Ink ink) {
    canvas.disc(small.to_screen(place), (radius + 0.8F) * ui, {kBlack, 0.55F * ink.opacity});
    canvas.disc(small.to_screen(place), radius * ui, ink);
  };
  for (std::size_t id = 0; id < stage.zones.size(); ++id) {
    const Zone& zone = stage.zones[id];
    const std::optional<Team> owner = snapshot.zones[id].owner;
    canvas.ring(small.to_screen(zone.center.position), std::max(zone.radius * small.scale, 3 * ui),
                1.5F * ui, {owner ? team_color(*owner) : kFreeZoneColor});
  }
  for (std::size_t id = 0; id < stage.groups.size(); ++id) {
    if (snapshot.groups[id] != Group::Status::defeated || !stage.groups[id].can_sleep()) continue;
    dot(stage.groups[id].home.position, 1.8F, {rgb(0xd8d8d8), 0.7F});
  }
  const bool crowded = snapshot.figures.size() > 500;  // Dark edges would then be all that showed.
  for (const Team team : {Team::enemy, Team::squad}) {
    for (const UnitSprite& figure : snapshot.figures) {
      if (figure.team != team || figure.hidden) continue;
      if (crowded) {
        canvas.disc(small.to_screen(figure.position), 0.5F * ui, {team_color(team), 0.6F});
      } else {
        dot(figure.position, 1.3F, {team_color(team)});
      }
    }
  }
  const auto player = std::ranges::find_if(snapshot.figures, &UnitSprite::is_player);
  if (player != snapshot.figures.end()) dot(player->position, 2.2F, {kWhite});

  const Box seen = snapshot.view.world_box();
  draw_outline(canvas, {small.to_screen(seen.min), small.to_screen(seen.max)}, 1.2F * ui,
               {kWhite, 0.9F});
}

}  // namespace

void draw_minimap(Image& frame, MapTiles& map, const Stage& stage, const Snapshot& snapshot) {
  const View& view = snapshot.view;
  const float size = stage.island->mesh->size;
  const float ui = view.ui_scale();
  const auto side = static_cast<int>(kMinimapSide * ui);
  const auto shorter = static_cast<float>(std::min(view.width, view.height));
  if (side < 1 || size * view.scale < 1.05F * shorter) return;

  const View small{static_cast<float>(side) / size, 0, 0, side, side};
  Image picture = map.picture(small);
  draw_contents(picture, small, stage, snapshot);

  const float border = 3 * ui;
  const auto inset = static_cast<int>(kHudMargin * ui + border) + side;
  const Point2 corner{static_cast<float>(view.width - inset),
                      static_cast<float>(view.height - inset)};
  const Box place{corner, corner + Vec2{1, 1} * static_cast<float>(side)};
  Canvas(frame).box(place.grown(border), 1.5F * border, kHudPanel);
  paste(frame, picture, view.width - inset, view.height - inset);
}

}  // namespace skerry
