// Checks a stored mesh. Walks and look-ups take a cell to be the ground nearest its site, so it is
// not enough that the polygons fit together.
#include <fmt/format.h>

#include "core/numbers.hpp"
#include "island/stored.hpp"

namespace skerry {
namespace {

// Far beyond any real mesh. It keeps the search for each side's twin short.
constexpr std::size_t kMostSides = 64;

class MeshRestorer {
 public:
  explicit MeshRestorer(const StoredIsland& stored)
      : stored_(stored),
        // Enough for a tool that has rounded the numbers to six digits.
        slack_(stored.size * (4e-6F + 1e-3F / std::sqrt(static_cast<float>(stored.cells.size())))) {
  }

  Mesh restore() {
    check_counts();
    faults_.throw_if_any();
    copy_points();
    faults_.throw_if_any();
    find_cells_at_corners();
    faults_.throw_if_any();
    for (CellId cell = 0; cell < mesh_.cell_count(); ++cell) check_polygon(cell);
    faults_.throw_if_any();
    for (CellId cell = 0; cell < mesh_.cell_count(); ++cell) link_sides(cell);
    faults_.throw_if_any();
    index_mesh(mesh_);
    check_area();
    faults_.throw_if_any();
    return std::move(mesh_);
  }

 private:
  void check_counts() {
    if (stored_.size < static_cast<float>(kSmallestIsland) ||
        !positive(kMaxDistance).allow(stored_.size)) {
      faults_.add({"size", kNoIndex, "",
                   fmt::format("expected {} to {}, but found {}", kSmallestIsland, kMaxDistance,
                               stored_.size)});
    }
    if (!between(kMinCells, kMaxCells).allow(static_cast<double>(stored_.cells.size()))) {
      faults_.add({"cells", kNoIndex, "",
                   fmt::format("expected {} to {} cells, but found {}", kMinCells,
                               with_commas(kMaxCells), with_commas(stored_.cells.size()))});
    }
  }

  void copy_points() {
    mesh_.size = stored_.size;
    for (std::size_t id = 0; id < stored_.corners.size(); ++id) {
      mesh_.corners.push_back(stored_.corners[id].position);
      check_on_map(stored_, mesh_.corners.back(), {"corners", id, "position", {}}, faults_);
    }
    for (std::size_t id = 0; id < stored_.cells.size(); ++id) {
      mesh_.sites.push_back(stored_.cells[id].site);
      check_on_map(stored_, mesh_.sites.back(), {"cells", id, "site", {}}, faults_);
      check_indices(id);
    }
  }

  void check_indices(std::size_t cell) {
    const std::vector<CornerId>& corners = stored_.cells[cell].corners;
    if (corners.size() < 3 || corners.size() > kMostSides) {
      return faults_.add(
          {"cells", cell, "corners",
           fmt::format("a polygon has 3 to {} corners, not {}", kMostSides, corners.size())});
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const bool exists = corners[i] < mesh_.corners.size();
      if (exists && std::ranges::find(corners, corners[i]) == corners.begin() + std::ptrdiff_t(i)) {
        continue;
      }
      faults_.add({"cells", cell, fmt::format("corners[{}]", i),
                   exists ? fmt::format("corner {} is in the polygon twice", corners[i])
                          : fmt::format("there is no corner {}; there are {}, counted from 0",
                                        corners[i], mesh_.corners.size())});
    }
  }

  void find_cells_at_corners() {
    std::vector<std::pair<CornerId, CellId>> pairs;
    for (CellId cell = 0; cell < mesh_.cell_count(); ++cell) {
      for (const CornerId corner : stored_.cells[cell].corners) pairs.emplace_back(corner, cell);
    }
    cells_at_ = {mesh_.corners.size(), pairs};
    for (CornerId corner = 0; corner < mesh_.corner_count(); ++corner) {
      const std::size_t count = cells_at_[corner].size();
      if (count > 0 && count <= kMostCellsAtCorner) continue;
      faults_.add(
          {"corners", corner, "",
           fmt::format("1 to {} cells meet at a corner, not {}", kMostCellsAtCorner, count)});
    }
  }

  CornerId corner_after(CellId cell, CornerId corner) const {
    const std::vector<CornerId>& corners = stored_.cells[cell].corners;
    const auto next = std::ranges::find(corners, corner) + 1;
    return next == corners.end() ? corners.front() : *next;
  }

  // Rounding can turn a tiny edge round, so only those of some length have a direction.
  void check_polygon(CellId cell) {
    const std::vector<CornerId>& corners = stored_.cells[cell].corners;
    for (const CornerId corner : corners) {
      const CornerId next = corner_after(cell, corner);
      const Point2 from = mesh_.corners[corner];
      const Vec2 edge = mesh_.corners[next] - from;
      if (length(edge) <= slack_ || cross(edge, mesh_.sites[cell] - from) > 0) continue;
      return faults_.add(
          {"cells", cell, "corners",
           fmt::format("they must go clockwise round the site, with y down; the edge from corner "
                       "{} to {} does not",
                       corner, next)});
    }
  }

  bool along_border(Point2 a, Point2 b) const {
    const auto on_edge = [&](float u, float v) { return u == v && (u == 0 || u == mesh_.size); };
    return on_edge(a.x, b.x) || on_edge(a.y, b.y);
  }

  // What is wrong with an edge that has `twins` copies running the other way, if anything.
  std::string judge_side(CellId cell, const Side& side, CornerId end, int twins) const {
    const Point2 corner = mesh_.corners[side.corner];
    if (twins == 0 && along_border(corner, mesh_.corners[end])) return {};
    if (twins != 1) {
      return fmt::format("one other cell must share the edge from corner {} to {}, but {} do",
                         side.corner, end, twins);
    }
    const Point2 site = mesh_.sites[cell];
    if (distance(site, side.across) <= slack_) {
      return fmt::format("cell {} has the same site", side.neighbor);
    }
    if (std::abs(distance(corner, site) - distance(corner, side.across)) <= slack_) return {};
    return fmt::format(
        "corner {} is not as far from this site as from that of cell {}. A cell is the ground "
        "nearest its site, so neither can be moved alone",
        side.corner, side.neighbor);
  }

  void link_sides(CellId cell) {
    polygon_.clear();
    for (const CornerId corner : stored_.cells[cell].corners) {
      const CornerId end = corner_after(cell, corner);
      Side side{corner, kNoCell, kBeyondTheMap};
      int twins = 0;
      for (const CellId other : cells_at_[end]) {
        if (corner_after(other, end) != corner) continue;
        side = {corner, other, mesh_.sites[other]};
        ++twins;
      }
      if (std::string message = judge_side(cell, side, end, twins); !message.empty()) {
        faults_.add(
            {"cells", cell, fmt::format("corners[{}]", polygon_.size()), std::move(message)});
      }
      polygon_.push_back(side);
    }
    mesh_.sides.push_back(polygon_);
  }

  // Polygons that fit edge to edge cover the map a whole number of times.
  void check_area() {
    double area = 0;
    for (const CellShape& shape : mesh_.shapes) area += shape.area;
    const double covers = area / square(mesh_.size);
    if (std::abs(covers - 1) < 1e-3) return;
    faults_.add({"cells", kNoIndex, "",
                 fmt::format("their polygons cover the map {:.3g} times, and not once", covers)});
  }

  const StoredIsland& stored_;
  float slack_;
  Mesh mesh_;
  Lists<CellId> cells_at_;
  std::vector<Side> polygon_;
  IslandFaults faults_;
};

}  // namespace

Mesh restore_mesh(const StoredIsland& stored) { return MeshRestorer(stored).restore(); }

}  // namespace skerry
