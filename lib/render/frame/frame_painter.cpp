#include "render/frame/frame_painter.hpp"

#include "render/frame/abilities.hpp"
#include "render/frame/effects.hpp"
#include "render/frame/hud.hpp"
#include "render/frame/minimap.hpp"
#include "render/frame/particles.hpp"
#include "render/frame/units.hpp"
#include "render/map/markers.hpp"

namespace skerry {

namespace {

void draw_clicks(Canvas& canvas, const Snapshot& snapshot) {
  const View& view = snapshot.view;
  const float pen = 2 * view.ui_scale();
  const auto ring = [&](Point2 place, float radius, Color color) {
    canvas.ring(view.to_screen(place), radius, 2 * pen, {kBlack, 0.5F});
    canvas.ring(view.to_screen(place), radius, pen, {color});
  };
  if (snapshot.clicks.destination) ring(*snapshot.clicks.destination, 3 * pen, kWhite);
  for (const UnitSprite& figure : snapshot.figures) {
    const bool is_focus = figure.id == snapshot.clicks.focus;
    if (!is_focus && figure.id != snapshot.clicks.selected) continue;
    ring(figure.position, figure.radius * view.scale + 4 * pen, is_focus ? rgb(0xffd23f) : kWhite);
  }
}

}  // namespace

FramePainter::FramePainter(const Stage& stage, MapTiles& map, Overlays overlays, bool hud)
    : stage_(&stage), map_(&map), overlays_(overlays), hud_(hud) {
  for (const Zone& zone : stage.zones) {
    zone_outlines_.push_back(zone_outline(*stage.island->mesh, zone));
  }
}

void FramePainter::draw_markers(Canvas& canvas, const Snapshot& snapshot) const {
  for (std::size_t id = 0; id < stage_->groups.size(); ++id) {
    const Group::Status status = snapshot.groups[id];
    draw_campsite(canvas, snapshot.view, stage_->groups[id], status);
    if (status == Group::Status::awake) draw_route(canvas, snapshot.view, stage_->groups[id]);
  }
  for (std::size_t id = 0; id < stage_->zones.size(); ++id) {
    Zone zone = stage_->zones[id];
    zone.owner = snapshot.zones[id].owner;
    zone.claimant = snapshot.zones[id].claimant;
    zone.progress = snapshot.zones[id].progress;
    draw_zone(canvas, snapshot.view, zone, zone_outlines_[id]);
  }
}

Image FramePainter::paint(const Snapshot& snapshot) const {
  const View& view = snapshot.view;
  Image image = map_->picture(view, snapshot.map_scale);
  Canvas canvas(image);
  const auto draw_units = [&](Team team, bool player) {
    for (const UnitSprite& figure : snapshot.figures) {
      if (figure.team == team && figure.is_player == player) draw_figure(canvas, view, figure);
    }
  };

  draw_markers(canvas, snapshot);
  draw_areas(canvas, snapshot);
  draw_fallen(canvas, snapshot);
  draw_clicks(canvas, snapshot);
  draw_units(Team::enemy, false);
  for (const Missile& missile : snapshot.missiles) draw_missile(canvas, view, missile);
  draw_units(Team::squad, false);
  draw_units(Team::squad, true);
  draw_effects(canvas, snapshot);
  draw_particles(canvas, snapshot);
  for (const UnitSprite& figure : snapshot.figures) draw_health_bar(canvas, view, figure);
  for (const UnitSprite& figure : snapshot.figures) draw_letter(canvas, view, figure);
  draw_amounts(canvas, snapshot);
  draw_words(canvas, snapshot);
  draw_overlays(canvas, *stage_, snapshot, overlays_);
  if (hud_) {
    draw_minimap(image, *map_, *stage_, snapshot);
    draw_hud(canvas, *stage_, snapshot, overlays_);
  }
  return image;
}

}  // namespace skerry
