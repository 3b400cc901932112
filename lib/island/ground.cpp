#include "island/ground.hpp"

#include <algorithm>

namespace skerry {
namespace {

struct Exit {
  const Side* side = nullptr;
  float t = kInfinity;  // How far along the line, from 0 to 1.
};

// The side through which the line from `from` to `to` leaves a cell, if it does. A point is past
// a side by the difference of its squared distances to the two sites, which is linear on a line.
Exit find_exit(const Mesh& mesh, Walkable walkable, CellId cell, Point2 from, Point2 to) {
  const float skin = squared_skin(mesh);
  const float to_own = distance_squared(to, mesh.sites[cell]);
  Exit exit;
  for (const Side& side : mesh.sides[cell]) {
    const float end = to_own - distance_squared(to, side.across);
    if (end <= -skin) continue;
    const float start =
        distance_squared(from, mesh.sites[cell]) - distance_squared(from, side.across);
    const float edge = walkable.contains(side.neighbor) ? 0 : -skin;
    if (end <= edge || (end <= 0 && end <= start)) continue;  // Backing out of the skin is fine.
    const float t = start >= edge ? 0 : (edge - start) / (end - start);
    if (t < exit.t) exit = {&side, t};
  }
  return exit;
}

}  // namespace

// Each cell entered has its site strictly nearer to `to`, so the loop ends.
Walk walk_straight(const Mesh& mesh, Walkable walkable, Spot from, Point2 to) {
  for (CellId cell = from.cell;;) {
    const Exit exit = find_exit(mesh, walkable, cell, from.position, to);
    if (exit.side == nullptr) return {{to, cell}, false, {}};
    if (!walkable.contains(exit.side->neighbor)) {
      const Point2 end = mix(from.position, to, exit.t);
      const CellId holder = mesh.locate(end, cell);
      return {walkable.contains(holder) ? Spot{end, holder} : from, true,
              normalized(exit.side->across - mesh.sites[cell])};
    }
    cell = exit.side->neighbor;
  }
}

Walk walk_sliding(const Mesh& mesh, Walkable walkable, Spot from, Point2 to) {
  Walk walk = walk_straight(mesh, walkable, from, to);
  if (!walk.blocked) return walk;
  // Leaning a little away from the wall keeps rounding from blocking the slide as well.
  const float into_wall = dot(to - walk.end.position, walk.wall) + kSkin * mesh.size / 4;
  const Point2 along = mesh.bounds().clamp(to - walk.wall * into_wall);
  walk.end = walk_straight(mesh, walkable, walk.end, along).end;
  return walk;
}

bool is_in_plain_sight(const Mesh& mesh, Walkable walkable, Spot from, Spot to) {
  const auto clearance = [&](CellId cell) {
    const float* distances = walkable.water_distance;
    return distances == nullptr ? 0 : std::max(clearance_of(mesh, distances[cell]), 0.0F);
  };
  const float way = distance(from.position, to.position);
  const bool is_on_map = mesh.bounds().clamp(to.position) == to.position;
  const float doubtful = way - (is_on_map ? clearance(to.cell) : 0);
  float walked = 0;
  for (CellId cell = from.cell; walked + clearance(cell) <= doubtful;) {
    const Exit exit = find_exit(mesh, walkable, cell, from.position, to.position);
    if (exit.side == nullptr) break;
    if (!walkable.contains(exit.side->neighbor)) return false;
    cell = exit.side->neighbor;
    walked = exit.t * way;
  }
  return true;
}

Spot nearest_walkable(const Mesh& mesh, Walkable walkable, Point2 point) {
  point = mesh.bounds().clamp(point);
  const CellId holder = mesh.locate(point);
  if (walkable.contains(holder)) return {point, holder};

  Spot nearest;
  float least = kInfinity;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (!walkable.contains(cell)) continue;
    if (distance(point, mesh.sites[cell]) - mesh.shapes[cell].outer_radius >= least) continue;
    for (const Side& side : mesh.sides[cell]) {
      const Point2 on_edge = nearest_on_segment(point, mesh.corners[side.corner],
                                                mesh.corners[mesh.end_of(cell, side)]);
      if (distance(point, on_edge) >= least) continue;
      least = distance(point, on_edge);
      nearest = {mix(on_edge, mesh.sites[cell], 0.1F), cell};  // A step back from the very edge.
    }
  }
  return nearest;
}

float distance_to_river(const Island& island, Spot spot) {
  float least = kInfinity;
  for (const CornerId corner : island.rivers_near[spot.cell]) {
    const Point2 from = island.mesh->corners[corner];
    const Point2 to = island.mesh->corners[island.corners[corner].downstream];
    least = std::min(least, distance(spot.position, nearest_on_segment(spot.position, from, to)) -
                                island.river_width_at(corner) / 2);
  }
  return least;
}

bool river_between(const Island& island, Spot from, Point2 to) {
  const Mesh& mesh = *island.mesh;
  for (CellId cell = from.cell;;) {
    const Side* side = find_exit(mesh, {}, cell, from.position, to).side;
    if (side == nullptr) return false;
    const CornerId end = mesh.end_of(cell, *side);
    if (island.corners[side->corner].downstream == end) return true;
    if (island.corners[end].downstream == side->corner) return true;
    cell = side->neighbor;
  }
}

}  // namespace skerry
