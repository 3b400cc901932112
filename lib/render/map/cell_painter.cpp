#include "render/map/cell_painter.hpp"

#include "render/canvas/canvas.hpp"

namespace skerry {
namespace {

struct NearestEdge {
  CellId beyond = kNoCell;
  float gap = kInfinity;
};

NearestEdge nearest_edge(const Mesh& mesh, CellId cell, Point2 point) {
  const Point2 site = mesh.sites[cell];
  NearestEdge nearest{cell};
  for (const Side& side : mesh.sides[cell]) {
    if (side.neighbor == kNoCell) continue;
    const float gap = dot(mix(site, side.across, 0.5F) - point, normalized(side.across - site));
    if (gap < nearest.gap) nearest = {side.neighbor, gap};
  }
  return nearest;
}

void draw_straight_rivers(Canvas& canvas, const View& view, const Island& island) {
  for (const CornerId corner : river_corners(island)) {
    const CornerId next = island.corners[corner].downstream;
    if (next == kNoCorner) continue;
    canvas.line(view.to_screen(island.mesh->corners[corner]),
                view.to_screen(island.mesh->corners[next]),
                std::max(island.river_width_at(corner) * view.scale, 1.0F), {kFreshWater});
  }
}

}  // namespace

Image paint_cells(const Island& island, const Coloring& coloring, const View& view,
                  bool with_edges) {
  const Mesh& mesh = *island.mesh;
  const float cell_pixels = mesh.spacing * view.scale;
  // Lines fade as the cells shrink, or they would be all that is left.
  const float mesh_ink = with_edges ? 0.5F * smoothstep(1, 8, cell_pixels) : 0;
  const float line_width = std::clamp(cell_pixels / 20, 0.8F, 2.0F);
  Image image(view.width, view.height);
  CellId cell = mesh.locate(view.to_world(0, 0));
  for (int y = 0; y < view.height; ++y) {
    for (int x = 0; x < view.width; ++x) {
      const Point2 point = view.to_world(x, y);
      cell = x == 0 ? mesh.locate(point) : mesh.locate(point, cell);
      const auto [beyond, gap] = nearest_edge(mesh, cell, point);
      const float pixels = gap * view.scale;
      const Color fill = mix(coloring.color_of(cell), coloring.color_of(beyond), coverage(pixels));
      const bool on_shore = island.cells[cell].water != island.cells[beyond].water;
      const float to_site = distance(point, mesh.sites[cell]) * view.scale;
      const float ink = std::max((on_shore ? 0.8F : mesh_ink) * coverage(pixels - line_width / 2),
                                 mesh_ink * coverage(to_site - cell_pixels / 14));
      image.at(x, y) = mix(fill, kShadow, ink);
    }
  }
  Canvas canvas(image);
  draw_straight_rivers(canvas, view, island);
  return image;
}

}  // namespace skerry
