#include "render/map/map_painter.hpp"

#include "render/canvas/canvas.hpp"
#include "render/map/scenery.hpp"

namespace skerry {
namespace {

constexpr Color kOffTheMap = rgb(0x1b2028);

bool is_ringed_by_sea(const Island& island) {
  for (CellId cell = 0; cell < island.mesh->cell_count(); ++cell) {
    if (island.mesh->shapes[cell].on_border && !island.cells[cell].water) return false;
  }
  return true;
}

}  // namespace

MapPainter::MapPainter(const Island& island)
    : island_(&island),
      surface_(island),
      rivers_(island),
      grain_(island.seed, "grain"),
      shore_width_(std::min(island.mesh->spacing, island.mesh->size / 64) / 8),
      sea_all_round_(is_ringed_by_sea(island)) {}

Color MapPainter::land_color(const Pixel& pixel, const SurfacePoint& surface) const {
  // Crags that are finer than the cells, and rougher higher up. Folding the noise gives them edges.
  const float frequency = 26 / island_->mesh->size;
  const auto crag = [&](Point2 place) { return -std::abs(grain_.fractal(place, frequency, 3)); };
  const float step = std::max(pixel.size * frequency, 0.04F);
  const float here = crag(pixel.place);
  const float crag_slope = (crag(pixel.place + kLight * (step / frequency)) - here) / step;
  const float roughness = 0.12F + 2.2F * square(surface.elevation);

  const float light = sunlight_on(dot(surface.slope, kLight) + roughness * crag_slope);
  const Color lit = light > 0 ? mix(surface.land, kSunlight, 0.42F * light)
                              : mix(surface.land, kShadow, -0.48F * light);
  const float to_water = std::min(surface.inland, 2 * pixel.to_river);
  return mix(lit, kShadow, 0.3F * (1 - smoothstep(0, shore_width_, to_water)));
}

Color MapPainter::water_color(const Pixel& pixel, const SurfacePoint& surface) const {
  const float swell = grain_.fractal(pixel.place, 14 / island_->mesh->size, 2);
  const float depth = surface.depth * (1 + 0.22F * swell);
  const Color sea = mix(mix(kLagoon, kShelf, smoothstep(0, 0.035F, depth)), kAbyss,
                        smoothstep(0.01F, 0.15F, depth));
  const Color lake = mix(kFreshWater, kShelf, smoothstep(0.004F, 0.035F, depth));

  // A line of surf on the shore and a broken one beyond it, both parted by a river's mouth.
  const float out = -surface.inland / shore_width_;
  const float surf = 1 - smoothstep(0.2F, 1.1F, out);
  const float breaker =
      (1 - smoothstep(0, 0.5F, std::abs(out - 2.6F - swell))) *
      smoothstep(-0.5F, 0.5F, grain_.fractal(pixel.place, 0.09F / shore_width_, 1));
  const float foam = (surf * mix(0.25F, 0.8F, surface.salt) + 0.3F * breaker * surface.salt) *
                     smoothstep(-shore_width_ / 2, shore_width_, pixel.to_river);
  const Color open = mix(mix(lake, sea, surface.salt), kFoam, saturate(foam));
  return mix(open, kFreshWater, smoothstep(0, 1.5F, -out));
}

Color MapPainter::color_of(const Pixel& pixel, Surface::Probe& probe) const {
  const Mesh& mesh = *island_->mesh;
  const Point2 on_map = mesh.bounds().clamp(pixel.place);
  SurfacePoint surface = probe.at(on_map);
  if (const float beyond = distance(on_map, pixel.place); beyond > 0) {
    if (!sea_all_round_) return kOffTheMap;
    surface.depth += beyond / mesh.size;
    surface.inland -= beyond;
  }
  const float wet = coverage(std::min(surface.inland, pixel.to_river) / pixel.size);
  if (wet == 0) return land_color(pixel, surface);
  if (wet == 1) return water_color(pixel, surface);
  return mix(land_color(pixel, surface), water_color(pixel, surface), wet);
}

Image MapPainter::paint(const View& view) const {
  Image image(view.width, view.height);
  const float pixel_size = 1 / view.scale;
  const std::vector<float> to_river = rivers_.distances(view, shore_width_ + pixel_size);
  Surface::Probe probe(surface_);
  for (int y = 0; y < view.height; ++y) {
    for (int x = 0; x < view.width; ++x) {
      image.at(x, y) =
          color_of({view.to_world(x, y), pixel_size, to_river[image.index(x, y)]}, probe);
    }
  }
  Canvas canvas(image);
  draw_scenery(canvas, view, *island_);
  return image;
}

}  // namespace skerry
