#pragma once

#include "render/canvas.hpp"
#include "render/map_tiles.hpp"
#include "render/snapshot.hpp"

namespace skerry {

/// The whole island in the lower right corner, with everyone on it and the frame's own place.
/// It is left out when the frame shows the whole island anyway.
void draw_minimap(Image& frame, MapTiles& map, const Stage& stage, const Snapshot& snapshot);

}  // namespace skerry
