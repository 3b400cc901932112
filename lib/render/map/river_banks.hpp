#pragma once

#include <vector>

#include "island/island.hpp"
#include "render/canvas/view.hpp"

namespace skerry {

/// The rivers as smooth curves that widen downstream.
class RiverBanks {
 public:
  explicit RiverBanks(const Island& island);

  /// For each pixel of a view, row by row, how far it is from the nearest river; negative in one.
  /// Distances beyond `limit` are given as `limit`.
  std::vector<float> distances(const View& view, float limit) const;

 private:
  struct Station {
    Point2 middle;
    float half_width = 0;
  };
  struct Reach {
    Station from;
    Station to;
  };

  void add_bend(Station from, Point2 corner, Station to);

  std::vector<Reach> reaches_;
};

}  // namespace skerry
