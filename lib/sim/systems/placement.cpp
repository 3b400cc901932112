#include "sim/systems/placement.hpp"

#include "core/angle.hpp"
#include "core/random.hpp"
#include "island/paths.hpp"

namespace skerry {
namespace {

float likeness(const Cell& cell, Terrain terrain) {
  switch (terrain) {
    case Terrain::mountain: return cell.elevation;
    case Terrain::swamp: return cell.moisture - cell.elevation;
    case Terrain::forest: return cell.moisture;
    case Terrain::desert: return -cell.moisture;
    case Terrain::plain: break;
  }
  return -std::abs(cell.moisture - 0.25F) - cell.elevation;
}

}  // namespace

Spot place_on_land(const Island& island, Point2 point, CellId connected_to) {
  const Spot spot = island.locate(point);
  if (!island.cells[spot.cell].water) return spot;
  return nearest_walkable(*island.mesh, region_at(island.landmasses, connected_to), point);
}

Placement place_in_terrain(const Island& island, Terrain terrain, std::uint64_t key, Spot player,
                           float keep_off) {
  const Mesh& mesh = *island.mesh;
  const Walkable reachable = region_at(island.landmasses, player.cell);
  const auto gap = [&](CellId cell) {
    return std::min(distance(mesh.sites[cell], player.position), keep_off);
  };
  const CellId in_largest = best_cell(mesh, [&](CellId cell) {
    if (!reachable.contains(cell) || island.cells[cell].terrain != terrain) return -kInfinity;
    return island.stretches.areas[island.stretches.of_cell[cell]];
  });
  if (in_largest == kNoCell) {
    const CellId likest = best_cell(mesh, [&](CellId cell) {
      constexpr float kTieBreak = 1e-6F;
      if (!reachable.contains(cell)) return -kInfinity;
      return likeness(island.cells[cell], terrain) + (gap(cell) < keep_off ? 0 : kTieBreak);
    });
    return {island.site(likest), true};
  }

  const Walkable stretch = region_at(island.stretches, in_largest);
  const std::vector<float> depths =
      distances_from(mesh, cells_where(mesh, [&](CellId cell) {
                       return !stretch.contains(cell) || mesh.shapes[cell].on_border;
                     }));
  float farthest = 0;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (stretch.contains(cell)) farthest = std::max(farthest, gap(cell));
  }
  const CellId deep = best_cell(mesh, [&](CellId cell) {
    if (!stretch.contains(cell) || gap(cell) < farthest) return -kInfinity;
    return depths[cell] * Random(island.seed, "place", key, cell).between(0.5F, 1);
  });
  return {island.site(deep), false};
}

std::vector<Point2> plan_patrol(const Island& island, const GroupSettings& settings,
                                const Group& group, float handedness) {
  std::vector<Point2> stops;
  std::ranges::transform(settings.route, std::back_inserter(stops), &Position::point);
  if (stops.empty()) {
    constexpr int kStops = 5;
    const float first = Random(island.seed, "patrol", group.key).unit();
    for (int i = 0; i < kStops; ++i) {
      const Rad angle{kFullTurn * (first + handedness * static_cast<float>(i) / kStops)};
      stops.push_back(group.home.position + direction(angle) * settings.patrol_radius);
    }
  }
  std::vector<Point2> route =
      loop_along_edges(*island.mesh, region_at(island.landmasses, group.home.cell), stops);
  if (route.empty()) route.push_back(group.home.position);
  return route;
}

}  // namespace skerry
