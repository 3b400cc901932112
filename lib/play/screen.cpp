#include "play/screen.hpp"

#include <cmath>

namespace skerry {

Camera Screen::camera() {
  const Scene& scene = scenes_->scene();
  const Box subject = subject_of(scene);
  Camera camera(CameraKind::follow, width_, height_, scenes_->stage(), scene,
                subject.empty() ? Vec2{} : subject.max - subject.min);
  if (!side_) side_ = camera.side();
  camera.zoom_to(*side_, scene);
  return camera;
}

void Screen::watch(SceneSource& scenes) {
  scenes_ = &scenes;
  if (island_ != scenes.stage().island) {
    constexpr double kScreensKept = 4;
    painting_ = {};  // That waits for it.
    map_.emplace(*scenes.stage().island, kScreensKept);
    island_ = scenes.stage().island;
    ahead_ = {};
    ready_scale_ = 0;
  }
  playback_.emplace(scenes, camera(), overlays_);
  painter_.emplace(scenes.stage(), *map_, overlays_, /*hud=*/true);
}

void Screen::resize(int width, int height) {
  if (width == width_ && height == height_) return;
  width_ = width;
  height_ = height;
  playback_->use(camera());
}

void Screen::zoom_in(int steps) {
  constexpr float kStep = 0.8F;
  constexpr float kNearest = 0.06F;
  side_ = std::min(std::max(camera().side() * std::pow(kStep, static_cast<float>(steps)), kNearest),
                   island_->mesh->size);
  playback_->use(camera());
}

void Screen::toggle(Overlay overlay) {
  overlays_.toggle(overlay);
  playback_->show(overlays_);
  painter_.emplace(scenes_->stage(), *map_, overlays_, /*hud=*/true);
}

void Screen::advance_to(double time) { snapshot_ = playback_->snapshot_at(time); }

// A new strip of the map takes longer than a frame, so another thread paints it before it shows.
void Screen::paint_map_ahead() {
  constexpr int kMargin = 160;
  if (painting_.valid()) {
    if (painting_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return;
    painting_.get();
    ready_scale_ = ahead_.scale;
  }
  const View& view = snapshot_.view;
  const View round{view.scale, view.left - kMargin, view.top - kMargin, view.width + 2 * kMargin,
                   view.height + 2 * kMargin};
  if (round.scale == ahead_.scale &&
      std::abs(round.left - ahead_.left) + std::abs(round.top - ahead_.top) < kMargin / 4) {
    return;
  }
  ahead_ = round;
  painting_ = std::async([this, round] { map_->picture(round); });
}

Image Screen::paint(const Clicks& clicks) {
  paint_map_ahead();
  // After a zoom, the old tiles are stretched for as long as they cover the view.
  const float scale = snapshot_.view.scale;
  snapshot_.map_scale = ready_scale_ > 0 && ready_scale_ < 1.3F * scale ? ready_scale_ : scale;
  snapshot_.clicks = clicks;
  return painter_->paint(snapshot_);
}

const UnitSprite* Screen::unit_at(int x, int y) const {
  constexpr float kLeeway = 8;  // Pixels, since units move.
  const UnitSprite* nearest = nullptr;
  float least = kLeeway / snapshot_.view.scale;
  for (const UnitSprite& figure : snapshot_.figures) {
    const float gap = distance(figure.position, place_at(x, y)) - figure.radius;
    if (gap < least) std::tie(nearest, least) = std::pair(&figure, gap);
  }
  return nearest;
}

}  // namespace skerry
