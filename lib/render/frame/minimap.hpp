#pragma once

#include "render/canvas/canvas.hpp"
#include "render/frame/snapshot.hpp"
#include "render/map/map_tiles.hpp"

namespace skerry {

/// The whole island in the lower right corner, with everyone on it and the frame's own place.
/// It is left out when the frame shows the whole island anyway.
void draw_minimap(Image& frame, MapTiles& map, const Stage& stage, const Snapshot& snapshot);

}  // namespace skerry
