#include "island/settings.hpp"

namespace skerry {

bool Paint::covers(Point2 site) const {
  if (circle) {
    const auto [x, y, radius] = circle->numbers;
    return (site.x - x) * (site.x - x) + (site.y - y) * (site.y - y) <= radius * radius;
  }
  if (!rect) return false;
  const auto [x0, y0, x1, y1] = rect->numbers;
  return std::min(x0, x1) <= site.x && site.x <= std::max(x0, x1) &&  //
         std::min(y0, y1) <= site.y && site.y <= std::max(y0, y1);
}

Fields describe(Paint& paint) {
  auto& [circle, rect, water, elevation, biome] = paint;
  return {
      {"circle", circle, "Edits the cells whose sites lie in this circle."},
      {"rect", rect, "Edits the cells whose sites lie in this rectangle."},
      {"water", water, "Floods the cells, or makes them land."},
      {"elevation", elevation, between(0, 1), "Sets the elevation of the land."},
      {"biome", biome, "Sets the biome of the land. For ocean or lake, use `water`."},
  };
}

Fields describe(IslandSettings& settings) {
  auto& [seed, shape, size, cells, mesh_seed, land, rivers, river_width, paint, file] = settings;
  return {
      {"seed", seed, "Pins one island for every run. Without it, each run has its own."},
      {"shape", shape, "The outline. `flat` is a test arena: all grassland, at elevation 0."},
      {"size", size, between(kSmallestIsland, kMaxDistance, "distance"),
       "The side of the square world."},
      {"cells", cells, between(kMinCells, kMaxCells), "How many polygons tile the world."},
      {"mesh_seed", mesh_seed, "Picks the mesh, which all the islands of a batch share."},
      {"land", land, between(0.01, 0.95, "share"), "How much of the area is land."},
      {"rivers", rivers, between(0, 100'000), "How many springs feed rivers, at most."},
      {"river_width", river_width, positive(kWidestRiver, "share of the size"),
       "The width of a river from one spring. It grows with the root of the springs that feed it."},
      {"paint", paint, "Edits to the generated island; later ones cover earlier ones."},
      {"file", file, "A saved island, in place of all the above. The path starts at this file."},
  };
}

Fields describe(CampSettings& settings) {
  auto& [count, min_size, max_size, mix, spacing, min_elevation, max_elevation, spawn_radius,
         activation_radius, leash] = settings;
  return {
      {"count", count, between(0, kMaxCamps),
       "The most camps to generate: by default 16, or 0 with groups, triggers or a flat island."},
      {"min_size", min_size, between(1, kMaxUnits, "units"), "The smallest camp."},
      {"max_size", max_size, between(1, kMaxUnits, "units"), "The largest camp."},
      {"mix", mix, "The odds with which each member of a camp takes each role."},
      {"spacing", spacing, kDistance, "The least distance between two camps."},
      {"min_elevation", min_elevation, between(0, 1), "The lowest ground on which a camp stands."},
      {"max_elevation", max_elevation, between(0, 1), "The highest ground on which a camp stands."},
      {"spawn_radius", spawn_radius, kDistance, "How far from home the members start."},
      {"activation_radius", activation_radius, kDistance, "An opponent this near wakes a camp."},
      {"leash", leash, kDistance,
       "How far from home a member chases: by default 3 x `spawn_radius`, and at least 0.03."},
  };
}

}  // namespace skerry
