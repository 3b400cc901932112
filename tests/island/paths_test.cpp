#include "island/paths.hpp"

#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {

TEST_CASE("no step is long enough to jump water") {
  const PreparedScenario prepared(
      scenario_from("{objective: survive, island: {shape: flat, paint: [{rect: [0.48, 0, 0.52, 1], "
                    "water: true}]}}"));
  const auto island = prepared.island_for(1);
  const Spot from = island->locate({0.1F, 0.5F});
  const Walk walk =
      walk_straight(*island->mesh, region_at(island->landmasses, from.cell), from, {0.9F, 0.5F});
  CHECK(walk.blocked);
  CHECK(walk.end.position.x == Approx(0.48).margin(0.012));  // The shore follows the cells.
  CHECK(walk.wall.x > 0);
}

TEST_CASE("a spot is in plain sight if a straight walk gets there, however far the water is") {
  const std::string shape = GENERATE("round", "archipelago");
  const PreparedScenario prepared(scenario_from("island: {shape: " + shape + "}"));
  Random random(1, "test");
  std::array<int, 2> answers{};
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const auto island = prepared.island_for(seed);
    const Mesh& mesh = *island->mesh;
    for (int trip = 0; trip < 2000; ++trip) {
      const Spot from = island->locate(Point2{0.5F, 0.5F} + random.in_disc() * 0.5F);
      if (island->cells[from.cell].water) continue;
      const Spot to = island->locate(mesh.bounds().clamp(from.position + random.in_disc() * 0.3F));
      const Walkable land = landmass_at(*island, from.cell);
      const bool gets_there = !walk_straight(mesh, land, from, to.position).blocked;
      if (is_in_plain_sight(mesh, land, from, to) != gets_there) FAIL(seed << ", trip " << trip);
      ++answers[gets_there ? 1 : 0];
    }
  }
  CHECK(std::ranges::min(answers) > 500);
}

TEST_CASE("following the detours leads from anywhere to anywhere on a landmass") {
  constexpr float kStride = 0.002F;
  const PreparedScenario prepared(scenario_from("island: {shape: archipelago, land: 0.55}"));
  Random random(1, "test");
  PathFinder paths;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const auto island = prepared.island_for(seed);
    const Mesh& mesh = *island->mesh;
    const Walkable land = region_at(island->landmasses, island->start.cell);
    paths.forget();
    Spot at = island->start;
    for (int trip = 0; trip < 10; ++trip) {
      const Spot goal = nearest_walkable(mesh, land, Point2{0.5F, 0.5F} + random.in_disc() * 0.5F);
      // From site to site is a zigzag, so the real walk is no longer, but for its two ends.
      float allowance = paths.field_from(mesh, land, goal.cell).distance_to(at.cell) * 1.1F + 0.05F;
      Route route;
      bool wet = false;
      for (; allowance > 0 && distance(at.position, goal.position) > kStride;
           allowance -= kStride) {
        paths.update(route, mesh, land, at, goal.position);
        const Vec2 stride =
            normalized(route.detour.value_or(goal.position) - at.position) * kStride;
        const Walk walk = walk_sliding(mesh, land, at, at.position + stride);
        if (walk.blocked) route = {};
        at = walk.end;
        wet |= island->cells[mesh.locate(at.position)].water;
      }
      CAPTURE(seed, trip);
      REQUIRE(allowance > 0);
      REQUIRE_FALSE(wet);
    }
  }
}

}  // namespace skerry
