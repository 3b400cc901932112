#pragma once

#include "island/island.hpp"
#include "render/canvas/canvas.hpp"
#include "render/canvas/view.hpp"

namespace skerry {

/// Scatters trees, reeds and dunes, so that the terrain classes differ by more than colour.
/// They are sized against the units, and left out when they would be under a pixel.
void draw_scenery(Canvas& canvas, const View& view, const Island& island);

}  // namespace skerry
