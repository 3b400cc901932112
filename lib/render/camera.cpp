#include "render/camera.hpp"

namespace skerry {
namespace {

constexpr float kFollowedSide = 0.3F;   // The shorter side of the view.
constexpr float kSubjectMargin = 0.1F;  // Both sides together.
constexpr float kCameraLag = 0.35F;     // Seconds, for each of its two stages.
constexpr float kNearFight = 0.16F;

// Towards the enemies who are near, so that both sides of a fight are in view.
Vec2 pull_of_fight(const World& world, Point2 player) {
  Vec2 sum;
  float total = 1;  // The player's own weight.
  for (const UnitId id : world.awake[Team::enemy]) {
    const Vec2 offset = world.units[id].position - player;
    const float weight = saturate(1 - length(offset) / kNearFight);
    sum += offset * weight;
    total += weight;
  }
  return capped(sum * (1 / total), kFollowedSide / 6);
}

}  // namespace

Box subject_of(const World& world) {
  if (world.player_is_alive()) return box_around(world.units[world.squad.player].position, 0);
  Box box;
  if (world.ending) return box;  // The camera stays where the battle ended.
  for (const Team team : kTeams) {
    for (const UnitId id : world.awake[team]) box.add(world.units[id].position);
  }
  return box;
}

Camera::Camera(CameraKind kind, int width, int height, const World& world, Vec2 largest_subject)
    : lens_{.width = width, .height = height} {
  const Vec2 pixels{static_cast<float>(width), static_cast<float>(height)};
  const Box map = world.mesh().bounds();
  const float shorter = std::min(pixels.x, pixels.y);
  lens_.scale = shorter / world.mesh().size;
  if (kind == CameraKind::follow) {
    const Vec2 needed = largest_subject + Vec2{kSubjectMargin, kSubjectMargin};
    lens_.scale = std::max(
        lens_.scale, std::min({shorter / kFollowedSide, pixels.x / needed.x, pixels.y / needed.y}));
  }
  const Vec2 slack = (map.max - map.center()) - pixels * (0.5F / lens_.scale);
  range_ = {map.center(), map.center()};
  if (kind == CameraKind::follow) {
    // It looks a little past the map's edge, or a fight there would be cut off or under the HUD.
    const auto reach_of = [](float room) { return room > 0 ? room + kFollowedSide / 4 : 0; };
    const Vec2 reach{reach_of(slack.x), reach_of(slack.y)};
    range_ = {map.center() - reach, map.center() + reach};
  }
  lure_ = map.center();
  lure_ = previous_ = center_ = aim(world);
}

Point2 Camera::aim(const World& world) const {
  const Box subject = subject_of(world);
  if (subject.empty()) return lure_;
  if (!world.player_is_alive()) return range_.clamp(subject.center());
  // Aiming ahead of the player makes up for the lag.
  const Unit& player = world.units[world.squad.player];
  return range_.clamp(player.position + player.velocity * (1.5F * kCameraLag) +
                      pull_of_fight(world, player.position));
}

// The camera chases a lure that chases the aim, so even its speed changes smoothly.
void Camera::follow(const World& world) {
  const float share = std::min(1.0F, world.rules->tick_seconds / kCameraLag);
  lure_ = mix(lure_, aim(world), share);
  previous_ = center_;
  center_ = mix(center_, lure_, share);
  if (!world.player_is_alive()) return;
  // However fast a scenario makes the player, it stays in the picture.
  const Box near_player = box_around(world.units[world.squad.player].position, kFollowedSide / 3);
  center_ = range_.clamp(near_player.clamp(center_));
}

View Camera::view(float through_tick) const {
  const Point2 center = mix(previous_, center_, through_tick);
  const auto edge = [&](float middle, int pixels) {
    return static_cast<int>(std::round(middle * lens_.scale - static_cast<float>(pixels) / 2));
  };
  View view = lens_;
  view.left = edge(center.x, view.width);
  view.top = edge(center.y, view.height);
  return view;
}

}  // namespace skerry
