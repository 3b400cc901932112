// Stage 2: elevation. It is a distance from the sea, so every corner has a way down to it.
#include <array>

#include "island/graph.hpp"
#include "island/noise.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

// Heights are whole numbers, and each step between two corners climbs at least one level. So a
// list for each level does the work of the heap in Dijkstra's algorithm, in linear time.
constexpr std::uint32_t kLevel = 256;
constexpr std::uint32_t kLevelsAhead = 64;  // No step climbs so many.

class Climb {
 public:
  explicit Climb(const Island& island)
      : island_(island),
        mesh_(*island.mesh),
        heights_(mesh_.corner_count()),
        nodes_(mesh_.corner_count()) {
    first_.fill(kNoCorner);
    find_corners();
    weigh_steps();
  }

  std::span<const CornerId> above_sea() const { return above_sea_; }

  std::vector<std::uint32_t> run() {
    for (std::uint32_t level = 0, idle = 0; idle < kLevelsAhead; ++level) {
      CornerId& first = first_[level % kLevelsAhead];
      idle = first == kNoCorner ? idle + 1 : 0;
      for (CornerId corner = std::exchange(first, kNoCorner); corner != kNoCorner;
           corner = nodes_[corner].next) {
        nodes_[corner].on_lake ? cross_lake(corner) : climb_from(corner);
      }
    }
    return std::move(heights_);
  }

 private:
  struct Node {
    CornerId next = kNoCorner;  // In the list of its level.
    std::uint16_t step = 0;     // The climb to it from a neighbour; 0 once it has been reached.
    bool on_lake = false;       // Until the lake has been crossed.
  };

  void find_corners() {
    std::vector<Flag> inland(nodes_.size());
    const auto mark = [&](CellId cell) {
      for (const Side& side : mesh_.sides[cell]) inland[side.corner].value = true;
    };
    for (const CellId cell : island_.land) mark(cell);
    const auto is_lake = [&](CellId id) {
      return island_.cells[id].water != island_.cells[id].ocean;
    };
    for (const CellId cell : cells_where(mesh_, is_lake)) {
      mark(cell);
      for (const Side& side : mesh_.sides[cell]) nodes_[side.corner].on_lake = true;
    }
    for (const CellId cell : island_.land) {
      if (!island_.cells[cell].coast) continue;
      for (const Side& side : mesh_.sides[cell]) {
        if (!island_.cells[side.neighbor].ocean) continue;
        for (const CornerId corner : {side.corner, mesh_.end_of(cell, side)}) {
          if (std::exchange(inland[corner].value, false)) enqueue(corner, 0);
        }
      }
    }
    above_sea_ = ids_where(inland.size(), [&](CornerId corner) { return inland[corner].value; });
  }

  // Ground is quick to cross near the zeros of the noise, which makes winding valleys, and slow
  // between them, which makes ridges.
  void weigh_steps() {
    const std::vector<float> relief =
        Noise(island_.seed, "relief")
            .fractal(gather(mesh_.corners, above_sea_), 5 / mesh_.size, 2 + finer_octaves(mesh_));
    for (std::size_t i = 0; i < relief.size(); ++i) {
      const float levels = 1 + 10 * std::abs(relief[i]) + 20 * square(relief[i]);
      nodes_[above_sea_[i]].step =
          static_cast<std::uint16_t>(kLevel * std::min(levels, kLevelsAhead - 2.0F));
    }
  }

  void enqueue(CornerId corner, std::uint32_t height) {
    heights_[corner] = height;
    nodes_[corner].next = std::exchange(first_[height / kLevel % kLevelsAhead], corner);
  }

  // A step costs the same from every side, so the first to reach a corner is the best, to within
  // a level. Which neighbours are new is a coin toss, so they are picked without a branch.
  void climb_from(CornerId corner) {
    std::array<CornerId, kMostCellsAtCorner + 2> found;
    std::size_t count = 0;
    for (const CornerId next : mesh_.corner_links[corner]) {
      found[count] = next;
      count += static_cast<std::size_t>(nodes_[next].step != 0);
    }
    for (std::size_t i = 0; i < count; ++i) {
      enqueue(found[i], heights_[corner] + std::exchange(nodes_[found[i]].step, 0));
    }
  }

  // A lake costs nothing to cross, so it all lies at the height of its outlet.
  void cross_lake(CornerId outlet) {
    lake_.assign(1, outlet);
    for (std::size_t i = 0; i < lake_.size(); ++i) {
      for (const CellId cell : mesh_.corner_cells[lake_[i]]) {
        if (!island_.cells[cell].water || island_.cells[cell].ocean) continue;
        for (const Side& side : mesh_.sides[cell]) {
          if (!std::exchange(nodes_[side.corner].on_lake, false)) continue;
          nodes_[side.corner].step = 0;
          heights_[side.corner] = heights_[outlet];
          lake_.push_back(side.corner);
        }
      }
    }
    for (const CornerId corner : lake_) climb_from(corner);
  }

  const Island& island_;
  const Mesh& mesh_;
  std::vector<std::uint32_t> heights_;
  std::vector<Node> nodes_;
  std::vector<CornerId> above_sea_;
  std::vector<CornerId> lake_;
  std::array<CornerId, kLevelsAhead> first_{};
};

// By rank, so that the share of ground above e is (1 - e)^2: high ground is rare. Within a level,
// the rank is interpolated.
void redistribute(Island& island, std::span<const CornerId> corners,
                  std::span<const std::uint32_t> heights) {
  std::uint32_t highest = 0;
  for (const CornerId corner : corners) highest = std::max(highest, heights[corner]);
  std::vector<float> below(highest / kLevel + 2);  // Floats count exactly this far.
  for (const CornerId corner : corners) ++below[heights[corner] / kLevel + 1];
  std::partial_sum(below.begin(), below.end(), below.begin());
  const float per_corner = 1 / (below.back() + 1);
  for (const CornerId corner : corners) {
    const std::uint32_t level = heights[corner] / kLevel;
    const float within = static_cast<float>(heights[corner] % kLevel + 1) / kLevel;
    const float share = mix(below[level], below[level + 1], within) * per_corner;
    island.corners[corner].elevation = heights[corner] == 0 ? 0 : 1 - std::sqrt(1 - share);
  }
}

void average_into_cells(Island& island) {
  for (CellId id = 0; id < island.mesh->cell_count(); ++id) {
    if (island.cells[id].ocean) continue;
    const auto sides = island.mesh->sides[id];
    double sum = 0;  // Exact, so that a lake's cells are exactly level.
    for (const Side& side : sides) sum += island.corners[side.corner].elevation;
    island.cells[id].elevation = static_cast<float>(sum / static_cast<double>(sides.size()));
  }
}

}  // namespace

std::vector<std::uint32_t> raise_land(Island& island, const IslandSettings& settings) {
  std::vector<std::uint32_t> heights;
  if (settings.shape != Shape::flat) {
    Climb climb(island);
    heights = climb.run();
    redistribute(island, climb.above_sea(), heights);
    average_into_cells(island);
  }
  apply_paint(*island.mesh, settings, &Paint::elevation, [&](CellId cell, double value) {
    if (island.cells[cell].water) return;
    const auto elevation = static_cast<float>(value);
    island.cells[cell].elevation = elevation;
    for (const Side& side : island.mesh->sides[cell]) {
      if (!touches_water(island, side.corner)) island.corners[side.corner].elevation = elevation;
    }
  });
  return heights;
}

}  // namespace skerry
