#include "level/export/heightmap.hpp"

#include "os/interrupt.hpp"

namespace skerry {

float elevation_at(const Island& island, Spot spot) {
  const Mesh& mesh = *island.mesh;
  const Point2 site = mesh.sites[spot.cell];
  const Vec2 offset = spot.position - site;
  const float middle = island.cells[spot.cell].elevation;
  // Rounding can leave a point just outside every triangle, so it takes the one most round it.
  float best_fit = -kInfinity;
  float elevation = middle;
  for (const Side& side : mesh.sides[spot.cell]) {
    const CornerId end = mesh.end_of(spot.cell, side);
    const Vec2 first = mesh.corners[side.corner] - site;
    const Vec2 second = mesh.corners[end] - site;
    const float area = cross(first, second);
    if (area <= 0) continue;
    const float to_first = cross(offset, second) / area;
    const float to_second = cross(first, offset) / area;
    if (std::min(to_first, to_second) <= best_fit) continue;
    best_fit = std::min(to_first, to_second);
    elevation = middle + to_first * (island.corners[side.corner].elevation - middle) +
                to_second * (island.corners[end].elevation - middle);
  }
  return saturate(elevation);
}

std::vector<std::uint16_t> sample_heights(const Island& island, int side) {
  const Mesh& mesh = *island.mesh;
  const auto along = [&](int index) {
    return mesh.size * static_cast<float>(index) / static_cast<float>(std::max(side - 1, 1));
  };
  std::vector<std::uint16_t> samples;
  samples.reserve(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
  for (int row = 0; row < side; ++row) {
    throw_if_interrupted();
    Spot spot = island.locate({0, along(row)});
    for (int column = 0; column < side; ++column) {
      spot.position.x = along(column);
      spot.cell = mesh.locate(spot.position, spot.cell);
      samples.push_back(
          static_cast<std::uint16_t>(std::lround(elevation_at(island, spot) * 65535)));
    }
  }
  return samples;
}

std::string raw_heights(std::span<const std::uint16_t> samples) {
  std::string bytes;
  bytes.reserve(2 * samples.size());
  for (const std::uint16_t sample : samples) {
    bytes += static_cast<char>(sample & 0xff);
    bytes += static_cast<char>(sample >> 8);
  }
  return bytes;
}

}  // namespace skerry
