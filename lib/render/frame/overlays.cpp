#include "render/frame/overlays.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "render/canvas/text.hpp"
#include "render/frame/units.hpp"
#include "render/map/markers.hpp"

namespace skerry {
namespace {

constexpr Ink kShade{rgb(0x10151c), 0.55F};

// Draws in the world's places, with widths in the pixels of a frame of 720 rows.
struct Pen {
  Canvas* canvas;
  const View* view;

  float pixels(float width) const { return std::max(width * view->ui_scale(), 0.8F); }

  // Over a dark edge, so that any colour shows on any ground.
  void line(Point2 from, Point2 to, float width, Ink ink) const {
    for (const bool edge : {true, false}) {
      canvas->line(view->to_screen(from), view->to_screen(to), pixels(edge ? width + 1.6F : width),
                   edge ? Ink{kShade.color, kShade.opacity * ink.opacity} : ink);
    }
  }

  void arrow(Point2 from, Point2 to, float width, Color color) const {
    const Point2 tip = view->to_screen(to);
    const Vec2 along = tip - view->to_screen(from);
    const Vec2 head = normalized(along) * std::min(pixels(4 * width), length(along));
    const Vec2 across{-head.y / 2, head.x / 2};
    const std::array corners{tip, tip - head + across, tip - head - across};
    canvas->polygon(corners, pixels(0.8F), kShade);
    line(from, to - head * (1 / view->scale), width, {color});
    canvas->polygon(corners, 0, {color});
  }

  void ring(Point2 center, float radius, float width, Ink ink) const {
    canvas->ring(view->to_screen(center), radius * view->scale, pixels(width + 1.4F),
                 {kShade.color, 0.3F * ink.opacity});
    canvas->ring(view->to_screen(center), radius * view->scale, pixels(width), ink);
  }

  void dotted_ring(Point2 center, float radius, Ink ink) const {
    canvas->ring(view->to_screen(center), radius * view->scale, pixels(3), {kShade.color, 0.22F});
    canvas->dotted_ring(view->to_screen(center), radius * view->scale, pixels(2.4F), ink);
  }
};

Color tint_of(const UnitOverlay& unit) { return lighter(unit.color, 0.45F); }

void draw_cells(const Pen& pen, const Mesh& mesh) {
  if (mesh.spacing * pen.view->scale < 3) return;  // They would be all edge.
  const Box seen = pen.view->world_box();
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (!seen.overlaps(box_around(mesh.sites[cell], mesh.shapes[cell].outer_radius))) continue;
    for (const Side& side : mesh.sides[cell]) {
      if (side.neighbor < cell) continue;  // The other cell has drawn it.
      pen.canvas->line(pen.view->to_screen(mesh.corners[side.corner]),
                       pen.view->to_screen(mesh.corners[mesh.end_of(cell, side)]), pen.pixels(1),
                       {kShade.color, 0.4F});
    }
  }
}

void draw_trail(const Pen& pen, const UnitOverlay& unit) {
  Point2 last = unit.position;
  for (const auto& [place, age] : unit.trail) {
    if (distance(place, unit.position) < unit.radius || place == last) {
      last = place;  // The body stays clear.
      continue;
    }
    pen.canvas->line(pen.view->to_screen(std::exchange(last, place)), pen.view->to_screen(place),
                     pen.pixels(mix(4, 1.5F, age)), {unit.color, 0.9F * (1 - square(age))});
  }
}

void draw_ranges(const Pen& pen, const UnitOverlay& unit) {
  pen.ring(unit.position, unit.range, 1.8F, {tint_of(unit)});
  if (unit.vision > 1.02F * unit.range) {
    pen.dotted_ring(unit.position, unit.vision, {tint_of(unit)});
  }
}

// How near one may come to a group that sleeps, and how far one that is awake will follow.
void draw_group_ranges(const Pen& pen, const Stage& stage, const Snapshot& snapshot) {
  for (std::size_t id = 0; id < stage.groups.size(); ++id) {
    const Group& group = stage.groups[id];
    const bool asleep = snapshot.groups[id] == Group::Status::asleep;
    if (!group.can_sleep() || (!asleep && snapshot.groups[id] != Group::Status::awake)) continue;
    pen.ring(group.home.position, asleep ? group.activation_radius : group.leash, 2,
             {asleep ? rgb(0xffb347) : team_color(group.team), 0.8F});
  }
}

void draw_path(const Pen& pen, const UnitOverlay& unit) {
  if (unit.path.empty()) return;
  Point2 last = unit.position;
  for (const Point2 stop : unit.path) {
    pen.line(std::exchange(last, stop), stop, 1.6F, {tint_of(unit)});
  }
  const float arm = pen.pixels(5) / pen.view->scale;
  for (const float lean : {-arm, arm}) {
    pen.line(last - Vec2{lean, arm}, last + Vec2{lean, arm}, 2, {tint_of(unit)});
  }
}

void draw_slot(const Pen& pen, const UnitOverlay& unit) {
  if (!unit.slot) return;
  pen.line(unit.position, *unit.slot, 1, {tint_of(unit), 0.6F});
  const float half = std::max(0.8F * unit.radius, pen.pixels(3) / pen.view->scale);
  Vec2 corner{half, half};
  for (int side = 0; side < 4; ++side) {
    const Vec2 from = std::exchange(corner, {-corner.y, corner.x});
    pen.line(*unit.slot + from, *unit.slot + corner, 1.5F, {tint_of(unit)});
  }
}

// A little to the right of the straight line, so that two who face each other both show.
void draw_target(const Pen& pen, const UnitOverlay& unit) {
  if (!unit.target) return;
  const Vec2 toward = normalized(*unit.target - unit.position) * unit.radius;
  const Vec2 aside = Vec2{-toward.y, toward.x} * 0.3F;
  pen.arrow(unit.position + aside + toward * 0.5F, *unit.target + aside - toward * 0.7F, 1.6F,
            unit.heals ? state_color(State::heal) : lighter(team_color(unit.team), 0.7F));
}

void draw_state_ring(const Pen& pen, const UnitOverlay& unit) {
  const float radius = std::max(1.35F * unit.radius, pen.pixels(4.5F) / pen.view->scale);
  pen.ring(unit.position, radius, 2, {state_color(unit.state)});
}

// In a crowd the words would cover each other, so a unit whose label has no room shows only its id.
void draw_state_labels(const Pen& pen, std::span<const UnitOverlay> units) {
  constexpr std::size_t kMostLabels = 150;
  const float size = pen.pixels(11);
  std::vector<Box> taken;
  for (const UnitOverlay& unit : units) {
    const float radius = unit.radius * pen.view->scale;
    if (radius < kLegibleRadius * pen.view->ui_scale() || taken.size() == kMostLabels) continue;
    const Point2 anchor =
        pen.view->to_screen(unit.position) + Vec2{0, 1.35F * radius + 0.8F * size};
    for (const std::string& label :
         {fmt::format("{} {}", unit.id, name_of(unit.state)), std::to_string(unit.id)}) {
      const Vec2 half{text_width(label, size) / 2, 0.55F * size};
      const Box box{anchor - half, anchor + half};
      if (std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); })) {
        continue;
      }
      taken.push_back(box);
      draw_text(*pen.canvas, anchor, label, {size, {state_color(unit.state)}, Align::center, true});
      break;
    }
  }
}

void draw_forces(const Pen& pen, const UnitOverlay& unit) {
  constexpr float kLengthOfOne = 0.015F;
  const float stretch = std::max(kLengthOfOne, pen.pixels(12) / pen.view->scale);
  for (std::size_t index = 0; index < kForceNames.size(); ++index) {
    const Vec2 force = unit.forces.values[index];
    if (length(force) < 2 * kShareStep) continue;
    // From the body's edge, or a weak force would be hidden in it.
    const Point2 from = unit.position + normalized(force) * (0.8F * unit.radius);
    pen.arrow(from, from + capped(force, 8) * stretch, 2.4F,
              force_color(static_cast<Force>(index)));
  }
}

}  // namespace

void Overlays::add_list(std::string_view names) {
  std::vector<std::string> known(kOverlayNames.begin(), kOverlayNames.end());
  known.emplace_back("all");
  const std::string list = lower_case(names);
  for (const std::string_view word : split_trimmed(list, ',')) {
    const auto index = static_cast<std::size_t>(std::ranges::find(known, word) - known.begin());
    if (index == known.size()) {
      throw InputError(fmt::format("--overlay: there is no '{}'; {}", word, suggest(word, known)));
    }
    index == chosen_.size() ? chosen_.set() : chosen_.set(index);
  }
}

Color force_color(Force force) {
  constexpr auto kColors = std::to_array<std::uint32_t>(
      {0xffd23f, 0xc9ced6, 0x7dffb0, 0x4db8ff, 0xff4d4d, 0xff9440, 0xf070ff, 0x3ff0f0});
  static_assert(kColors.size() == kForceNames.size());
  return rgb(kColors[static_cast<std::size_t>(force)]);
}

Color state_color(State state) {
  constexpr auto kColors = std::to_array<std::uint32_t>(
      {0xd5dae1, 0x7ccbff, 0xff7a6b, 0xffb347, 0xfff066, 0x8dffbb, 0xf59bff, 0x70757d});
  static_assert(kColors.size() == kStateNames.size());
  return rgb(kColors[static_cast<std::size_t>(state)]);
}

void draw_overlays(Canvas& canvas, const Stage& stage, const Snapshot& snapshot,
                   Overlays overlays) {
  const Pen pen{&canvas, &snapshot.view};
  const auto layer = [&](Overlay overlay, void (*draw)(const Pen&, const UnitOverlay&)) {
    if (!overlays.has(overlay)) return;
    for (const UnitOverlay& unit : snapshot.unit_overlays) draw(pen, unit);
  };
  if (overlays.has(Overlay::cells)) draw_cells(pen, *stage.island->mesh);
  layer(Overlay::trails, draw_trail);
  if (overlays.has(Overlay::ranges)) draw_group_ranges(pen, stage, snapshot);
  layer(Overlay::ranges, draw_ranges);
  layer(Overlay::paths, draw_path);
  layer(Overlay::slots, draw_slot);
  layer(Overlay::targets, draw_target);
  layer(Overlay::states, draw_state_ring);
  layer(Overlay::vectors, draw_forces);
  if (overlays.has(Overlay::states)) draw_state_labels(pen, snapshot.unit_overlays);
}

}  // namespace skerry
