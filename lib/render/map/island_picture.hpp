#pragma once

#include "core/image.hpp"
#include "render/map/map_key.hpp"

namespace skerry {

struct MapStyle {
  MapLayer layer = MapLayer::biome;
  bool legend = true;
};

/// The ground alone.
Image paint_map(const Island& island, const View& view, int threads);

View view_of_box(Box box, float scale);

/// The view of a whole map, `side` pixels square.
View view_of_map(const Mesh& mesh, int side);

/// What goes over the ground, the zones and the routes: the badges and the legend.
DrawList sketch_marks(const World& world, const View& view, const Coloring& coloring,
                      const MapStyle& style);

/// The whole map of a battle that has just been set up, `side` pixels square.
Image draw_island(const World& world, int side, int threads, const MapStyle& style = {});

}  // namespace skerry
