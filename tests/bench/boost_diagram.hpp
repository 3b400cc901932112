// A yardstick: Boost.Polygon's Voronoi diagram of a mesh's sites.
#pragma once

#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>

#include "island/mesh.hpp"

namespace skerry {

inline void build_boost_diagram(const Mesh& mesh) {
  constexpr float kLattice = 1 << 24;
  boost::polygon::default_voronoi_builder builder;
  for (const Point2 site : mesh.sites) {
    builder.insert_point(static_cast<int>(site.x * kLattice), static_cast<int>(site.y * kLattice));
  }
  boost::polygon::voronoi_diagram<double> diagram;
  builder.construct(&diagram);
}

}  // namespace skerry
