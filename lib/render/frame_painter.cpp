#include "render/frame_painter.hpp"

#include "render/effects.hpp"
#include "render/figures.hpp"
#include "render/markers.hpp"

namespace skerry {

FramePainter::FramePainter(const World& world, std::optional<Caption> caption)
    : map_(*world.island), groups_(world.groups), caption_(std::move(caption)) {
  for (const Zone& zone : world.zones) zone_outlines_.push_back(zone_outline(world.mesh(), zone));
}

void FramePainter::draw_markers(Canvas& canvas, const Snapshot& snapshot) const {
  for (std::size_t id = 0; id < groups_.size(); ++id) {
    const Group::Status status = snapshot.groups[id];
    draw_campsite(canvas, snapshot.view, groups_[id], status);
    if (status == Group::Status::awake) draw_route(canvas, snapshot.view, groups_[id]);
  }
  for (std::size_t id = 0; id < zone_outlines_.size(); ++id) {
    draw_zone(canvas, snapshot.view, snapshot.zones[id], zone_outlines_[id]);
  }
}

Image FramePainter::paint(const Snapshot& snapshot) {
  const View& view = snapshot.view;
  Image image = map_.picture(view);
  Canvas canvas(image);
  const auto draw_figures = [&](Team team, bool player) {
    for (const Figure& figure : snapshot.figures) {
      if (figure.team == team && figure.is_player == player) draw_figure(canvas, view, figure);
    }
  };

  draw_markers(canvas, snapshot);
  draw_fallen(canvas, snapshot);
  draw_figures(Team::enemy, false);
  for (const Missile& missile : snapshot.missiles) draw_missile(canvas, view, missile);
  draw_figures(Team::squad, false);
  draw_figures(Team::squad, true);
  draw_effects(canvas, snapshot);
  for (const Figure& figure : snapshot.figures) draw_health_bar(canvas, view, figure);
  draw_amounts(canvas, snapshot);
  if (caption_) draw_hud(canvas, snapshot, *caption_);
  return image;
}

}  // namespace skerry
