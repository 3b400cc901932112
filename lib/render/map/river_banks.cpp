#include "render/map/river_banks.hpp"

#include "render/canvas/canvas.hpp"

namespace skerry {

// A river's course turns sharply at each corner. The curve runs through the middles of its edges
// instead, where tributaries meet it at a tangent.
RiverBanks::RiverBanks(const Island& island) {
  const Mesh& mesh = *island.mesh;
  const auto below = [&](CornerId corner) {
    const Point2 next = mesh.corners[island.corners[corner].downstream];
    return Station{mix(mesh.corners[corner], next, 0.5F), island.river_width_at(corner) / 2};
  };
  for (const River& river : island.rivers) {
    const CornerId spring = river.corners.front();
    reaches_.push_back({{mesh.corners[spring], island.river_width / 8}, below(spring)});
  }
  for (CornerId corner = 0; corner < mesh.corner_count(); ++corner) {
    const CornerId next = island.corners[corner].downstream;
    if (next == kNoCorner) continue;
    const Station from = below(corner);
    if (island.corners[next].downstream != kNoCorner) {
      add_bend(from, mesh.corners[next], below(next));
      continue;
    }
    // The mouth flares, and runs on into the water so that it is sure to cut the drawn shore.
    const auto cells = mesh.corner_cells[next];
    const CellId water =
        std::ranges::max(cells, {}, [&](CellId cell) { return island.cells[cell].water; });
    add_bend(from, mesh.corners[next],
             {mix(mesh.corners[next], mesh.sites[water], 0.5F), 1.6F * from.half_width});
  }
}

void RiverBanks::add_bend(Station from, Point2 corner, Station to) {
  constexpr int kSteps = 6;
  Station last = from;
  for (int step = 1; step <= kSteps; ++step) {
    const float t = static_cast<float>(step) / kSteps;
    const Station next{mix(mix(from.middle, corner, t), mix(corner, to.middle, t), t),
                       mix(from.half_width, to.half_width, t)};
    reaches_.push_back({std::exchange(last, next), next});
  }
}

std::vector<float> RiverBanks::distances(const View& view, float limit) const {
  const auto width = static_cast<std::size_t>(view.width);
  std::vector<float> result(width * static_cast<std::size_t>(view.height), limit);
  for (const Reach& reach : reaches_) {
    const Station& from = reach.from;
    const Station& to = reach.to;
    Box bounds;
    bounds.add(view.to_screen(from.middle));
    bounds.add(view.to_screen(to.middle));
    bounds = bounds.grown((std::max(from.half_width, to.half_width) + limit) * view.scale);
    const Vec2 along = to.middle - from.middle;
    const float span = length_squared(along);
    for_each_pixel(bounds, view.width, view.height, [&](int x, int y, Point2 /*middle*/) {
      const Point2 place = view.to_world(x, y);
      const float t = span > 0 ? saturate(dot(place - from.middle, along) / span) : 0;
      float& nearest = result[static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x)];
      nearest = std::min(nearest, distance(place, from.middle + along * t) -
                                      mix(from.half_width, to.half_width, t));
    });
  }
  return result;
}

}  // namespace skerry
