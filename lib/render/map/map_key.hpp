// The badges on a whole map, and the legend that explains them and its colours.
#pragma once

#include "render/canvas/draw_list.hpp"
#include "render/canvas/view.hpp"
#include "render/map/map_layers.hpp"
#include "sim/world.hpp"

namespace skerry {

/// A round sign for the start, a group or a chokepoint.
struct Badge {
  Point2 place;
  std::string sign;
  Ink ink;
  std::string label;    ///< Beside it on the map.
  std::string meaning;  ///< In the legend.
};

/// From the back, for a battle that has just been set up.
std::vector<Badge> list_badges(const World& world, MapLayer layer);

/// Where the player starts, or would.
Spot start_of(const World& world);

void sketch_disc(DrawList& list, Point2 center, float radius, const Badge& badge);
void sketch_badges(DrawList& list, const View& view, std::span<const Badge> badges);

/// A strip along the bottom or the top of the map, whichever hides less. It lists only what the
/// map has, and is left out where it would be too small to read.
void sketch_legend(DrawList& list, const View& view, const World& world, const Coloring& coloring,
                   std::span<const Badge> badges);

}  // namespace skerry
