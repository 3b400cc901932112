// The tables that make a battle's questions about the island cheap to answer.
#include "island/graph.hpp"
#include "island/island.hpp"

namespace skerry {
namespace {

template <class Connected>
Regions find_regions(const Island& island, Connected connected) {
  const Mesh& mesh = *island.mesh;
  Regions regions{std::vector(mesh.cell_count(), kNoRegion), {}};
  std::vector<CellId> members;
  for (CellId first = 0; first < mesh.cell_count(); ++first) {
    if (island.cells[first].water || regions.of_cell[first] != kNoRegion) continue;
    const auto region = static_cast<RegionId>(regions.areas.size());
    regions.of_cell[first] = region;
    members.assign(1, first);
    flood(mesh, members, [&](CellId from, CellId to) {
      if (regions.of_cell[to] != kNoRegion || island.cells[to].water) return false;
      if (!connected(island.cells[from], island.cells[to])) return false;
      regions.of_cell[to] = region;
      return true;
    });
    double area = 0;
    for (const CellId cell : members) area += mesh.shapes[cell].area;
    regions.areas.push_back(static_cast<float>(area));
  }
  return regions;
}

Lists<CornerId> find_rivers_near(const Island& island) {
  const Mesh& mesh = *island.mesh;
  std::vector<std::pair<CellId, CornerId>> entries;
  std::vector<CornerId> last_seen_by(mesh.cell_count(), kNoCorner);
  std::vector<CellId> covered;
  for (CornerId corner = 0; corner < mesh.corner_count(); ++corner) {
    if (island.corners[corner].downstream == kNoCorner) continue;
    const Point2 from = mesh.corners[corner];
    const Point2 to = mesh.corners[island.corners[corner].downstream];
    const float half_width = island.river_width_at(corner) / 2;
    covered.assign(1, mesh.corner_cells[corner].front());
    last_seen_by[covered.front()] = corner;
    flood(mesh, covered, [&](CellId /*from*/, CellId cell) {
      if (std::exchange(last_seen_by[cell], corner) == corner) return false;
      const Point2 site = mesh.sites[cell];
      return distance_squared(site, nearest_on_segment(site, from, to)) <=
             square(half_width + mesh.shapes[cell].outer_radius);
    });
    for (const CellId cell : covered) entries.emplace_back(cell, corner);
  }
  return {mesh.cell_count(), entries};
}

}  // namespace

void index_island(Island& island) {
  const Mesh& mesh = *island.mesh;
  island.landmasses = find_regions(island, [](const Cell&, const Cell&) { return true; });
  island.stretches =
      find_regions(island, [](const Cell& a, const Cell& b) { return a.terrain == b.terrain; });
  island.water_distance =
      distances_from(mesh, cells_where(mesh, [&](CellId id) { return island.cells[id].water; }));
  island.rivers_near = find_rivers_near(island);

  const Cell& first = island.cells.front();
  const auto like_first = [&](const Cell& cell) {
    return !cell.water && cell.elevation == first.elevation && cell.terrain == first.terrain;
  };
  island.featureless = island.rivers.empty() && std::ranges::all_of(island.cells, like_first);
}

}  // namespace skerry
