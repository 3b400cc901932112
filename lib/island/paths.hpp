// Shortest ways over the cells.
#pragma once

#include <array>

#include "island/graph.hpp"
#include "island/ground.hpp"

namespace skerry {

/// A search outwards from one cell, run only as far as its questions need. It is A*, drawn towards
/// the first cell that it is asked about, since later questions are mostly about cells near the
/// way.
class PathField {
 public:
  PathField() = default;
  PathField(const PathField& other) { *this = other; }
  /// It copies only the cells that the search has reached, so a world is cheap to fork.
  PathField& operator=(const PathField& other);
  ~PathField() = default;

  void reset(const Mesh& mesh, Walkable walkable, CellId origin);
  bool is_for(Walkable walkable, CellId origin) const {
    return origin == origin_ && walkable == walkable_;
  }
  void forget() { origin_ = kNoCell; }

  /// The length of the walk from site to site; infinite if there is none, or none under `limit`.
  float distance_to(CellId cell, float limit = kInfinity);

  /// The next cell towards the origin, from one whose distance is known; none from the origin.
  CellId step_from(CellId cell) const { return nodes_[cell].toward_origin; }

 private:
  struct Node {
    float distance = kInfinity;
    float to_aim = 0;  ///< In a straight line.
    CellId toward_origin = kNoCell;
  };

  const Mesh* mesh_ = nullptr;
  Walkable walkable_;
  CellId origin_ = kNoCell;
  std::optional<Point2> aim_;
  std::vector<Node> nodes_;
  std::vector<CellId> touched_;  ///< So that a reset costs only as much as the last search did.
  Frontier frontier_;
};

/// A walker's memory of the way, good while it and its goal stay in the same cells.
struct Route {
  CellId from = kNoCell;
  CellId to = kNoCell;
  std::optional<Point2> detour;  ///< None if the goal is in plain sight.
};

/// Finds the way round obstacles. It keeps the fields of its latest goals, since walkers share
/// goals and ask again at every cell.
class PathFinder {
 public:
  /// Call before asking about another island.
  void forget();

  /// Brings a route up to date. Its detour is a point in plain sight on the way to the goal;
  /// there is none if the line to the goal is clear, or if there is no way at all.
  void update(Route& route, const Mesh& mesh, Walkable walkable, Spot from, Point2 goal);

  PathField& field_from(const Mesh& mesh, Walkable walkable, CellId origin);

 private:
  static constexpr std::size_t kFields = 8;

  std::optional<Point2> find_detour(const Mesh& mesh, Walkable walkable, Spot from, Spot goal);

  std::array<PathField, kFields> fields_;
  std::array<std::uint64_t, kFields> last_used_{};
  std::uint64_t clock_ = 0;
};

/// The corners of a loop along dry cell edges, through the corner nearest each stop in turn.
/// It is empty if no corner is dry.
std::vector<Point2> loop_along_edges(const Mesh& mesh, Walkable walkable,
                                     std::span<const Point2> stops);

}  // namespace skerry
