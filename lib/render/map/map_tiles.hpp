#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

#include "render/map/map_painter.hpp"

namespace skerry {

/// The map, painted a tile at a time as it comes into view. It forgets the tiles seen
/// longest ago, so a journey of any length needs only a few screens of memory.
class MapTiles {
 public:
  /// The island must outlive the tiles. It keeps enough for so many of the largest view.
  explicit MapTiles(const Island& island, double screens = 1.5)
      : painter_(island), screens_(screens) {}

  /// Tiles are kept by their scale, so ask for few. Any number of threads may ask at once.
  Image picture(const View& view);

  /// For a view that zooms: painted at a scale near its own, and stretched to fit.
  Image picture(const View& view, float painted_scale);

 private:
  struct Tile {
    View view;
    std::uint64_t last_seen = 0;
    std::atomic<bool> claimed = false;
    std::once_flag painted;
    Image image;
  };

  std::vector<std::shared_ptr<Tile>> tiles_under(const View& view);
  void paint_once(Tile& tile) const;

  MapPainter painter_;
  double screens_;
  std::mutex mutex_;  ///< Guards all below, and each tile's `last_seen`.
  std::map<std::tuple<float, int, int>, std::shared_ptr<Tile>> tiles_;
  std::uint64_t views_seen_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace skerry
