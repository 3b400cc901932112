#include "island/walks.hpp"

#include "island/graph.hpp"

namespace skerry {
namespace {

// A* over the land. Without a goal, it is Dijkstra's algorithm.
class Walker {
 public:
  explicit Walker(const Island& island)
      : island_(island),
        mesh_(*island.mesh),
        walked_(mesh_.cell_count(), kInfinity),
        came_from_(mesh_.cell_count()) {}

  // Infinite unless there is a way shorter than `limit`.
  float search(CellId origin, CellId goal, float limit) {
    for (const CellId cell : touched_) walked_[cell] = kInfinity;
    touched_.clear();
    frontier_.clear();
    const auto least_total = [&](CellId cell) {
      return walked_[cell] + (goal == kNoCell ? 0 : distance(mesh_.sites[cell], mesh_.sites[goal]));
    };
    const auto reach = [&](CellId cell, CellId from, float length) {
      walked_[cell] = length;
      came_from_[cell] = from;
      touched_.push_back(cell);
      if (least_total(cell) < limit) frontier_.push(least_total(cell), cell);
    };
    for (reach(origin, kNoCell, 0); !frontier_.empty();) {
      const auto [total, cell] = frontier_.pop();
      if (cell == goal) return walked_[goal];
      if (total > least_total(cell)) continue;
      for (const Side& side : mesh_.sides[cell]) {
        if (side.neighbor == kNoCell || island_.cells[side.neighbor].water) continue;
        const float length = walked_[cell] + distance(mesh_.sites[cell], side.across);
        if (length < walked_[side.neighbor]) reach(side.neighbor, cell, length);
      }
    }
    return kInfinity;
  }

  // On the way to the goal of the last search.
  int river_crossings(CellId goal) const {
    int crossings = 0;
    for (CellId cell = goal; came_from_[cell] != kNoCell; cell = came_from_[cell]) {
      const Side& side = *std::ranges::find(mesh_.sides[cell], came_from_[cell], &Side::neighbor);
      const CornerId end = mesh_.end_of(cell, side);
      crossings += static_cast<int>(island_.corners[side.corner].downstream == end ||
                                    island_.corners[end].downstream == side.corner);
    }
    return crossings;
  }

  std::vector<float> take_distances() { return std::move(walked_); }

 private:
  const Island& island_;
  const Mesh& mesh_;
  std::vector<float> walked_;
  std::vector<CellId> came_from_;
  std::vector<CellId> touched_;
  Frontier frontier_;
};

// Sets of cells, each named by its leader.
class CellSets {
 public:
  explicit CellSets(std::size_t count) : parents_(count, kNoCell) {}

  bool has(CellId cell) const { return parents_[cell] != kNoCell; }
  void put_under(CellId leader, CellId cell) { parents_[cell] = leader; }

  CellId leader_of(CellId cell) {
    while (parents_[cell] != cell) cell = parents_[cell] = parents_[parents_[cell]];
    return cell;
  }

 private:
  std::vector<CellId> parents_;
};

}  // namespace

std::vector<float> walking_distances(const Island& island, CellId origin) {
  Walker walker(island);
  walker.search(origin, kNoCell, kInfinity);
  return walker.take_distances();
}

Tour tour_camps(const Island& island) {
  const std::vector<Point2>& sites = island.mesh->sites;
  std::vector<CellId> left;
  left.reserve(island.camps.size());
  for (const Camp& camp : island.camps) left.push_back(camp.home.cell);
  Walker walker(island);
  Tour tour;
  for (CellId here = island.start.cell; !left.empty();) {
    // No walk is shorter than the straight line, which soon rules out all but a few camps.
    const auto as_the_crow = [&](CellId camp) {
      return distance_squared(sites[here], sites[camp]);
    };
    auto nearest = std::ranges::min_element(left, {}, as_the_crow);
    float least = walker.search(here, *nearest, kInfinity);
    int crossings = walker.river_crossings(*nearest);
    for (auto camp = left.begin(), first = nearest; camp != left.end(); ++camp) {
      if (camp == first || as_the_crow(*camp) >= square(least)) continue;
      if (const float length = walker.search(here, *camp, least); length < least) {
        nearest = camp;
        least = length;
        crossings = walker.river_crossings(*camp);
      }
    }
    tour.length += least;
    tour.river_crossings += crossings;
    here = std::exchange(*nearest, left.back());
    left.pop_back();
  }
  return tour;
}

// The land is uncovered from its widest ground to its narrowest, as by a falling tide. Two pieces
// first meet at the narrowest cell of the widest way between them.
std::vector<CellId> find_chokepoints(const Island& island) {
  const Mesh& mesh = *island.mesh;
  // The distance is to a site, which lies about half a cell beyond the shore.
  const auto width_at = [&](CellId cell) { return 2 * island.water_distance[cell] - mesh.spacing; };
  auto reachable = cells_where(mesh, [&](CellId cell) { return island.reachable(cell); });
  sort_by_value(reachable, island.water_distance);

  CellSets pieces(mesh.cell_count());  // Each is led by its widest cell.
  std::vector<CellId> chokepoints;
  for (std::size_t rank = reachable.size(); rank-- > 0;) {
    const CellId cell = reachable[rank];
    CellId own = cell;
    pieces.put_under(cell, cell);
    mesh.for_each_around(cell, [&](CellId neighbor) {
      if (!pieces.has(neighbor)) return;
      CellId other = pieces.leader_of(neighbor);
      if (other == own) return;
      if (width_at(other) >= width_at(own)) std::swap(own, other);
      if (width_at(other) >= kOpenGroundWidth && width_at(cell) < kChokepointWidth) {
        chokepoints.push_back(cell);
      }
      pieces.put_under(own, other);
    });
  }
  return chokepoints;
}

}  // namespace skerry
