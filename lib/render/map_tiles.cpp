#include "render/map_tiles.hpp"

#include "os/interrupt.hpp"

namespace skerry {
namespace {

constexpr int kTileSide = 128;
constexpr std::size_t kSpareTiles = 512;  // Enough for all of a default island.

// Rounds down, also left of the origin.
int tile_start(int pixel) { return pixel & -kTileSide; }

void copy_overlap(const Image& source, const View& from, Image& target, const View& to) {
  const int left = std::max(from.left, to.left);
  const int right = std::min(from.left + from.width, to.left + to.width);
  const int bottom = std::min(from.top + from.height, to.top + to.height);
  for (int y = std::max(from.top, to.top); y < bottom; ++y) {
    std::copy_n(&source.at(left - from.left, y - from.top), right - left,
                &target.at(left - to.left, y - to.top));
  }
}

}  // namespace

auto MapTiles::tiles_under(const View& view) -> std::vector<std::shared_ptr<Tile>> {
  const std::scoped_lock lock(mutex_);
  ++views_seen_;
  std::vector<std::shared_ptr<Tile>> needed;
  for (int top = tile_start(view.top); top < view.top + view.height; top += kTileSide) {
    for (int left = tile_start(view.left); left < view.left + view.width; left += kTileSide) {
      std::shared_ptr<Tile>& tile = tiles_[{left, top}];
      if (!tile) {
        tile = std::make_shared<Tile>();
        tile->view = {view.scale, left, top, kTileSide, kTileSide};
      }
      tile->last_seen = views_seen_;
      needed.push_back(tile);
    }
  }
  while (tiles_.size() > needed.size() + kSpareTiles) {
    tiles_.erase(std::ranges::min_element(
        tiles_, {}, [](const auto& entry) { return entry.second->last_seen; }));
  }
  return needed;
}

void MapTiles::paint_once(Tile& tile) const {
  throw_if_interrupted();
  std::call_once(tile.painted, [&] { tile.image = painter_.paint(tile.view); });
}

Image MapTiles::picture(const View& view) {
  const std::vector<std::shared_ptr<Tile>> needed = tiles_under(view);
  // Frames side by side need the same tiles: each paints what it can before it waits for any.
  for (const std::shared_ptr<Tile>& tile : needed) {
    if (!tile->claimed.exchange(true)) paint_once(*tile);
  }
  Image image(view.width, view.height);
  for (const std::shared_ptr<Tile>& tile : needed) {
    paint_once(*tile);
    copy_overlap(tile->image, tile->view, image, view);
  }
  return image;
}

}  // namespace skerry
