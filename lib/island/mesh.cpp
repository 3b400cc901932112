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
  CellShape shape;
  float nearest = kInfinity;
  float farthest = 0;
  for (const Side& side : mesh.sides[cell]) {
    const Vec2 from = mesh.corners[side.corner] - site;
    shape.area += cross(from, mesh.corners[mesh.end_of(cell, side)] - site) / 2;
    nearest = std::min(nearest, distance_squared(site, side.across));
    farthest = std::max(farthest, length_squared(from));
    shape.on_border |= side.neighbor == kNoCell;
  }
  shape.inner_radius = std::sqrt(nearest) / 2;
  shape.outer_radius = std::sqrt(farthest);
  return shape;
}

void link_cells(Mesh& mesh) {
  mesh.around.reserve(mesh.sites.size(), mesh.sites.size() * (Mesh::kPaddedNeighbors + 1));
  std::vector<CellId> cells;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    const auto sides = mesh.sides[cell];
    cells.resize(std::max(sides.size(), Mesh::kPaddedNeighbors));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const CellId neighbor = sides[std::min(i, sides.size() - 1)].neighbor;
      cells[i] = i < sides.size() && neighbor != kNoCell ? neighbor : cell;
    }
    mesh.around.push_back(cells);
  }
}

void link_corners(Mesh& mesh) {
  const auto for_each_side = [&](auto visit) {
    for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
      for (const Side& side : mesh.sides[cell]) visit(cell, side);
    }
  };
  mesh.corner_cells.regroup(mesh.corners.size(), [&](auto add) {
    for_each_side([&](CellId cell, const Side& side) { add(side.corner, cell); });
  });
  mesh.corner_links.regroup(mesh.corners.size(), [&](auto add) {
    for_each_side([&](CellId cell, const Side& side) {
      const CornerId end = mesh.end_of(cell, side);
      add(side.corner, end);
      if (side.neighbor == kNoCell) add(end, side.corner);  // No cell links it back.
    });
  });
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
  link_cells(mesh);
  link_corners(mesh);
  fill_buckets(mesh);
}

}  // namespace skerry
