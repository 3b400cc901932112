#include "island/triangulation.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace skerry {
namespace {

using Edge = Triangulation::Edge;
constexpr Edge kOutside = Triangulation::kOutside;

struct Offset {
  std::int64_t x;
  std::int64_t y;

  Offset(LatticePoint from, LatticePoint to) : x(to.x - from.x), y(to.y - from.y) {}
  std::int64_t squared() const { return x * x + y * y; }
  std::int64_t cross(Offset other) const { return x * other.y - y * other.x; }
};

bool is_clockwise(LatticePoint a, LatticePoint b, LatticePoint c) {
  return Offset(a, b).cross({a, c}) > 0;
}

// Whether the point is strictly inside the circle through the clockwise triangle a, b, c.
bool in_circle(LatticePoint point, LatticePoint a, LatticePoint b, LatticePoint c) {
  const auto term = [point](LatticePoint u, LatticePoint v, LatticePoint w) {
    return __int128_t{Offset(point, u).squared()} * Offset(point, v).cross({point, w});
  };
  return term(a, b, c) + term(b, c, a) + term(c, a, b) > 0;
}

// Zips each row to the last with triangles, and then flips edges until none is inside a circle.
class Zipper {
 public:
  explicit Zipper(std::size_t point_count) {
    mesh_.points.reserve(point_count);
    mesh_.origins.reserve(6 * point_count);
    mesh_.twins.reserve(6 * point_count);
  }

  void add_row(std::span<const RowPoint> row) {
    for (const RowPoint& point : row) mesh_.points.push_back(point.at);
    if (!last_row_.empty()) zip(last_row_, row);
    last_row_ = row;
  }

  // An edge is checked again whenever a flip changes a triangle beside it.
  Triangulation finish() {
    std::vector<Edge> suspects;
    for (Edge first = 0; first < mesh_.twins.size(); ++first) {
      if (mesh_.twins[first] > first) continue;
      for (flip_if_needed(first, first, suspects); !suspects.empty();) {
        const Edge edge = suspects.back();
        suspects.pop_back();
        flip_if_needed(edge, first, suspects);
      }
    }
    return std::move(mesh_);
  }

 private:
  void join(Edge edge, Edge twin) {
    mesh_.twins[edge] = twin;
    if (twin != kOutside) mesh_.twins[twin] = edge;
  }

  // Going by the grid keeps triangles too fat for the jitter to turn them inside out.
  static bool top_goes_first(std::span<const RowPoint> top, std::span<const RowPoint> bottom) {
    if (top.size() == 1 || bottom.size() == 1) return top.size() > 1;
    if (!is_clockwise(top[0].at, top[1].at, bottom[0].at)) return false;
    if (!is_clockwise(top[0].at, bottom[1].at, bottom[0].at)) return true;
    return top[0].grid_x + top[1].grid_x <= bottom[0].grid_x + bottom[1].grid_x;
  }

  void zip(std::span<const RowPoint> top, std::span<const RowPoint> bottom) {
    auto low = static_cast<std::uint32_t>(mesh_.points.size() - bottom.size());
    auto high = static_cast<std::uint32_t>(low - top.size());
    std::vector<Edge> above = std::exchange(lowest_edges_, {});
    above.resize(top.size(), kOutside);
    auto edge = static_cast<Edge>(mesh_.origins.size());
    mesh_.origins.resize(edge + 3 * (top.size() + bottom.size() - 2));
    mesh_.twins.resize(mesh_.origins.size(), kOutside);
    for (Edge rung = kOutside; edge < mesh_.origins.size(); edge += 3) {
      mesh_.origins[edge] = low;
      mesh_.origins[edge + 1] = high;
      join(edge, rung);
      if (top_goes_first(top, bottom)) {
        mesh_.origins[edge + 2] = ++high;
        join(edge + 1, above[above.size() - top.size()]);
        rung = edge + 2;
        top = top.subspan(1);
      } else {
        mesh_.origins[edge + 2] = ++low;
        lowest_edges_.push_back(edge + 2);
        rung = edge + 1;
        bottom = bottom.subspan(1);
      }
    }
  }

  // The triangles (a, b, c) and (b, a, d) become (d, b, c) and (c, a, d).
  void flip_if_needed(Edge edge, Edge last_checked, std::vector<Edge>& suspects) {
    const Edge twin = mesh_.twins[edge];
    if (twin == kOutside) return;
    const Edge from_c = Triangulation::previous(edge);
    const Edge from_d = Triangulation::previous(twin);
    const auto point = [&](Edge from) { return mesh_.points[mesh_.origins[from]]; };
    if (!in_circle(point(from_d), point(edge), point(twin), point(from_c))) return;
    mesh_.origins[edge] = mesh_.origins[from_d];
    mesh_.origins[twin] = mesh_.origins[from_c];
    const Edge beyond_c = mesh_.twins[from_c];
    join(edge, mesh_.twins[from_d]);
    join(twin, beyond_c);
    join(from_c, from_d);
    for (const Edge outer : {edge, twin, Triangulation::next(edge), Triangulation::next(twin)}) {
      if (std::max(outer, mesh_.twins[outer]) <= last_checked) suspects.push_back(outer);
    }
  }

  Triangulation mesh_;
  std::span<const RowPoint> last_row_;
  std::vector<Edge> lowest_edges_;  // Those along the last row, from the left.
};

}  // namespace

LatticePoint Triangulation::center_of(std::uint32_t triangle) const {
  const Edge first = 3 * triangle;
  const LatticePoint a = points[origins[first]];
  const Offset b(a, points[origins[first + 1]]);
  const Offset c(a, points[origins[first + 2]]);
  const auto real = [](std::int64_t value) { return static_cast<double>(value); };
  const double scale = 0.5 / real(b.cross(c));
  const auto rounded = [scale](int origin, double offset) {
    constexpr double kFar = 1 << 29;  // Truncation rounds down only above zero.
    const double shifted = std::min(std::max(origin + offset * scale, -kFar), kFar) + (kFar + 0.5);
    return static_cast<int>(shifted) - static_cast<int>(kFar);
  };
  return {rounded(a.x, real(c.y) * real(b.squared()) - real(b.y) * real(c.squared())),
          rounded(a.y, real(b.x) * real(c.squared()) - real(c.x) * real(b.squared()))};
}

Triangulation triangulate_rows(const std::vector<std::vector<RowPoint>>& rows) {
  std::size_t count = 0;
  for (const auto& row : rows) count += row.size();
  Zipper zipper(count);
  for (const auto& row : rows) zipper.add_row(row);
  return zipper.finish();
}

}  // namespace skerry
