#include "island/mesh.hpp"

#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>
#include <set>

#include "core/random.hpp"
#include "island/graph.hpp"
#include "island/noise.hpp"
#include "sim/crowd/kernels.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

double area_of(const Mesh& mesh, CellId cell) {
  double twice = 0;
  for (const Side& side : mesh.sides[cell]) {
    const Point2 a = mesh.corners[side.corner];
    const Point2 b = mesh.corners[mesh.end_of(cell, side)];
    twice += static_cast<double>(a.x) * b.y - static_cast<double>(b.x) * a.y;
  }
  return twice / 2;
}

// The neighbour has the same edge the other way round; without one, it lies on the map's edge.
bool is_sound(const Mesh& mesh, CellId cell, const Side& side) {
  const CornerId end = mesh.end_of(cell, side);
  if (side.neighbor == kNoCell) {
    const Point2 a = mesh.corners[side.corner];
    const Point2 b = mesh.corners[end];
    const auto on_edge = [&](float u, float v) { return u == v && (u == 0 || u == mesh.size); };
    return on_edge(a.x, b.x) || on_edge(a.y, b.y);
  }
  return std::ranges::any_of(mesh.sides[side.neighbor], [&](const Side& back) {
    return back.neighbor == cell && back.corner == end &&
           mesh.end_of(side.neighbor, back) == side.corner;
  });
}

using CellPairs = std::set<std::pair<std::size_t, std::size_t>>;

// The sites of a map of size 1 are whole numbers once scaled. Four far points close their cells.
CellPairs neighbors_by_boost(const Mesh& mesh) {
  constexpr int kSide = 1 << 24;
  boost::polygon::default_voronoi_builder builder;
  for (const Point2 site : mesh.sites) {
    builder.insert_point(static_cast<int>(site.x * kSide), static_cast<int>(site.y * kSide));
  }
  for (const int x : {-4 * kSide, 5 * kSide}) {
    for (const int y : {-4 * kSide, 5 * kSide}) builder.insert_point(x, y);
  }
  boost::polygon::voronoi_diagram<double> diagram;
  builder.construct(&diagram);
  const auto on_map = [](const auto* vertex) {
    return vertex != nullptr && std::min(vertex->x(), vertex->y()) > 0 &&
           std::max(vertex->x(), vertex->y()) < kSide;
  };
  CellPairs pairs;
  for (const auto& edge : diagram.edges()) {
    if (!on_map(edge.vertex0()) && !on_map(edge.vertex1())) continue;
    pairs.emplace(edge.cell()->source_index(), edge.twin()->cell()->source_index());
  }
  return pairs;
}

}  // namespace

TEST_CASE("cells have the neighbours that Boost.Polygon gives them") {
  const int cells = GENERATE(range(64, 200), 1000, 4096);
  CAPTURE(cells);
  const Mesh mesh = build_mesh(cells, static_cast<std::uint64_t>(cells), 1);
  CellPairs pairs;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    mesh.for_each_neighbor(cell, [&](CellId other) { pairs.emplace(cell, other); });
  }
  REQUIRE((pairs == neighbors_by_boost(mesh)));
}

TEST_CASE("distances from sources are never short, and at most a cell too long") {
  const Mesh mesh = build_mesh(2000, 1, 1);
  const auto sources = cells_where(mesh, [](CellId cell) { return cell % 311 == 0; });
  const std::vector<float> distances = distances_from(mesh, sources);
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    float exact = kInfinity;
    for (const CellId source : sources) {
      exact = std::min(exact, distance(mesh.sites[cell], mesh.sites[source]));
    }
    REQUIRE(distances[cell] >= exact);
    REQUIRE(distances[cell] <= exact + mesh.spacing);
  }
  CHECK(distances_from(mesh, {}).front() == kInfinity);
}

TEST_CASE("noise has the same bits at every vector width as point by point") {
  const Noise noise(7, "test");
  const std::vector<Point2> points = build_mesh(501, 1, 3).sites;
  std::vector<float> alone(points.size());
  std::ranges::transform(points, alone.begin(), [&](Point2 p) { return noise.fractal(p, 9, 4); });
  for (const std::string& target : vector_targets()) {
    force_vector_target(target);
    const std::vector<float> together = noise.fractal(points, 9, 4);
    force_vector_target("");
    CAPTURE(target);
    CHECK((together == alone));
  }
}

TEST_CASE("cells tile the square, and neighbours are mutual") {
  const int cells = GENERATE(64, 65, 100, 1000, 4096, 20'000);
  const std::uint64_t seed = GENERATE(1U, 2U, 3U);
  const float size = seed == 3 ? 7.3F : 1;
  CAPTURE(cells, seed);
  const Mesh mesh = build_mesh(cells, seed, size);
  REQUIRE(std::ssize(mesh.sites) == cells);

  double total = 0;
  double smallest = kInfinity;
  int faults = 0;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    total += area_of(mesh, cell);
    smallest = std::min(smallest, area_of(mesh, cell));
    for (const Side& side : mesh.sides[cell]) faults += is_sound(mesh, cell, side) ? 0 : 1;
  }
  CHECK(faults == 0);
  CHECK(total == Approx(size * size).epsilon(1e-6));
  CHECK(smallest > 0.2 * total / cells);
  CHECK(std::ranges::all_of(mesh.corners, [&](Point2 p) { return mesh.bounds().clamp(p) == p; }));
}

TEST_CASE("a look-up finds the nearest site, from any hint") {
  const Mesh mesh = build_mesh(500, 1, 2);
  Random random(1, "test");
  for (int i = 0; i < 2000; ++i) {
    const Point2 point = mesh.bounds().clamp(Point2{1, 1} + random.in_disc() * 1.5F);
    const Point2 nearest = std::ranges::min(
        mesh.sites, {}, [&](Point2 site) { return distance_squared(site, point); });
    REQUIRE(mesh.sites[mesh.locate(point)] == nearest);
    REQUIRE(mesh.sites[mesh.locate(point, static_cast<CellId>(random.below(500)))] == nearest);
  }
}

}  // namespace skerry
