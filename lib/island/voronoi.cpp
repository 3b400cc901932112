// Scatters the sites, and reads their cells off the Delaunay triangulation.
#include "core/random.hpp"
#include "island/mesh.hpp"
#include "island/triangulation.hpp"

namespace skerry {
namespace {

// The side of the integer square. A float holds each of its coordinates exactly.
constexpr int kLattice = 1 << 24;

using Rows = std::vector<std::vector<RowPoint>>;

// Staggered rows with jitter. Rows differ by one in length, so that the count comes out exact.
Rows scatter_sites(int cells, std::uint64_t seed) {
  constexpr double kRowsPerColumn = 1.1547;  // 2 / sqrt(3), as in a honeycomb.
  constexpr double kJitter = 0.34;           // Of the gap between sites.
  Random random(seed, "mesh");
  const std::int64_t row_count = std::lround(std::sqrt(cells * kRowsPerColumn));
  Rows rows;
  for (std::int64_t row = 0; row < row_count; ++row) {
    const std::int64_t columns = cells * (row + 1) / row_count - cells * row / row_count;
    const double width = kLattice / static_cast<double>(columns);
    const double height = kLattice / static_cast<double>(row_count);
    std::vector<RowPoint>& sites = rows.emplace_back();
    sites.reserve(static_cast<std::size_t>(columns) + 4);
    for (std::int64_t column = 0; column < columns; ++column) {
      const Vec2 jitter = random.in_disc();
      const double grid_x = static_cast<double>(column) + (row % 2 == 0 ? 0.25 : 0.75);
      const double x =
          std::clamp(grid_x + kJitter * jitter.x, 0.15, static_cast<double>(columns) - 0.15);
      const double y = static_cast<double>(row) + 0.5 + kJitter * jitter.y;
      sites.push_back({{static_cast<int>(x * width), static_cast<int>(y * height)},
                       static_cast<int>(grid_x * width)});
    }
  }
  return rows;
}

// A site's mirror image beyond an edge puts a cell boundary exactly on that edge. So the diagram
// comes out clipped to the square, and cells that would meet only outside it are not neighbours.
// Only the two outermost sites can reach an edge.
Rows with_mirror_images(Rows rows) {
  for (std::vector<RowPoint>& row : rows) {
    const auto image = [&](std::size_t index, int edge) {
      const RowPoint& site = row[index];
      return RowPoint{{2 * edge - site.at.x, site.at.y}, 2 * edge - site.grid_x};
    };
    row.insert(row.end(), {image(row.size() - 1, kLattice), image(row.size() - 2, kLattice)});
    row.insert(row.begin(), {image(1, 0), image(0, 0)});
  }
  const auto image = [&](std::size_t index, int edge) {
    std::vector<RowPoint> row = rows[index];
    for (RowPoint& site : row) site.at.y = 2 * edge - site.at.y;
    return row;
  };
  rows.insert(rows.end(), {image(rows.size() - 1, kLattice), image(rows.size() - 2, kLattice)});
  rows.insert(rows.begin(), {image(1, 0), image(0, 0)});
  return rows;
}

// Each site's polygon joins the centres of the triangles round it.
class CellTracer {
 public:
  CellTracer(Triangulation triangles, Mesh& mesh)
      : triangles_(std::move(triangles)),
        mesh_(mesh),
        centers_(triangles_.origins.size() / 3),
        corner_ids_(centers_.size(), kNoCorner) {
    for (std::uint32_t id = 0; id < centers_.size(); ++id) centers_[id] = triangles_.center_of(id);
  }

  void trace() {
    const std::size_t count = triangles_.points.size();
    mesh_.sites.reserve(count);
    mesh_.corners.reserve(2 * count);
    mesh_.sides.reserve(count, 6 * count);
    for (const LatticePoint point : triangles_.points) {
      const bool is_site = std::min(point.x, point.y) > 0 && std::max(point.x, point.y) < kLattice;
      cell_ids_.push_back(is_site ? mesh_.cell_count() : kNoCell);
      if (is_site) mesh_.sites.push_back(to_world(point));
    }
    std::vector<Edge> leaving(count);
    for (Edge edge = 0; edge < triangles_.origins.size(); ++edge) {
      leaving[triangles_.origins[edge]] = edge;
    }
    for (std::size_t point = 0; point < count; ++point) {
      if (cell_ids_[point] != kNoCell) trace_cell(leaving[point]);
    }
  }

 private:
  using Edge = Triangulation::Edge;

  Point2 to_world(LatticePoint point) const {
    const auto scale = [&](double coordinate) {
      return static_cast<float>(coordinate / kLattice * mesh_.size);
    };
    return {scale(point.x), scale(point.y)};
  }

  // Triangles with one centre share a corner, as do those of two sites and their images.
  void name_corner(std::uint32_t triangle, CornerId id) {
    corner_ids_[triangle] = id;
    for (Edge edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      if (triangles_.twins[edge] == Triangulation::kOutside) continue;
      const std::uint32_t other = triangles_.twins[edge] / 3;
      if (centers_[other] == centers_[triangle] && corner_ids_[other] != id) name_corner(other, id);
    }
  }

  void trace_cell(Edge first) {
    polygon_.clear();
    Edge edge = first;
    do {
      const std::uint32_t triangle = edge / 3;
      if (corner_ids_[triangle] == kNoCorner) {
        name_corner(triangle, mesh_.corner_count());
        mesh_.corners.push_back(to_world(centers_[triangle]));
      }
      const Edge arriving = Triangulation::previous(edge);
      edge = triangles_.twins[arriving];
      if (corner_ids_[edge / 3] == corner_ids_[triangle]) continue;
      const CellId other = cell_ids_[triangles_.origins[arriving]];
      polygon_.push_back(
          {corner_ids_[triangle], other, other == kNoCell ? kBeyondTheMap : mesh_.sites[other]});
    } while (edge != first);
    mesh_.sides.push_back(polygon_);
  }

  Triangulation triangles_;
  Mesh& mesh_;
  std::vector<LatticePoint> centers_;  // By triangle, as are the corners' ids.
  std::vector<CornerId> corner_ids_;
  std::vector<CellId> cell_ids_;  // By point; none for a mirror image.
  std::vector<Side> polygon_;
};

}  // namespace

Mesh build_mesh(int cells, std::uint64_t seed, float size) {
  Mesh mesh;
  mesh.size = size;
  CellTracer(triangulate_rows(with_mirror_images(scatter_sites(cells, seed))), mesh).trace();
  index_mesh(mesh);
  return mesh;
}

}  // namespace skerry
