// Stage 2: elevation. It is a distance from the sea, so every corner has a way down to it.
#include "island/graph.hpp"
#include "island/noise.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

enum Wetness : std::uint8_t { kLand = 1, kLake = 2, kOcean = 4 };

// For each corner, the kinds of cell that meet there.
std::vector<std::uint8_t> corner_wetness(const Island& island) {
  std::vector<std::uint8_t> wetness(island.corners.size());
  for (CellId id = 0; id < island.mesh->cell_count(); ++id) {
    const Cell& cell = island.cells[id];
    const Wetness water = cell.ocean ? kOcean : kLake;
    for (const Side& side : island.mesh->sides[id]) {
      wetness[side.corner] |= cell.water ? water : kLand;
    }
  }
  return wetness;
}

// Ground is quick to cross near the zeros of the noise, which makes winding valleys, and slow
// between them, which makes ridges.
std::vector<float> slopes(const Island& island, std::span<const std::uint8_t> wetness) {
  const Mesh& mesh = *island.mesh;
  const Noise relief(island.seed, "relief");
  std::vector<float> result(wetness.size());
  for (CornerId corner = 0; corner < mesh.corner_count(); ++corner) {
    if (wetness[corner] == kOcean) continue;
    const float noise = relief.fractal(on_unit_square(mesh, mesh.corners[corner]), 5, 2);
    result[corner] = 0.1F + std::abs(noise) + 2 * square(noise);
  }
  return result;
}

struct Climb {
  std::vector<float> height;
  std::vector<CornerId> seaward;
  std::vector<CornerId> rising;  // The corners above the sea, lowest first.
};

Climb climb_from_sea(const Island& island) {
  const Mesh& mesh = *island.mesh;
  const std::vector<std::uint8_t> wetness = corner_wetness(island);
  const std::vector<float> slope = slopes(island, wetness);
  Climb climb{std::vector(wetness.size(), kInfinity), std::vector(wetness.size(), kNoCorner), {}};
  Frontier frontier;
  const auto reach = [&](CornerId to, CornerId from, float height) {
    if (height >= climb.height[to]) return;
    climb.height[to] = height;
    climb.seaward[to] = from;
    frontier.push(height, to);
  };
  for (CornerId corner = 0; corner < mesh.corner_count(); ++corner) {
    if (wetness[corner] == kOcean) climb.height[corner] = 0;
    if (wetness[corner] == (kOcean | kLand)) reach(corner, kNoCorner, 0);
  }
  while (!frontier.empty()) {
    const auto [height, corner] = frontier.pop();
    if (height > climb.height[corner]) continue;
    if (height > 0) climb.rising.push_back(corner);
    for (const CornerId next : mesh.corner_links[corner]) {
      const float run = distance(mesh.corners[corner], mesh.corners[next]);
      reach(next, corner, height + run * (slope[corner] + slope[next]));
    }
    if ((wetness[corner] & kLake) == 0) continue;
    for (const CellId cell : mesh.corner_cells[corner]) {  // A lake costs nothing to cross.
      if (!island.cells[cell].water) continue;
      for (const Side& side : mesh.sides[cell]) reach(side.corner, corner, height);
    }
  }
  return climb;
}

// By rank, so that the share of ground above e is (1 - e)^2: high ground is rare.
void redistribute(Island& island, const Climb& climb) {
  const auto count = static_cast<float>(climb.rising.size());
  float elevation = 0;
  float last_height = 0;
  for (std::size_t rank = 0; rank < climb.rising.size(); ++rank) {
    const CornerId corner = climb.rising[rank];
    if (climb.height[corner] > last_height) {
      elevation = 1 - std::sqrt(1 - static_cast<float>(rank + 1) / count);
    }
    last_height = climb.height[corner];
    island.corners[corner].elevation = elevation;
  }
}

void average_into_cells(Island& island) {
  for (CellId id = 0; id < island.mesh->cell_count(); ++id) {
    const auto sides = island.mesh->sides[id];
    double sum = 0;  // Exact, so that a lake's cells are exactly level.
    for (const Side& side : sides) sum += island.corners[side.corner].elevation;
    island.cells[id].elevation = static_cast<float>(sum / static_cast<double>(sides.size()));
  }
}

}  // namespace

std::vector<CornerId> raise_land(Island& island, const IslandSettings& settings) {
  Climb climb;
  if (settings.shape != Shape::flat) {
    climb = climb_from_sea(island);
    redistribute(island, climb);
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
  return std::move(climb.seaward);
}

}  // namespace skerry
