#pragma once

#include <deque>

#include "render/frame/overlays.hpp"

namespace skerry {

/// Gathers what the overlays show of the units.
class OverlayTracker {
 public:
  /// The stage must outlive this.
  OverlayTracker(const Stage& stage, Overlays overlays) : stage_(&stage), overlays_(overlays) {}

  /// Call for every tick.
  void follow(const Scene& scene);

  /// Of the awake among the snapshot's figures, which are by id.
  void add_to(Snapshot& snapshot, const Scene& scene);

 private:
  struct Footprints {
    double time = 0;
    std::vector<Point2> places;  ///< By unit.
  };

  std::vector<Point2> path_of(const Actor& actor);

  const Stage* stage_;
  Overlays overlays_;
  std::deque<Footprints> footprints_;  ///< The newest first.
  PathFinder paths_;
};

}  // namespace skerry
