#pragma once

#include <string>

#include "render/map/island_picture.hpp"

namespace skerry {

/// What `draw_island` draws, as shapes in named groups that an illustrator can restyle.
std::string island_svg(const World& world, std::uint64_t seed, int side, const MapStyle& style);

}  // namespace skerry
