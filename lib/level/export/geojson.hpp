#pragma once

#include <string>

#include "sim/world.hpp"

namespace skerry {

/// A FeatureCollection by RFC 7946, of a battle that has just been set up. The place (x, y) has the
/// longitude x and the latitude size - y, so north is up.
std::string island_geojson(const World& world, std::uint64_t seed);

}  // namespace skerry
