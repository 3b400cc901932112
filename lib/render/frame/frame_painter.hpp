#pragma once

#include "render/frame/overlays.hpp"
#include "render/map/map_tiles.hpp"

namespace skerry {

/// Turns snapshots into frames. It holds what all the frames of a battle share.
class FramePainter {
 public:
  /// The map is of the stage's island, and both must outlive the painter.
  FramePainter(const Stage& stage, MapTiles& map, Overlays overlays, bool hud);

  /// Any number of threads may paint at once.
  Image paint(const Snapshot& snapshot) const;

 private:
  void draw_markers(Canvas& canvas, const Snapshot& snapshot) const;

  const Stage* stage_;
  MapTiles* map_;
  Overlays overlays_;
  bool hud_;
  std::vector<std::vector<Segment>> zone_outlines_;
};

}  // namespace skerry
