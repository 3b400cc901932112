#include "support/island_faults.hpp"

namespace skerry {
namespace {

// The flags and tables of the island are under test, so these work from the mesh alone.
template <class Passable>
std::vector<bool> reach_from(const Mesh& mesh, std::vector<CellId> pending, Passable passable) {
  std::vector<bool> reached(mesh.cell_count());
  while (!pending.empty()) {
    const CellId cell = pending.back();
    pending.pop_back();
    if (reached[cell] || !passable(cell)) continue;
    reached[cell] = true;
    mesh.for_each_neighbor(cell, [&](CellId next) { pending.push_back(next); });
  }
  return reached;
}

std::string fault_in_cells(const Island& island) {
  const Mesh& mesh = *island.mesh;
  const auto is_water = [&](CellId cell) { return island.cells[cell].water; };
  const std::vector<bool> ocean = reach_from(mesh, {0}, is_water);
  for (CellId id = 0; id < mesh.cell_count(); ++id) {
    const Cell& cell = island.cells[id];
    if (cell.ocean != ocean[id]) return "water joined to the edge is not the ocean";
    if (!kShare.allow(cell.elevation)) return "elevation is out of range";
    if (!kShare.allow(cell.moisture)) return "moisture is out of range";
    if (cell.water != (cell.biome == Biome::ocean || cell.biome == Biome::lake)) {
      return "a wrong biome";
    }
    bool beside_ocean = false;
    for (const Side& side : mesh.sides[id]) {
      if (side.neighbor == kNoCell && !cell.water) return "land touches the edge";
      if (side.neighbor == kNoCell) continue;
      beside_ocean |= ocean[side.neighbor];
      const bool level = island.cells[side.neighbor].elevation == cell.elevation;
      if (cell.water && is_water(side.neighbor) && !level) return "water is not level";
    }
    if (cell.coast != (beside_ocean && !cell.water)) return "a wrong coast";
  }
  return {};
}

std::string fault_in_rivers(const Island& island) {
  const Mesh& mesh = *island.mesh;
  for (const River& river : island.rivers) {
    for (std::size_t i = 1; i < river.corners.size(); ++i) {
      const Corner& above = island.corners[river.corners[i - 1]];
      const Corner& below = island.corners[river.corners[i]];
      if (below.elevation > above.elevation) return "a river rises";
      if (below.flow < above.flow) return "a river narrows";
      if (std::ranges::count(mesh.corner_links[river.corners[i - 1]], river.corners[i]) != 1) {
        return "a river leaves the cells' edges";
      }
    }
    if (std::ranges::none_of(mesh.corner_cells[river.corners.back()],
                             [&](CellId cell) { return island.cells[cell].water; })) {
      return "a river ends on dry land";
    }
  }
  return {};
}

std::string fault_in_camps(const Island& island) {
  const std::vector<bool> reachable = reach_from(
      *island.mesh, {island.start.cell}, [&](CellId cell) { return !island.cells[cell].water; });
  if (!reachable[island.start.cell]) return "the start is in water";
  for (const Camp& camp : island.camps) {
    const Cell& cell = island.cells[camp.home.cell];
    if (!reachable[camp.home.cell]) return "a camp cannot be reached";
    if (cell.coast || cell.elevation < 0.15F || cell.elevation > 0.6F) {
      return "a camp is on wrong ground";
    }
    if (distance(camp.home.position, island.start.position) <= 0.12F + 0.025F) {
      return "a camp would wake";
    }
    if (camp.units.total() < 3 || camp.units.total() > 5) return "a camp has the wrong size";
    for (const Camp& other : island.camps) {
      if (&other != &camp && distance(camp.home.position, other.home.position) < 0.15F) {
        return "camps crowd";
      }
    }
  }
  return {};
}

}  // namespace

std::string fault_in(const Island& island) {
  return fault_in_cells(island) + fault_in_rivers(island) + fault_in_camps(island);
}

IslandAreas measure_areas(const Island& island) {
  const std::vector<bool> reachable = reach_from(
      *island.mesh, {island.start.cell}, [&](CellId cell) { return !island.cells[cell].water; });
  IslandAreas areas;
  for (CellId id = 0; id < island.mesh->cell_count(); ++id) {
    const Cell& cell = island.cells[id];
    const float area = cell.water ? 0 : island.mesh->shapes[id].area;
    areas.land += area;
    if (cell.biome == Biome::swamp) areas.swamp += area;
    if (cell.elevation > 0.8F) areas.high_ground += area;
    if (reachable[id]) areas.within_reach.at(static_cast<std::size_t>(cell.terrain)) += area;
  }
  return areas;
}

}  // namespace skerry
