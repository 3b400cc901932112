#include "render/map/island_picture.hpp"

#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "render/map/cell_painter.hpp"
#include "render/map/map_painter.hpp"
#include "render/map/markers.hpp"

namespace skerry {
namespace {

Image paint_in_bands(const View& whole, int threads,
                     const std::function<Image(const View&)>& paint) {
  constexpr int kBandRows = 64;
  Image image(whole.width, whole.height);
  int next_row = 0;
  const auto next_band = [&]() -> Job {
    if (next_row == whole.height) return {};
    const View band{whole.scale, whole.left, whole.top + next_row, whole.width,
                    std::min(kBandRows, whole.height - next_row)};
    next_row += band.height;
    return [&, band]() -> Delivery {
      std::ranges::copy(paint(band).pixels, &image.at(0, band.top - whole.top));
      return [] {};
    };
  };
  if (threads > 1) run_in_order(threads, next_band);
  // The caller may be one of many threads, all of which a pool of one would hold back.
  while (const Job job = next_band()) {
    throw_if_interrupted();
    job();
  }
  return image;
}

Image paint_ground(const Island& island, const Coloring& coloring, MapLayer layer,
                   const View& whole, int threads) {
  if (layer != MapLayer::biome) {
    return paint_in_bands(whole, threads, [&](const View& band) {
      return paint_cells(island, coloring, band, layer == MapLayer::cells);
    });
  }
  return paint_map(island, whole, threads);
}

}  // namespace

Image paint_map(const Island& island, const View& view, int threads) {
  const MapPainter painter(island);
  return paint_in_bands(view, threads, [&](const View& band) { return painter.paint(band); });
}

View view_of_box(Box box, float scale) {
  const auto pixels = [&](float length) { return static_cast<int>(std::ceil(length * scale)); };
  return {scale, pixels(box.min.x), pixels(box.min.y), std::max(pixels(box.max.x - box.min.x), 1),
          std::max(pixels(box.max.y - box.min.y), 1)};
}

View view_of_map(const Mesh& mesh, int side) {
  return {static_cast<float>(side) / mesh.size, 0, 0, side, side};
}

DrawList sketch_marks(const World& world, const View& view, const Coloring& coloring,
                      const MapStyle& style) {
  const std::vector<Badge> badges = list_badges(world, style.layer);
  DrawList list;
  sketch_badges(list, view, badges);
  if (style.legend) sketch_legend(list, view, world, coloring, badges);
  return list;
}

Image draw_island(const World& world, int side, int threads, const MapStyle& style) {
  const View view = view_of_map(world.mesh(), side);
  const Coloring coloring = color_cells(*world.island, style.layer, start_of(world).cell);
  Image image = paint_ground(*world.island, coloring, style.layer, view, threads);
  Canvas canvas(image);
  for (const Group& group : world.groups) draw_route(canvas, view, group);
  for (const Zone& zone : world.zones) {
    draw_zone(canvas, view, zone, zone_outline(world.mesh(), zone));
  }
  sketch_marks(world, view, coloring, style).draw(canvas);
  return image;
}

}  // namespace skerry
