#pragma once

#include "render/hud.hpp"
#include "render/map_tiles.hpp"

namespace skerry {

/// Turns snapshots into frames. It holds what all the frames of a battle share.
class FramePainter {
 public:
  /// From the world at tick 0, whose island must outlive the painter. No caption means no HUD.
  FramePainter(const World& world, std::optional<Caption> caption);

  /// Any number of threads may paint at once.
  Image paint(const Snapshot& snapshot);

 private:
  void draw_markers(Canvas& canvas, const Snapshot& snapshot) const;

  MapTiles map_;
  std::vector<Group> groups_;
  std::vector<std::vector<Segment>> zone_outlines_;
  std::optional<Caption> caption_;
};

}  // namespace skerry
