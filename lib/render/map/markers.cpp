#include "render/map/markers.hpp"

#include "island/graph.hpp"
#include "render/canvas/text.hpp"

namespace skerry {
namespace {

Color zone_color(std::optional<Team> owner) {
  if (!owner) return kFreeZoneColor;
  return *owner == Team::squad ? rgb(0xa5e4ff) : team_color(Team::enemy);  // Grass hides green.
}

}  // namespace

std::vector<Segment> zone_outline(const Mesh& mesh, const Zone& zone) {
  std::vector<Segment> edges;
  for (const CellId cell : cells_where(mesh, [&](CellId id) { return zone.contains(mesh, id); })) {
    for (const Side& side : mesh.sides[cell]) {
      if (side.neighbor != kNoCell && zone.contains(mesh, side.neighbor)) continue;
      edges.push_back({mesh.corners[side.corner], mesh.corners[mesh.end_of(cell, side)]});
    }
  }
  return edges;
}

void draw_zone(Canvas& canvas, const View& view, const Zone& zone,
               std::span<const Segment> outline) {
  const float ui = view.ui_scale();
  const Color color = zone_color(zone.owner);
  std::vector<Segment> edges;
  for (const Segment& edge : outline) {
    edges.push_back({view.to_screen(edge.from), view.to_screen(edge.to)});
  }
  canvas.region(edges, {color, 0.2F});
  for (const Segment& edge : edges) {
    canvas.line(edge.from, edge.to, 3.6F * ui, {darker(color, 0.6F)});
  }
  for (const Segment& edge : edges) canvas.line(edge.from, edge.to, 2 * ui, {color});

  const Point2 center = view.to_screen(zone.center.position);
  if (zone.progress > 0) {
    const float radius = std::max(zone.radius * view.scale / 2, 8 * ui);
    const float share =
        static_cast<float>(zone.progress) / static_cast<float>(zone.ticks_to_capture);
    canvas.ring(center, radius, 7 * ui, {kBlack, 0.35F});
    canvas.arc(center, radius, 4.5F * ui, share, {zone_color(zone.claimant)});
  }
  DrawList name;
  sketch_zone_name(name, view, zone);
  name.draw(canvas);
}

// Above the zone, since a group often stands in the middle of it.
void sketch_zone_name(DrawList& list, const View& view, const Zone& zone) {
  const float size = 12 * view.ui_scale();
  const Vec2 above{0, -zone.radius * view.scale - size};
  list.text(view.to_screen(zone.center.position) + above, shortened(zone.name, size, 14 * size),
            {size, {zone_color(zone.owner)}, Align::center, true});
}

void draw_route(Canvas& canvas, const View& view, const Group& group) {
  const float ui = view.ui_scale();
  const float gap = std::max(6 * ui, 2.0F);
  const Color color = route_color(group.team);
  float next_dot = 0;  // How far along the leg; the remainder carries round each corner.
  for (std::size_t stop = 0; stop < group.route.size(); ++stop) {
    const Point2 from = view.to_screen(group.route[stop]);
    const Point2 to = view.to_screen(group.route[(stop + 1) % group.route.size()]);
    const float leg = distance(from, to);
    while (next_dot < leg) {
      const Point2 dot = mix(from, to, next_dot / leg);
      canvas.disc(dot, 2.1F * ui, {darker(color, 0.75F), 0.6F});
      canvas.disc(dot, 1.4F * ui, {color});
      next_dot += gap;
    }
    next_dot -= leg;
  }
}

void draw_campsite(Canvas& canvas, const View& view, const Group& group, Group::Status status) {
  if (group.behavior != Behavior::camp || status == Group::Status::to_come) return;
  const bool standing = status != Group::Status::defeated;
  const Point2 home = view.to_screen(group.home.position);
  const float radius = group.spawn_radius * view.scale;
  const Color color = standing ? team_color(group.team) : rgb(0xd8d8d8);
  if (standing) canvas.disc(home, radius, {darker(color, 0.3F), 0.13F});
  canvas.dotted_ring(home, radius, 2.4F * view.ui_scale(), {color, standing ? 0.85F : 0.4F});

  const float half = std::max(0.0042F * view.scale, 4 * view.ui_scale());
  const auto corner = [&](float x, float y) { return home + Vec2{x, y} * half; };
  const std::array tent{corner(0, -1), corner(1.15F, 0.7F), corner(-1.15F, 0.7F)};
  const Color seam = rgb(0x4a3524);
  const float opacity = standing ? 0.9F : 0.35F;
  canvas.polygon(tent, half / 8, {seam, opacity});
  canvas.polygon(tent, 0, {standing ? rgb(0xdcc49a) : color, opacity});
  canvas.polygon(std::array{corner(0, -0.2F), corner(0.35F, 0.7F), corner(-0.35F, 0.7F)}, 0,
                 {seam, opacity});
}

}  // namespace skerry
