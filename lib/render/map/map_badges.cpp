#include <map>
#include <ranges>

#include "island/walks.hpp"
#include "render/map/map_key.hpp"

namespace skerry {
namespace {

constexpr float kSmallestSign = 5;  // In pixels. Under it, a badge is a plain dot.

std::pair<std::string, std::string> sign_and_meaning(const Group& group) {
  if (group.tactic == Tactic::leader) return {"♛", "led group"};
  switch (group.behavior) {
    case Behavior::ambush: return {"?", "ambush"};
    case Behavior::patrol: return {"↻", "patrol"};
    case Behavior::territory: return {"⚑", "territory"};
    case Behavior::charge: return {"»", "charge"};
    case Behavior::hold: return {"◆", "hold"};
    case Behavior::camp: break;
  }
  return {std::to_string(group.roster->total()), "camp and its size"};
}

Badge badge_of(const Group& group, bool is_named) {
  auto [sign, meaning] = sign_and_meaning(group);
  const bool to_come = group.status == Group::Status::to_come;
  if (group.team == Team::squad) meaning = "friendly " + meaning;
  if (to_come) meaning += ", triggered";
  return {group.home.position,
          sign,
          {rgb(group.team == Team::enemy ? 0xb3261e : 0x1f8a4c), to_come ? 0.6F : 1},
          is_named ? group.name : "",
          meaning};
}

// Groups that share a home stand in a row from it, towards the middle of the map.
void fan_out(std::vector<Badge>& badges, float side) {
  constexpr float kBadgeWidth = 0.027F;
  std::map<std::pair<float, float>, float> earlier;
  for (Badge& badge : badges) {
    const float step = (badge.place.x > side / 2 ? -side : side) * kBadgeWidth;
    badge.place.x += step * earlier[{badge.place.x, badge.place.y}]++;
  }
}

}  // namespace

Spot start_of(const World& world) {
  return world.squad.player == kNone ? world.island->start : world.units[world.squad.player].spot();
}

std::vector<Badge> list_badges(const World& world, MapLayer layer) {
  std::vector<Badge> badges;
  if (layer == MapLayer::distance) {
    for (const CellId cell : find_chokepoints(*world.island)) {
      badges.push_back({world.mesh().sites[cell], "×", {rgb(0x22262e)}, "", "chokepoint"});
    }
  }
  // The camps come last, and go under the scenario's own groups.
  for (std::size_t id = world.groups.size(); id-- > 0;) {
    badges.push_back(badge_of(world.groups[id], id < world.rules->groups.size()));
  }
  fan_out(badges, world.mesh().size);
  if (world.squad.player != kNone) {
    badges.push_back({start_of(world).position, "★", {rgb(0x1f5fc4)}, "start", "start"});
  }
  return badges;
}

void sketch_disc(DrawList& list, Point2 center, float radius, const Badge& badge) {
  const Ink white{kWhite, badge.ink.opacity};
  list.disc(center + Vec2{0.07F, 0.13F} * radius, 1.11F * radius, {kBlack, 0.3F * white.opacity});
  list.disc(center, radius, white);
  list.disc(center, std::min(0.83F * radius, radius - 1), badge.ink);
  const float size = 1.22F * radius;
  if (size < kSmallestSign) return;
  const float fit = std::min(1.0F, 1.4F * radius / text_width(badge.sign, size));
  list.text(center, badge.sign, {size * fit, white, Align::center});
}

void sketch_badges(DrawList& list, const View& view, std::span<const Badge> badges) {
  const auto side = static_cast<float>(view.width);
  const float radius = std::max(9 * view.ui_scale(), std::min(3.5F, side / 50));
  const float size = 11 * view.ui_scale();
  for (const Badge& badge : badges) sketch_disc(list, view.to_screen(badge.place), radius, badge);
  if (size < kSmallestSign) return;

  // A label stays inside the picture, and goes above its badge if another is in the way below.
  std::vector<Box> taken;
  for (const Badge& badge : std::views::reverse(badges)) {
    if (badge.label.empty()) continue;
    const Point2 at = view.to_screen(badge.place);
    const std::string label = shortened(badge.label, size, 14 * size);
    const Vec2 half{text_width(label, size) / 2 + size / 4, size / 2};
    const auto box_towards = [&](float down) {
      const Point2 middle{std::min(std::max(at.x, half.x), side - half.x),
                          at.y + down * (radius + 0.8F * size)};
      return Box{middle - half, middle + half};
    };
    const auto is_free = [&](const Box& box) {
      return box.min.y > 0 && box.max.y < side &&
             std::ranges::none_of(taken, [&](const Box& other) { return box.overlaps(other); });
    };
    taken.push_back(box_towards(!is_free(box_towards(1)) && is_free(box_towards(-1)) ? -1 : 1));
    list.text(taken.back().center(), label, {size, {kWhite}, Align::center, true});
  }
}

}  // namespace skerry
