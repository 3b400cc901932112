// Scatters the sites and builds their diagram. Boost.Polygon is exact on integer sites, so the
// mesh is the same on every machine.
#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>

#include "core/random.hpp"
#include "island/mesh.hpp"

namespace skerry {
namespace {

// The side of the integer square. A float holds each of its coordinates exactly.
constexpr int kLattice = 1 << 24;

struct LatticePoint {
  int x = 0;
  int y = 0;
};

// Staggered rows with jitter. Rows differ by one in length, so that the count comes out exact.
std::vector<LatticePoint> scatter_sites(int cells, std::uint64_t seed) {
  constexpr double kRowsPerColumn = 1.1547;  // 2 / sqrt(3), as in a honeycomb.
  constexpr double kJitter = 0.34;           // Of the gap between sites.
  Random random(seed, "mesh");
  const std::int64_t rows = std::lround(std::sqrt(cells * kRowsPerColumn));
  std::vector<LatticePoint> sites;
  sites.reserve(static_cast<std::size_t>(cells));
  for (std::int64_t row = 0; row < rows; ++row) {
    const std::int64_t columns = cells * (row + 1) / rows - cells * row / rows;
    const double width = kLattice / static_cast<double>(columns);
    const double height = kLattice / static_cast<double>(rows);
    for (std::int64_t column = 0; column < columns; ++column) {
      const Vec2 jitter = random.in_disc();
      double x = static_cast<double>(column) + (row % 2 == 0 ? 0.25 : 0.75) + kJitter * jitter.x;
      x = std::clamp(x, 0.15, static_cast<double>(columns) - 0.15);
      const double y = static_cast<double>(row) + 0.5 + kJitter * jitter.y;
      sites.push_back({static_cast<int>(x * width), static_cast<int>(y * height)});
    }
  }
  return sites;
}

// A site's mirror image beyond an edge puts a cell boundary exactly on that edge. So the diagram
// comes out clipped to the square, and cells that would meet only outside it are not neighbours.
void construct_diagram(const std::vector<LatticePoint>& sites,
                       boost::polygon::voronoi_diagram<double>& diagram) {
  const auto margin = static_cast<int>(3 * kLattice / std::sqrt(static_cast<double>(sites.size())));
  boost::polygon::default_voronoi_builder builder;
  for (const auto& [x, y] : sites) builder.insert_point(x, y);
  for (const auto& [x, y] : sites) {
    if (x < margin) builder.insert_point(-x, y);
    if (y < margin) builder.insert_point(x, -y);
    if (x > kLattice - margin) builder.insert_point(2 * kLattice - x, y);
    if (y > kLattice - margin) builder.insert_point(x, 2 * kLattice - y);
  }
  builder.construct(&diagram);
}

void trace_cells(const std::vector<LatticePoint>& sites, Mesh& mesh) {
  const auto to_world = [&](double x, double y) {
    const auto scale = [&](double coordinate) {
      return static_cast<float>(std::abs(std::round(coordinate)) / kLattice * mesh.size);
    };
    return Point2{scale(x), scale(y)};
  };
  for (const auto& [x, y] : sites) mesh.sites.push_back(to_world(x, y));

  boost::polygon::voronoi_diagram<double> diagram;
  construct_diagram(sites, diagram);
  std::vector<const boost::polygon::voronoi_edge<double>*> first_edges(sites.size());
  for (const auto& cell : diagram.cells()) {
    if (cell.source_index() < sites.size()) first_edges[cell.source_index()] = cell.incident_edge();
  }

  std::vector<CornerId> corner_ids(diagram.num_vertices(), kNoCorner);
  std::vector<Side> polygon;
  for (const auto* first : first_edges) {
    polygon.clear();
    for (const auto* edge = first; polygon.empty() || edge != first; edge = edge->next()) {
      const auto* vertex = edge->vertex0();
      CornerId& corner = corner_ids[static_cast<std::size_t>(vertex - diagram.vertices().data())];
      if (corner == kNoCorner) {
        corner = mesh.corner_count();
        mesh.corners.push_back(to_world(vertex->x(), vertex->y()));
      }
      const auto other = static_cast<CellId>(edge->twin()->cell()->source_index());
      polygon.push_back(other < sites.size() ? Side{corner, other, mesh.sites[other]}
                                             : Side{corner, kNoCell, kBeyondTheMap});
    }
    mesh.sides.push_back(polygon);
  }
}

}  // namespace

Mesh build_mesh(int cells, std::uint64_t seed, float size) {
  Mesh mesh;
  mesh.size = size;
  trace_cells(scatter_sites(cells, seed), mesh);
  index_mesh(mesh);
  return mesh;
}

}  // namespace skerry
