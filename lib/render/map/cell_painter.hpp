#pragma once

#include "core/image.hpp"
#include "render/canvas/view.hpp"
#include "render/map/map_layers.hpp"

namespace skerry {

/// The cells as a battle has them: flat polygons with straight edges, and the rivers at their true
/// widths. The view must lie on the map. `with_edges` also draws the mesh.
Image paint_cells(const Island& island, const Coloring& coloring, const View& view,
                  bool with_edges);

}  // namespace skerry
