// The island as a continuous surface. Each point blends the cells around it, by how near their
// sites are, so no seam between cells can show.
#pragma once

#include <vector>

#include "core/color.hpp"
#include "island/island.hpp"
#include "island/noise.hpp"

namespace skerry {

/// The drawn shore is never farther than this from the edges that units are stopped by.
inline constexpr float kShoreTolerance = 0.002F;

Color biome_color(Biome biome);

/// In elevation per side of the map.
Vec2 slope_of(const Island& island, CellId cell);

struct SurfacePoint {
  Color land;  ///< Of the nearest land, unlit.
  Vec2 slope;  ///< In elevation per side of the map.
  float elevation = 0;
  float inland = 0;  ///< The distance from the shore, negative in water; true only near it.
  float depth = 0;   ///< The distance out from the land, as a share of the map's side.
  float salt = 0;    ///< 1 where the nearest water is the ocean, 0 where it is a lake.
};

class Surface {
 public:
  /// The island must outlive the surface.
  explicit Surface(const Island& island);

  /// Keeps the cells around the last point, since the next is usually beside it. One per thread.
  class Probe {
   public:
    explicit Probe(const Surface& surface) : surface_(&surface) {}

    /// For a point on the map.
    SurfacePoint at(Point2 point);

   private:
    void move_to(Point2 point);
    Color land_color(Point2 point) const;

    const Surface* surface_;
    CellId cell_ = kNoCell;
    std::vector<CellId> nearby_;
  };

 private:
  struct Sample {
    Color color;
    Vec2 slope;
    float depth = 0;
  };

  const Island* island_;
  Noise sway_x_;
  Noise sway_y_;
  std::vector<Sample> samples_;  ///< By cell.
};

}  // namespace skerry
