#include "island/mesh.hpp"

namespace skerry {
namespace {

std::uint32_t bucket_of(const Mesh& mesh, Point2 point) {
  const auto along = [&](float coordinate) {
    const float scaled =
        saturate(coordinate / mesh.size) * static_cast<float>(mesh.buckets_per_side);
    return std::min(static_cast<std::uint32_t>(scaled), mesh.buckets_per_side - 1);
  };
  return along(point.y) * mesh.buckets_per_side + along(point.x);
}

CellShape measure_cell(const Mesh& mesh, CellId cell) {
  const Point2 site = mesh.sites[cell];
  CellShape shape{.inner_radius = kInfinity};
  for (const Side& side : mesh.sides[cell]) {
    const Vec2 from = mesh.corners[side.corner] - site;
    shape.area += cross(from, mesh.corners[mesh.end_of(cell, side)] - site) / 2;
    shape.inner_radius = std::min(shape.inner_radius, distance(site, side.across) / 2);
    shape.outer_radius = std::max(shape.outer_radius, length(from));
    shape.on_border |= side.neighbor == kNoCell;
  }
  return shape;
}

void link_corners(Mesh& mesh) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
  pairs.reserve(mesh.sites.size() * 6 + mesh.sites.size() / 8);
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    for (const Side& side : mesh.sides[cell]) pairs.emplace_back(side.corner, cell);
  }
  mesh.corner_cells = {mesh.corners.size(), pairs};

  pairs.clear();
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    for (const Side& side : mesh.sides[cell]) {
      const CornerId end = mesh.end_of(cell, side);
      pairs.emplace_back(side.corner, end);
      if (side.neighbor == kNoCell) pairs.emplace_back(end, side.corner);  // No cell links it back.
    }
  }
  mesh.corner_links = {mesh.corners.size(), pairs};
}

void fill_buckets(Mesh& mesh) {
  mesh.buckets_per_side = std::max(1U, static_cast<std::uint32_t>(mesh.size / mesh.spacing));
  mesh.buckets.assign(std::size_t{mesh.buckets_per_side} * mesh.buckets_per_side, kNoCell);
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    mesh.buckets[bucket_of(mesh, mesh.sites[cell])] = cell;
  }
  for (std::size_t bucket = 0; bucket < mesh.buckets.size(); ++bucket) {
    if (mesh.buckets[bucket] != kNoCell) continue;
    const std::size_t back = bucket % mesh.buckets_per_side == 0 ? mesh.buckets_per_side : 1;
    mesh.buckets[bucket] = bucket == 0 ? 0 : mesh.buckets[bucket - back];
  }
}

}  // namespace

// In a Voronoi mesh, a cell that does not hold the point has a neighbour nearer to it.
CellId Mesh::locate(Point2 point, CellId hint) const {
  CellId nearest = hint;
  float least = distance_squared(point, sites[hint]);
  for (CellId searched = kNoCell; searched != nearest;) {
    searched = nearest;
    for (const Side& side : sides[searched]) {
      const float gap = distance_squared(point, side.across);
      nearest = gap < least ? side.neighbor : nearest;
      least = std::min(gap, least);
    }
  }
  return nearest;
}

CellId Mesh::locate(Point2 point) const { return locate(point, buckets[bucket_of(*this, point)]); }

void index_mesh(Mesh& mesh) {
  mesh.spacing = mesh.size / std::sqrt(static_cast<float>(mesh.sites.size()));
  mesh.shapes.resize(mesh.sites.size());
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    mesh.shapes[cell] = measure_cell(mesh, cell);
  }
  link_corners(mesh);
  fill_buckets(mesh);
}

}  // namespace skerry
