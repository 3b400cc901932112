// The tables that make a battle's questions about the island cheap to answer.
#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "island/graph.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

// Land is connected where it is of one kind.
template <class KindOf>
Regions find_regions(const Island& island, KindOf kind_of) {
  enum class Open : std::uint8_t { no };  // Or else 1 + the kind of a cell that is not yet taken.
  const Mesh& mesh = *island.mesh;
  std::vector<Open> open(mesh.cell_count());
  for (const CellId cell : island.land) open[cell] = Open(1 + kind_of(island.cells[cell]));

  Regions regions{std::vector(mesh.cell_count(), kNoRegion), {}};
  std::vector<CellId> members;
  for (const CellId first : island.land) {
    const Open kind = std::exchange(open[first], Open::no);
    if (kind == Open::no) continue;
    members.assign(1, first);
    flood_without_branches(mesh, members, [&](CellId /*from*/, CellId to) {
      const bool joins = open[to] == kind;
      open[to] = Open(static_cast<int>(open[to]) * static_cast<int>(!joins));
      return joins;
    });
    double area = 0;
    for (const CellId cell : members) {
      regions.of_cell[cell] = static_cast<RegionId>(regions.areas.size());
      area += mesh.shapes[cell].area;
    }
    regions.areas.push_back(static_cast<float>(area));
  }
  return regions;
}

// Each edge of a river is listed in every cell under it, which can outgrow any memory.
void check_rivers_fit(const Island& island, std::span<const CornerId> corners) {
  constexpr double kMostEntries = 5e7;
  double entries = 0;
  for (const CornerId corner : corners) {
    entries += square(island.river_width_at(corner) / island.mesh->spacing + 1);
  }
  if (entries <= kMostEntries) return;
  throw InputError(fmt::format(
      "{} this wide overlap too much on {} cells; lower island.rivers, island.river_width or "
      "island.cells",
      count_of(island.rivers.size(), "river"), with_commas(island.cells.size())));
}

Lists<CornerId> find_rivers_near(const Island& island) {
  const Mesh& mesh = *island.mesh;
  const std::vector<CornerId> corners = river_corners(island);
  check_rivers_fit(island, corners);
  std::vector<std::pair<CellId, CornerId>> entries;
  std::vector<CornerId> last_seen_by(mesh.cell_count(), kNoCorner);
  std::vector<CellId> covered;
  for (const CornerId corner : corners) {
    if (island.corners[corner].downstream == kNoCorner) continue;
    const Point2 from = mesh.corners[corner];
    const Point2 to = mesh.corners[island.corners[corner].downstream];
    const float half_width = island.river_width_at(corner) / 2;
    const auto overlaps = [&](CellId cell) {
      const Point2 site = mesh.sites[cell];
      return distance_squared(site, nearest_on_segment(site, from, to)) <=
             square(half_width + mesh.shapes[cell].outer_radius);
    };
    covered.assign(1, mesh.corner_cells[corner].front());
    last_seen_by[covered.front()] = corner;
    flood(mesh, covered, [&](CellId /*from*/, CellId cell) {
      return std::exchange(last_seen_by[cell], corner) != corner && overlaps(cell);
    });
    for (const CellId cell : covered) entries.emplace_back(cell, corner);
  }
  return {mesh.cell_count(), entries};
}

std::vector<float> find_water_distances(const Island& island) {
  const std::span<const Cell> cells = island.cells;
  const Mesh& mesh = *island.mesh;
  std::vector<Flag> by_land(cells.size());
  for (const CellId cell : cells_where(mesh, [&](CellId id) { return cells[id].shore; })) {
    mesh.for_each_around(cell, [&](CellId other) { by_land[other].value = cells[other].water; });
  }
  return distances_from(mesh, cells_where(mesh, [&](CellId id) { return cells[id].water; }),
                        cells_where(mesh, [&](CellId id) { return by_land[id].value; }));
}

}  // namespace

std::vector<CornerId> river_corners(const Island& island) {
  std::vector<CornerId> corners;
  std::vector<bool> listed(island.corners.size());
  for (const River& river : island.rivers) {
    for (const CornerId corner : river.corners) {
      if (listed[corner]) break;
      listed[corner] = true;
      corners.push_back(corner);
    }
  }
  return corners;
}

void index_island(Island& island) {
  island.landmasses = find_regions(island, [](const Cell& /*cell*/) { return 0; });
  island.stretches =
      find_regions(island, [](const Cell& cell) { return static_cast<int>(cell.terrain); });
  island.water_distance = find_water_distances(island);
  island.rivers_near = find_rivers_near(island);

  const Cell& first = island.cells.front();
  const auto like_first = [&](const Cell& cell) {
    return !cell.water && cell.elevation == first.elevation && cell.terrain == first.terrain;
  };
  island.featureless = island.rivers.empty() && std::ranges::all_of(island.cells, like_first);
}

}  // namespace skerry
