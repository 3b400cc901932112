// The Delaunay triangulation of points that lie in rows. Knowing the rows, it takes linear time,
// and its tests are exact, so the result is the same on every machine.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace skerry {

struct LatticePoint {
  int x = 0;
  int y = 0;
  friend bool operator==(LatticePoint, LatticePoint) = default;
};

struct RowPoint {
  LatticePoint at;
  int grid_x = 0;  ///< Where it was before it was jittered, by under 0.35 of the gaps.
};

/// Triangle t has the edges 3t, 3t + 1 and 3t + 2, clockwise on the screen.
struct Triangulation {
  using Edge = std::uint32_t;
  static constexpr Edge kOutside = std::numeric_limits<Edge>::max();

  std::vector<LatticePoint> points;
  std::vector<std::uint32_t> origins;  ///< By edge: the point that it leaves.
  std::vector<Edge> twins;             ///< By edge: the one that runs the other way.

  static Edge next(Edge edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
  static Edge previous(Edge edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

  /// The centre of the circle through a triangle's points, rounded.
  LatticePoint center_of(std::uint32_t triangle) const;
};

/// The rows go from top to bottom, and each from left to right. The points are numbered so too.
Triangulation triangulate_rows(const std::vector<std::vector<RowPoint>>& rows);

}  // namespace skerry
