#include "render/map/surface.hpp"

#include "island/graph.hpp"

namespace skerry {
namespace {

// Both in cell spacings.
constexpr float kBlendRadius = 1.7F;
constexpr float kBiomeSway = 0.3F;

// Between the closest of sites, 0.28 spacings apart, rounding moves the shore 1 / 0.28 times as
// far.
constexpr float kShoreSway = 0.3F * kShoreTolerance;
constexpr float kShoreLeeway = 0.28F * (kShoreTolerance - kShoreSway);

// 1 at a site, falling to 0 at the blend radius. Raising it to a power narrows the blend.
float closeness(const Mesh& mesh, CellId cell, Point2 point) {
  return 1 - distance_squared(mesh.sites[cell], point) / square(kBlendRadius * mesh.spacing);
}

float eighth_power(float value) { return square(square(square(value))); }
float eighth_root(float value) { return std::sqrt(std::sqrt(std::sqrt(value))); }

// How close the nearest of some sites is.
struct Nearest {
  float exact = 0;
  float sum = 0;

  void add(float close) {
    exact = std::max(exact, close);
    if (close > 0.001F) sum += eighth_power(close);  // Smaller powers are denormal, and slow.
  }

  // A maximum without creases, which rounds off the corners between cells.
  float rounded() const { return eighth_root(sum); }
};

}  // namespace

// The mean gradient over a polygon is the sum of its edges' heights along their normals.
Vec2 slope_of(const Island& island, CellId cell) {
  const Mesh& mesh = *island.mesh;
  Vec2 sum;
  for (const Side& side : mesh.sides[cell]) {
    const CornerId end = mesh.end_of(cell, side);
    const Vec2 edge = mesh.corners[end] - mesh.corners[side.corner];
    const float height =
        (island.corners[side.corner].elevation + island.corners[end].elevation) / 2;
    sum += Vec2{edge.y, -edge.x} * height;
  }
  return sum * (mesh.size / mesh.shapes[cell].area);
}

Color biome_color(Biome biome) {
  using enum Biome;
  switch (biome) {
    case ocean: return rgb(0x24507c);
    case lake: return rgb(0x4a93bd);
    case beach: return rgb(0xe3d3a4);
    case swamp: return rgb(0x66805a);
    case snow: return rgb(0xf1f4f6);
    case tundra: return rgb(0xc3c4b0);
    case bare: return rgb(0xa29d94);
    case scorched: return rgb(0x7f7872);
    case taiga: return rgb(0x7c9f7c);
    case shrubland: return rgb(0xa2ab82);
    case temperate_desert: return rgb(0xcfc793);
    case temperate_rain_forest: return rgb(0x4f9160);
    case deciduous_forest: return rgb(0x6ea25c);
    case grassland: return rgb(0x9bba68);
    case tropical_rain_forest: return rgb(0x43895a);
    case tropical_seasonal_forest: return rgb(0x6ba650);
    case subtropical_desert: return rgb(0xdcbf88);
  }
  return {};
}

Surface::Surface(const Island& island)
    : island_(&island), sway_x_(island.seed, "sway x"), sway_y_(island.seed, "sway y") {
  const Mesh& mesh = *island.mesh;
  const std::vector<float> offshore =
      distances_from(mesh, cells_where(mesh, [&](CellId id) { return !island.cells[id].water; }));
  samples_.reserve(mesh.cell_count());
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    samples_.push_back({biome_color(island.cells[cell].biome), slope_of(island, cell),
                        offshore[cell] / mesh.size});
  }
}

void Surface::Probe::move_to(Point2 point) {
  const Mesh& mesh = *surface_->island_->mesh;
  const CellId cell = cell_ == kNoCell ? mesh.locate(point) : mesh.locate(point, cell_);
  if (std::exchange(cell_, cell) == cell) return;
  const float reach = mesh.shapes[cell].outer_radius + kBlendRadius * mesh.spacing;
  nearby_.assign(1, cell);
  flood(mesh, nearby_, [&](CellId /*from*/, CellId to) {
    return distance_squared(mesh.sites[to], mesh.sites[cell]) < square(reach) &&
           std::ranges::find(nearby_, to) == nearby_.end();
  });
}

Color Surface::Probe::land_color(Point2 point) const {
  const Island& island = *surface_->island_;
  float total = 0;
  std::array<float, 3> sum{};
  for (const CellId cell : nearby_) {
    const float close = closeness(*island.mesh, cell, point);
    if (close < 0.1F || island.cells[cell].water) continue;
    const float weight = square(square(eighth_power(close)));
    const Color color = surface_->samples_[cell].color;
    total += weight;
    sum[0] += weight * static_cast<float>(color.red);
    sum[1] += weight * static_cast<float>(color.green);
    sum[2] += weight * static_cast<float>(color.blue);
  }
  if (total == 0) return surface_->samples_[cell_].color;
  const auto mean = [&](float channel) {
    return static_cast<std::uint8_t>(std::round(channel / total));
  };
  return {mean(sum[0]), mean(sum[1]), mean(sum[2])};
}

SurfacePoint Surface::Probe::at(Point2 point) {
  const Island& island = *surface_->island_;
  const Mesh& mesh = *island.mesh;
  move_to(point);

  // Looking a little to one side of the point, by noise, makes straight edges wander.
  const float frequency = 1.1F / mesh.spacing;
  const Vec2 sway = capped({surface_->sway_x_.fractal(point, frequency, 2),
                            surface_->sway_y_.fractal(point, frequency, 2)});
  const float shore_sway = std::min(kShoreSway, kBiomeSway * mesh.spacing / 2);
  const Point2 swayed = point + sway * shore_sway;

  SurfacePoint result;
  Nearest land;
  Nearest water;
  Nearest ocean;
  float total = 0;
  for (const CellId id : nearby_) {
    const float close = closeness(mesh, id, swayed);
    if (close <= 0) continue;
    const Cell& cell = island.cells[id];
    (cell.water ? water : land).add(close);
    if (cell.ocean) ocean.add(close);
    const float weight = close * close * close;
    total += weight;
    result.slope += surface_->samples_[id].slope * weight;
    result.depth += surface_->samples_[id].depth * weight;
    result.elevation += cell.elevation * weight;
  }
  result.slope = result.slope * (1 / total);
  result.depth /= total;
  result.elevation /= total;
  result.salt = water.sum > 0 ? ocean.sum / water.sum : 0;

  // Between two sites a spacing apart, the gap in closeness grows evenly from their shared edge.
  const float to_distance = square(kBlendRadius) * mesh.spacing / 2;
  const float exact = (land.exact - water.exact) * to_distance;
  result.inland = std::clamp((land.rounded() - water.rounded()) * to_distance, exact - kShoreLeeway,
                             exact + kShoreLeeway);
  if (land.exact > 0) result.land = land_color(point + sway * (kBiomeSway * mesh.spacing));
  return result;
}

}  // namespace skerry
