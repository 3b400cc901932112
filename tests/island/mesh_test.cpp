#include "island/mesh.hpp"

#include "core/random.hpp"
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

}  // namespace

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
