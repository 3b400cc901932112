// Stage 3: rivers.
#include "core/random.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

// Down the valley that the elevation was measured along. Where paint has raised that, to the
// lowest corner beside; and nowhere, from the bottom of a painted pit.
CornerId next_downhill(const Island& island, CornerId corner, CornerId seaward) {
  const auto elevation = [&](CornerId id) { return island.corners[id].elevation; };
  if (seaward != kNoCorner && elevation(seaward) <= elevation(corner)) return seaward;
  const CornerId lowest = std::ranges::min(island.mesh->corner_links[corner], {}, elevation);
  return elevation(lowest) < elevation(corner) ? lowest : kNoCorner;
}

// Empty if the water would end in a pit.
River follow_spring(const Island& island, CornerId spring, std::span<const CornerId> seaward) {
  River river{{spring}};
  for (CornerId corner = spring; !touches_water(island, corner);) {
    corner = next_downhill(island, corner, seaward[corner]);
    if (corner == kNoCorner) return {};
    river.corners.push_back(corner);
  }
  return river;
}

}  // namespace

void run_rivers(Island& island, const IslandSettings& settings, std::span<const CornerId> seaward) {
  constexpr float kLowestSpring = 0.3F;
  constexpr float kHighestSpring = 0.9F;
  std::vector<CornerId> springs;
  for (CornerId corner = 0; corner < island.mesh->corner_count(); ++corner) {
    const float elevation = island.corners[corner].elevation;
    if (elevation >= kLowestSpring && elevation <= kHighestSpring) springs.push_back(corner);
  }
  Random(island.seed, "springs").shuffle<CornerId>(springs);

  for (const CornerId spring : springs) {
    if (std::ssize(island.rivers) == settings.rivers) break;
    if (island.corners[spring].flow > 0) continue;
    River river = follow_spring(island, spring, seaward);
    if (river.corners.size() < 2) continue;
    for (std::size_t i = 0; i < river.corners.size(); ++i) {
      Corner& corner = island.corners[river.corners[i]];
      ++corner.flow;
      if (i + 1 < river.corners.size()) corner.downstream = river.corners[i + 1];
    }
    island.rivers.push_back(std::move(river));
  }
}

}  // namespace skerry
