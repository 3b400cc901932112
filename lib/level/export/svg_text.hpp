// The pieces that an SVG map is written with.
#pragma once

#include <string>

#include "render/canvas/draw_list.hpp"

namespace skerry {

/// The data of a path through the points.
std::string svg_path(std::span<const Point2> points, bool closed);

/// An element for each item.
std::string svg_elements(const DrawList& list);

}  // namespace skerry
