#include "island/paths.hpp"
#include <tuple>

namespace skerry {
namespace {

// Just over the middle of the edge between two cells, which all of the first can see.
Point2 doorway(const Mesh& mesh, CellId from, CellId to) {
  const Side& side = *std::ranges::find(mesh.sides[from], to, &Side::neighbor);
  const Point2 middle = mix(mesh.corners[side.corner], mesh.corners[mesh.end_of(from, side)], 0.5F);
  return mix(middle, side.across, 0.05F);
}

bool is_dry(const Mesh& mesh, Walkable walkable, CornerId corner) {
  return std::ranges::all_of(mesh.corner_cells[corner],
                             [&](CellId cell) { return walkable.contains(cell); });
}

CornerId nearest_dry_corner(const Mesh& mesh, Walkable walkable, Point2 point) {
  CornerId nearest = kNoCorner;
  float least = kInfinity;
  for (CornerId corner = 0; corner < mesh.corner_count(); ++corner) {
    const float gap = distance_squared(point, mesh.corners[corner]);
    if (gap >= least || !is_dry(mesh, walkable, corner)) continue;
    least = gap;
    nearest = corner;
  }
  return nearest;
}

// Appends the corners from `from` up to, but without, `to`; only `from` if no dry edges join them.
void append_edge_path(const Mesh& mesh, Walkable walkable, CornerId from, CornerId to,
                      std::vector<Point2>& path) {
  std::vector<float> distances(mesh.corner_count(), kInfinity);
  std::vector<CornerId> onward(mesh.corner_count(), kNoCorner);
  Frontier frontier;
  frontier.push(distances[to] = 0, to);
  while (!frontier.empty() && frontier.top().node != from) {
    const auto [walked, corner] = frontier.pop();
    if (walked > distances[corner]) continue;
    for (const CornerId next : mesh.corner_links[corner]) {
      const float total = walked + distance(mesh.corners[corner], mesh.corners[next]);
      if (total >= distances[next] || !is_dry(mesh, walkable, next)) continue;
      onward[next] = corner;
      frontier.push(distances[next] = total, next);
    }
  }
  for (CornerId corner = from; corner != to && corner != kNoCorner; corner = onward[corner]) {
    path.push_back(mesh.corners[corner]);
  }
}

}  // namespace

PathField& PathField::operator=(const PathField& other) {
  if (this == &other) return *this;
  forget();
  if (other.origin_ == kNoCell) return *this;
  reset(*other.mesh_, other.walkable_, other.origin_);
  std::tie(aim_, touched_, frontier_) = std::tie(other.aim_, other.touched_, other.frontier_);
  for (const CellId cell : touched_) nodes_[cell] = other.nodes_[cell];
  return *this;
}

void PathField::reset(const Mesh& mesh, Walkable walkable, CellId origin) {
  for (const CellId cell : touched_) nodes_[cell] = {};
  nodes_.resize(mesh.cell_count());
  touched_.reserve(mesh.cell_count());
  frontier_.reserve(mesh.cell_count());
  mesh_ = &mesh;
  walkable_ = walkable;
  origin_ = origin;
  aim_.reset();
  nodes_[origin].distance = 0;
  touched_.assign(1, origin);
  frontier_.clear();
  frontier_.push(0, origin);
}

float PathField::distance_to(CellId cell, float limit) {
  if (!walkable_.contains(cell)) return kInfinity;
  if (!aim_) aim_ = mesh_->sites[cell];
  const float to_aim = distance(mesh_->sites[cell], *aim_);
  while (!frontier_.empty() &&
         frontier_.top().cost < std::min(nodes_[cell].distance, limit) + to_aim) {
    const auto [estimate, current] = frontier_.pop();
    const Node from = nodes_[current];
    if (estimate > from.distance + from.to_aim) continue;
    for (const Side& side : mesh_->sides[current]) {
      if (side.neighbor == kNoCell || !walkable_.contains(side.neighbor)) continue;
      Node& next = nodes_[side.neighbor];
      const float total = from.distance + distance(mesh_->sites[current], side.across);
      if (total >= next.distance) continue;
      if (next.distance == kInfinity) touched_.push_back(side.neighbor);
      next = {total, distance(side.across, *aim_), current};
      frontier_.push(total + next.to_aim, side.neighbor);
    }
  }
  return nodes_[cell].distance < limit ? nodes_[cell].distance : kInfinity;
}

void PathFinder::forget() {
  for (PathField& field : fields_) field.forget();
  last_used_ = {};  // So that the fields whose buffers have grown are used first again.
}

PathField& PathFinder::field_from(const Mesh& mesh, Walkable walkable, CellId origin) {
  std::size_t slot = 0;
  while (slot < kFields && !fields_[slot].is_for(walkable, origin)) ++slot;
  if (slot == kFields) {
    slot = static_cast<std::size_t>(std::ranges::min_element(last_used_) - last_used_.begin());
    fields_[slot].reset(mesh, walkable, origin);
  }
  last_used_[slot] = ++clock_;
  return fields_[slot];
}

void PathFinder::update(Route& route, const Mesh& mesh, Walkable walkable, Spot from, Point2 goal) {
  const CellId to = locate_again(mesh, goal, route.to == kNoCell ? from.cell : route.to);
  if (route.from == from.cell && route.to == to) return;
  route = {from.cell, to, find_detour(mesh, walkable, from, {goal, to})};
}

std::optional<Point2> PathFinder::find_detour(const Mesh& mesh, Walkable walkable, Spot from,
                                              Spot goal) {
  const auto in_sight = [&](Spot spot) { return is_in_plain_sight(mesh, walkable, from, spot); };
  if (from.cell == goal.cell || !walkable.contains(goal.cell) || in_sight(goal)) {
    return std::nullopt;
  }
  PathField& field = field_from(mesh, walkable, goal.cell);
  if (field.distance_to(from.cell) == kInfinity) return std::nullopt;

  // Aiming a few cells ahead smooths the zigzag from site to site.
  constexpr std::size_t kLookAhead = 5;
  std::array<CellId, kLookAhead> ahead{};
  std::size_t count = 0;
  for (CellId cell = field.step_from(from.cell); cell != kNoCell && count < kLookAhead;
       cell = field.step_from(cell)) {
    ahead[count++] = cell;
  }
  while (count > 0) {
    const CellId cell = ahead[--count];
    if (in_sight({mesh.sites[cell], cell})) return mesh.sites[cell];
  }
  return doorway(mesh, from.cell, ahead.front());
}

std::vector<Point2> loop_along_edges(const Mesh& mesh, Walkable walkable,
                                     std::span<const Point2> stops) {
  std::vector<CornerId> corners;
  for (const Point2 stop : stops) corners.push_back(nearest_dry_corner(mesh, walkable, stop));
  std::vector<Point2> loop;
  if (corners.empty() || corners.front() == kNoCorner) return loop;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    append_edge_path(mesh, walkable, corners[i], corners[(i + 1) % corners.size()], loop);
  }
  if (loop.empty()) loop.push_back(mesh.corners[corners.front()]);
  return loop;
}

}  // namespace skerry
