// The ground as a grid of heights, for the terrain of a game engine.
#pragma once

#include <string>

#include "island/island.hpp"

namespace skerry {

/// Each cell is a fan of flat triangles, from its site to its corners.
float elevation_at(const Island& island, Spot spot);

/// `side` rows of `side` samples, from the top. The outer ones lie on the map's edges, as engines'
/// terrains expect. Elevation 0 to 1 is 0 to 65,535.
std::vector<std::uint16_t> sample_heights(const Island& island, int side);

/// The samples with no header, low byte first.
std::string raw_heights(std::span<const std::uint16_t> samples);

}  // namespace skerry
