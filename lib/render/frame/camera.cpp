#include "render/frame/camera.hpp"

namespace skerry {
namespace {

// Distances along the frame's shorter side.
constexpr float kFollowedSide = 0.3F;
constexpr float kClosestSide = 0.17F;
constexpr float kSubjectMargin = 0.1F;  // Both sides together.

constexpr float kCameraLag = 0.35F;  // Seconds, for each of its two stages.
constexpr float kZoomingInLag = 0.7F;
constexpr float kNearFight = 0.16F;

// Towards the enemies who are near, so that both sides of a fight are in view.
Vec2 pull_of_fight(const Scene& scene, Point2 player) {
  Vec2 sum;
  float total = 1;  // The player's own weight.
  for (const Actor& actor : scene.actors) {
    if (!actor.awake || actor.team != Team::enemy) continue;
    const Vec2 offset = actor.position - player;
    const float weight = saturate(1 - length(offset) / kNearFight);
    sum += offset * weight;
    total += weight;
  }
  return capped(sum * (1 / total), kFollowedSide / 6);
}

// Aiming ahead of a unit makes up for the lag.
Point2 ahead_of(const Actor& actor) {
  return actor.position + actor.velocity * (1.5F * kCameraLag);
}

// All within an area who have an opponent in their sights, and those opponents.
Box fight_within(const Scene& scene, Box area) {
  Box box;
  for (const Actor& actor : scene.actors) {
    if (actor.target == kNone || area.clamp(actor.position) != actor.position) continue;
    const Actor& target = scene.actors[actor.target];
    if (target.team == actor.team) continue;
    box.add(actor.position);
    box.add(target.position);
    box.add(ahead_of(target));
  }
  return box;
}

}  // namespace

Box subject_of(const Scene& scene) {
  if (const Actor* player = scene.living_player()) return box_around(player->position, 0);
  Box box;
  if (scene.ending) return box;  // The camera stays where the battle ended.
  for (const Actor& actor : scene.actors) {
    if (actor.awake) box.add(actor.position);
  }
  return box;
}

Camera::Camera(CameraKind kind, int width, int height, const Stage& stage, const Scene& first,
               Vec2 largest_subject)
    : kind_(kind),
      pixels_{static_cast<float>(width), static_cast<float>(height)},
      map_size_(stage.island->mesh->size),
      tick_seconds_(1 / static_cast<float>(stage.tick_rate)),
      lure_{stage.island->mesh->bounds().center(), map_size_} {
  if (kind != CameraKind::island) {
    lure_.side = std::min(map_size_, std::max(kFollowedSide, side_to_hold(largest_subject)));
  }
  lure_ = previous_ = now_ = aim(first);
}

void Camera::zoom_to(float side, const Scene& scene) {
  lure_.side = side;
  lure_ = previous_ = now_ = aim(scene);
}

float Camera::side_to_hold(Vec2 size) const {
  return shorter_side() *
         std::max((size.x + kSubjectMargin) / pixels_.x, (size.y + kSubjectMargin) / pixels_.y);
}

// It looks a little past the map's edge, or a fight there would be cut off or under the HUD.
Camera::Framing Camera::near_map(Framing framing) const {
  const float half = map_size_ / 2;
  const auto reach_along = [&](float pixels) {
    const float room = half - pixels * (0.5F * framing.side / shorter_side());
    return room > 0 ? room + std::min(kFollowedSide / 4, 4 * room) : 0;
  };
  const Vec2 reach{reach_along(pixels_.x), reach_along(pixels_.y)};
  const Point2 middle{half, half};
  return {Box{middle - reach, middle + reach}.clamp(framing.center), framing.side};
}

// The player's own fight comes first; then any other; and between fights, whoever is awake.
Camera::Framing Camera::aim_at_action(const Scene& scene) const {
  const Actor* player = scene.living_player();
  Box box;
  if (player != nullptr) box = fight_within(scene, box_around(player->position, kFollowedSide));
  if (box.empty()) box = fight_within(scene, box_around({}, kInfinity));
  const bool fighting = !box.empty();
  if (player != nullptr) box.add(ahead_of(*player));
  if (box.empty()) box = subject_of(scene);
  if (box.empty()) return lure_;
  const float side =
      std::max(side_to_hold(box.max - box.min), fighting ? kClosestSide : kFollowedSide);
  return near_map({box.center(), std::min(side, map_size_)});
}

Camera::Framing Camera::aim(const Scene& scene) const {
  if (kind_ == CameraKind::island) return lure_;
  if (kind_ == CameraKind::action) return aim_at_action(scene);
  if (const Actor* player = scene.living_player()) {
    return near_map({ahead_of(*player) + pull_of_fight(scene, player->position), lure_.side});
  }
  const Box subject = subject_of(scene);
  return subject.empty() ? lure_ : near_map({subject.center(), lure_.side});
}

// The camera chases a lure that chases the aim, so even its speed changes smoothly. It zooms in
// more slowly than out, so that a lull does not make it pump.
void Camera::follow(const Scene& scene) {
  const auto chase = [&](Framing& framing, Framing goal) {
    const auto share = [&](float lag) { return std::min(1.0F, tick_seconds_ / lag); };
    framing = {
        mix(framing.center, goal.center, share(kCameraLag)),
        mix(framing.side, goal.side, share(goal.side < framing.side ? kZoomingInLag : kCameraLag))};
  };
  chase(lure_, aim(scene));
  previous_ = now_;
  chase(now_, lure_);
  const Actor* player = scene.living_player();
  if (player == nullptr || kind_ == CameraKind::island) return;
  // However fast a scenario makes the player, it stays in the picture.
  const Vec2 leeway = pixels_ * (0.4F * now_.side / shorter_side());
  now_.center = Box{player->position - leeway, player->position + leeway}.clamp(now_.center);
}

View Camera::view(float through_tick) const {
  const float scale = shorter_side() / mix(previous_.side, now_.side, through_tick);
  const Vec2 corner =
      (mix(previous_.center, now_.center, through_tick) - Point2{}) * scale - pixels_ * 0.5F;
  const Vec2 whole{std::round(corner.x), std::round(corner.y)};
  return {scale,
          static_cast<int>(whole.x),
          static_cast<int>(whole.y),
          static_cast<int>(pixels_.x),
          static_cast<int>(pixels_.y),
          kind_ == CameraKind::action ? corner - whole : Vec2{}};
}

// One scale serves a squad both on the march and in a fight; armies need half of it, and so on.
float Camera::map_scale(const View& view) const {
  if (kind_ != CameraKind::action) return view.scale;
  constexpr float kUsualSide = 0.23F;
  float scale = shorter_side() / std::min(kUsualSide, map_size_);
  while (scale > 1.6F * view.scale) scale /= 2;
  return scale;
}

}  // namespace skerry
