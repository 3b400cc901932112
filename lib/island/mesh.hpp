// The Voronoi mesh under every island. It is immutable, so a whole batch shares one.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "core/geometry.hpp"
#include "core/lists.hpp"

namespace skerry {

using CellId = std::uint32_t;
using CornerId = std::uint32_t;
inline constexpr CellId kNoCell = std::numeric_limits<CellId>::max();
inline constexpr CornerId kNoCorner = std::numeric_limits<CornerId>::max();

inline constexpr std::size_t kMostCellsAtCorner = 16;  ///< Nearly always, it is three.

/// One edge of a cell's polygon. It runs from `corner` to the corner of the next side.
struct Side {
  CornerId corner = kNoCorner;
  CellId neighbor = kNoCell;  ///< None along the edge of the map.
  /// The neighbour's site, copied here so that a look-up reads one run of memory. Along the edge
  /// of the map it is too far away ever to be the nearest.
  Point2 across;
};

struct CellShape {
  float area = 0;
  float inner_radius = 0;  ///< Everything this near the site is inside the cell.
  float outer_radius = 0;  ///< Nothing farther from the site is.
  bool on_border = false;
};

struct Mesh {
  float size = 1;
  std::vector<Point2> sites;
  std::vector<Point2> corners;
  Lists<Side> sides;  ///< By cell, clockwise on the screen.

  // The rest is derived from the above by `index_mesh`.
  float spacing = 0;  ///< The side of a square with the area of an average cell.
  std::vector<CellShape> shapes;
  Lists<CellId> around;  ///< For `for_each_around`.
  Lists<CornerId> corner_links;
  Lists<CellId> corner_cells;
  std::uint32_t buckets_per_side = 1;
  std::vector<CellId> buckets;  ///< A cell in or near each square of a grid, to search from.

  CellId cell_count() const { return static_cast<CellId>(sites.size()); }
  CornerId corner_count() const { return static_cast<CornerId>(corners.size()); }
  Box bounds() const { return {{0, 0}, {size, size}}; }

  /// The cell whose site is nearest. `hint` is a cell near the point.
  CellId locate(Point2 point, CellId hint) const;
  CellId locate(Point2 point) const;

  /// The corner at which one of a cell's sides ends.
  CornerId end_of(CellId cell, const Side& side) const {
    const auto all = sides[cell];
    return (&side == &all.back() ? all.front() : *(&side + 1)).corner;
  }

  template <class Visit>
  void for_each_neighbor(CellId cell, Visit visit) const {
    for (const Side& side : sides[cell]) {
      if (side.neighbor != kNoCell) visit(side.neighbor);
    }
  }

  /// The same, but it pads the visits with the cell itself. A loop that nearly always runs equally
  /// often is twice as fast as one whose end the CPU must guess.
  template <class Visit>
  void for_each_around(CellId cell, Visit visit) const {
    const std::span<const CellId> cells = around[cell];
    for (std::size_t i = 0; i < kPaddedNeighbors; ++i) visit(cells[i]);
    for (std::size_t i = kPaddedNeighbors; i < cells.size(); ++i) visit(cells[i]);
  }
  static constexpr std::size_t kPaddedNeighbors = 7;
};

/// Exactly `cells` evenly spaced, irregular cells that tile the square [0, size]^2.
Mesh build_mesh(int cells, std::uint64_t seed, float size);

/// Fills in all that follows from the sites, corners and sides.
void index_mesh(Mesh& mesh);

/// What `Side::across` holds along the edge of the map.
inline constexpr Point2 kBeyondTheMap{1e6F, 1e6F};

}  // namespace skerry
