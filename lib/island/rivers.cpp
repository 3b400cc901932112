// Stage 3: rivers.
#include "core/random.hpp"
#include "island/graph.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

// Down the valley that the elevation was measured along. Where paint has raised that, to the
// lowest corner beside; and nowhere, from the bottom of a painted pit.
CornerId next_downhill(const Island& island, CornerId corner,
                       std::span<const std::uint32_t> heights) {
  const auto links = island.mesh->corner_links[corner];
  const auto elevation = [&](CornerId id) { return island.corners[id].elevation; };
  const CornerId seaward = std::ranges::min(links, {}, [&](CornerId id) { return heights[id]; });
  if (heights[seaward] < heights[corner] && elevation(seaward) <= elevation(corner)) return seaward;
  const CornerId lowest = std::ranges::min(links, {}, elevation);
  return elevation(lowest) < elevation(corner) ? lowest : kNoCorner;
}

// Empty if the water would end in a pit. `doomed` remembers the corners from which it does.
River follow_spring(const Island& island, CornerId spring, std::span<const std::uint32_t> heights,
                    std::vector<bool>& doomed) {
  River river{{spring}};
  for (CornerId corner = spring; !touches_water(island, corner);) {
    const CornerId known = island.corners[corner].downstream;
    corner = known != kNoCorner ? known : next_downhill(island, corner, heights);
    if (corner == kNoCorner || doomed[corner]) {
      for (const CornerId passed : river.corners) doomed[passed] = true;
      return {};
    }
    river.corners.push_back(corner);
  }
  return river;
}

}  // namespace

void run_rivers(Island& island, const IslandSettings& settings,
                std::span<const std::uint32_t> heights) {
  constexpr Limits kSpringElevation = between(0.3, 0.9);
  std::vector<CornerId> springs = ids_where(island.corners.size(), [&](CornerId corner) {
    return kSpringElevation.allow(island.corners[corner].elevation);
  });
  Random random(island.seed, "springs");
  std::vector<bool> doomed(island.corners.size());
  while (!springs.empty() && std::ssize(island.rivers) < settings.rivers) {
    const CornerId spring = std::exchange(springs[random.below(springs.size())], springs.back());
    springs.pop_back();
    if (island.corners[spring].flow > 0) continue;
    River river = follow_spring(island, spring, heights, doomed);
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
