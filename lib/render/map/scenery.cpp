#include "render/map/scenery.hpp"

#include "core/random.hpp"
#include "island/ground.hpp"
#include "render/map/surface.hpp"

namespace skerry {
namespace {

// Each square of a grid holds at most one prop, which any tile can work out for itself.
constexpr float kPlotSide = 0.0062F;
constexpr float kPropRadius = 0.0021F;

struct Prop {
  Point2 at;  // On the screen.
  float radius = 0;
  Color ground;
};

bool is_dry_around(const Island& island, Spot spot) {
  constexpr float kRoom = kPropRadius + kShoreTolerance;
  constexpr auto kAround = std::to_array<Vec2>({{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}});
  return std::ranges::none_of(kAround, [&](Vec2 side) {
    const Point2 point = spot.position + side * kRoom;
    const CellId cell = island.mesh->locate(point, spot.cell);
    return island.cells[cell].water || in_river(island, {point, cell});
  });
}

void draw_broadleaf(Canvas& canvas, const Prop& tree) {
  const float radius = tree.radius;
  canvas.disc(tree.at + Vec2{0.35F, 0.45F} * radius, radius, {kBlack, 0.13F});
  canvas.disc(tree.at, radius, {mix(tree.ground, rgb(0x1c5a38), 0.42F), 0.8F});
  canvas.disc(tree.at - Vec2{0.22F, 0.26F} * radius, 0.58F * radius, {rgb(0xc4e68c), 0.16F});
}

void draw_conifer(Canvas& canvas, const Prop& tree) {
  const auto corner = [&](float x, float y) { return tree.at + Vec2{x, y} * tree.radius; };
  canvas.disc(corner(0.4F, 0.7F), 0.7F * tree.radius, {kBlack, 0.12F});
  canvas.polygon(std::array{corner(0, -1.3F), corner(0.8F, 0.8F), corner(-0.8F, 0.8F)}, 0,
                 {rgb(0x38684f), 0.75F});
}

void draw_reeds(Canvas& canvas, const Prop& reeds) {
  const auto end = [&](float x, float y) { return reeds.at + Vec2{x, y} * reeds.radius; };
  const float width = 0.26F * reeds.radius;
  canvas.line(end(-1, 0.5F), end(1, 0.5F), 1.5F * width, {rgb(0x8fc4c4), 0.45F});
  for (const float lean : {-0.6F, 0.0F, 0.6F}) {
    canvas.line(end(lean / 2, 0.3F), end(lean, std::abs(lean) / 2 - 0.8F), width,
                {rgb(0x2c4a38), 0.55F});
  }
}

void draw_dune(Canvas& canvas, const Prop& dune) {
  const auto end = [&](float x, float y) { return dune.at + Vec2{x, y} * dune.radius; };
  canvas.polygon(std::array{end(-1.5F, 0.3F), end(0, -0.35F), end(1.5F, 0.3F), end(0, 0.05F)}, 0,
                 {rgb(0x8a6a38), 0.3F});
}

void draw_plot(Canvas& canvas, const View& view, const Island& island, int column, int row) {
  Random random(island.seed, "scenery", column, row);
  const Point2 middle{(static_cast<float>(column) + 0.5F) * kPlotSide,
                      (static_cast<float>(row) + 0.5F) * kPlotSide};
  const Spot spot = island.locate(middle + random.in_disc() * (0.5F * kPlotSide));
  const Cell& cell = island.cells[spot.cell];
  if (cell.terrain == Terrain::plain || !is_dry_around(island, spot)) return;

  const Prop prop{view.to_screen(spot.position),
                  kPropRadius * view.scale * random.between(0.75F, 1.15F), biome_color(cell.biome)};
  const float chance = random.unit();
  if (cell.terrain == Terrain::forest && chance < 0.75F) {
    (cell.biome == Biome::taiga ? draw_conifer : draw_broadleaf)(canvas, prop);
  } else if (cell.terrain == Terrain::swamp && chance < 0.5F) {
    draw_reeds(canvas, prop);
  } else if (cell.terrain == Terrain::desert && chance < 0.2F) {
    draw_dune(canvas, prop);
  }
}

}  // namespace

void draw_scenery(Canvas& canvas, const View& view, const Island& island) {
  if (kPropRadius * view.scale < 1) return;
  const Box map = island.mesh->bounds().grown(-kPlotSide);
  const Box seen = view.world_box().grown(kPlotSide);
  if (map.empty() || !map.overlaps(seen)) return;
  const Point2 first = map.clamp(seen.min);
  const Point2 last = map.clamp(seen.max);
  const auto plot = [](float coordinate) { return static_cast<int>(coordinate / kPlotSide); };
  for (int row = plot(first.y); row <= plot(last.y); ++row) {
    for (int column = plot(first.x); column <= plot(last.x); ++column) {
      draw_plot(canvas, view, island, column, row);
    }
  }
}

}  // namespace skerry
