#include "render/map/map_tiles.hpp"

#include "os/interrupt.hpp"
#include "render/canvas/canvas.hpp"

namespace skerry {
namespace {

constexpr int kTileSide = 128;
constexpr double kSpareTiles = 16;  // For the minimap, and for small frames.

// Rounds down, also left of the origin.
int tile_start(int pixel) { return pixel & -kTileSide; }

// Where the middle of a pixel falls between two of the source's.
struct Tap {
  int first = 0;
  unsigned second_share = 0;  // Of 256.
};

std::vector<Tap> taps_along(int start, float shift, int count, double ratio) {
  std::vector<Tap> taps;
  taps.reserve(static_cast<std::size_t>(count));
  for (int pixel = 0; pixel < count; ++pixel) {
    const double place = (start + pixel + 0.5 + shift) * ratio - 0.5;
    const double whole = std::floor(place);
    taps.push_back({static_cast<int>(whole), static_cast<unsigned>((place - whole) * 256)});
  }
  return taps;
}

// Bilinear. Two rows are mixed first, in a loop that the compiler turns into vector code.
Image stretched(const Image& source, std::span<const Tap> columns, std::span<const Tap> rows) {
  Image image(static_cast<int>(columns.size()), static_cast<int>(rows.size()));
  std::vector<std::uint16_t> mixed(source.index(0, 1) * sizeof(Color));
  Color* pixel = image.pixels.data();
  for (const Tap row : rows) {
    const auto* upper =
        reinterpret_cast<const std::uint8_t*>(&source.at(0, row.first - rows[0].first));
    const std::uint8_t* lower = upper + mixed.size();
    std::transform(upper, lower, lower, mixed.begin(), [&](unsigned above, unsigned below) {
      return static_cast<std::uint16_t>(above * (256 - row.second_share) +
                                        below * row.second_share);
    });
    for (const Tap column : columns) {
      const std::uint16_t* left =
          &mixed[static_cast<std::size_t>(column.first - columns[0].first) * sizeof(Color)];
      const auto channel = [&](std::size_t index) {
        const unsigned sum = left[index] * (256 - column.second_share) +
                             left[index + sizeof(Color)] * column.second_share;
        return static_cast<std::uint8_t>((sum + 0x8000) >> 16);
      };
      *pixel++ = {channel(0), channel(1), channel(2)};
    }
  }
  return image;
}

}  // namespace

auto MapTiles::tiles_under(const View& view) -> std::vector<std::shared_ptr<Tile>> {
  const std::scoped_lock lock(mutex_);
  ++views_seen_;
  std::vector<std::shared_ptr<Tile>> needed;
  for (int top = tile_start(view.top); top < view.top + view.height; top += kTileSide) {
    for (int left = tile_start(view.left); left < view.left + view.width; left += kTileSide) {
      std::shared_ptr<Tile>& tile = tiles_[{view.scale, left, top}];
      if (!tile) {
        tile = std::make_shared<Tile>();
        tile->view = {view.scale, left, top, kTileSide, kTileSide};
      }
      tile->last_seen = views_seen_;
      needed.push_back(tile);
    }
  }
  capacity_ = std::max(capacity_, static_cast<std::size_t>(
                                      screens_ * static_cast<double>(needed.size()) + kSpareTiles));
  while (tiles_.size() > capacity_) {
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
    paste(image, tile->image, tile->view.left - view.left, tile->view.top - view.top);
  }
  return image;
}

Image MapTiles::picture(const View& view, float painted_scale) {
  if (painted_scale == view.scale && view.shift == Vec2{}) return picture(view);
  const double ratio = static_cast<double>(painted_scale) / view.scale;
  const std::vector<Tap> columns = taps_along(view.left, view.shift.x, view.width, ratio);
  const std::vector<Tap> rows = taps_along(view.top, view.shift.y, view.height, ratio);
  const View under{painted_scale, columns.front().first, rows.front().first,
                   columns.back().first - columns.front().first + 2,
                   rows.back().first - rows.front().first + 2};
  return stretched(picture(under), columns, rows);
}

}  // namespace skerry
