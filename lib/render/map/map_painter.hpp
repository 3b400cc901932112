// The map under every picture: land, water, light and scenery, with nothing of the battle on it.
#pragma once

#include "core/image.hpp"
#include "render/canvas/view.hpp"
#include "render/map/map_palette.hpp"
#include "render/map/river_banks.hpp"
#include "render/map/surface.hpp"

namespace skerry {

class MapPainter {
 public:
  /// The island must outlive the painter.
  explicit MapPainter(const Island& island);

  /// Views of one scale join without a seam. Any number of threads may paint at once.
  Image paint(const View& view) const;

 private:
  struct Pixel {
    Point2 place;
    float size = 0;      ///< Its side, as a distance in the world.
    float to_river = 0;  ///< Negative in one.
  };

  Color color_of(const Pixel& pixel, Surface::Probe& probe) const;
  Color land_color(const Pixel& pixel, const SurfacePoint& surface) const;
  Color water_color(const Pixel& pixel, const SurfacePoint& surface) const;

  const Island* island_;
  Surface surface_;
  RiverBanks rivers_;
  Noise grain_;
  float shore_width_;   ///< Foam and the dark line of a bank are measured in this.
  bool sea_all_round_;  ///< Then the sea is drawn on beyond the map's edge.
};

}  // namespace skerry
