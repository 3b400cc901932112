// The last stages: the start and the camps.
#include "core/random.hpp"
#include "island/graph.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

// Room for the squad around the start: 0.05 by default. It follows from the camps' own lengths, so
// that a change of squad moves no camp.
double room_for_squad(const CampSettings& settings) {
  return 0.05 * std::max(settings.activation_radius / kDefaultActivationRadius,
                         settings.spawn_radius / kDefaultSpawnRadius);
}

HeadCount draw_roster(const CampSettings& settings, Random random) {
  const auto sizes = static_cast<std::size_t>(settings.max_size - settings.min_size) + 1;
  const int size = settings.min_size + static_cast<int>(random.below(sizes));
  const auto odds = static_cast<std::size_t>(settings.mix.total());
  HeadCount roster;
  for (int member = 0; member < size; ++member) {
    auto ticket = static_cast<long>(random.below(odds));
    for (const auto& [role, weight] : settings.mix.by_role) {
      ticket -= weight;
      if (ticket >= 0) continue;
      ++roster.by_role[role];
      break;
    }
  }
  return roster;
}

}  // namespace

void place_start(Island& island) {
  const Mesh& mesh = *island.mesh;
  const auto& areas = island.landmasses.areas;
  const auto largest = static_cast<RegionId>(std::ranges::max_element(areas) - areas.begin());
  island.start = island.site(best_cell(mesh, [&](CellId cell) {
    if (island.landmasses.of_cell[cell] != largest) return -kInfinity;
    return -distance_squared(mesh.sites[cell], mesh.bounds().center());
  }));
}

void place_camps(Island& island, const CampSettings& settings) {
  const Mesh& mesh = *island.mesh;
  const int count = settings.count.value_or(kDefaultCampCount);
  if (count == 0) return;
  const auto clear_of_start =
      static_cast<float>(settings.activation_radius + room_for_squad(settings));
  const auto eligible = cells_where(mesh, [&](CellId id) {
    const Cell& cell = island.cells[id];
    return island.reachable(id) && !cell.coast &&
           cell.elevation >= static_cast<float>(settings.min_elevation) &&
           cell.elevation <= static_cast<float>(settings.max_elevation) &&
           distance_squared(mesh.sites[id], island.start.position) > square(clear_of_start);
  });
  std::vector<CellId> shuffled = eligible;
  Random(island.seed, "camps").shuffle<CellId>(shuffled);

  // Each camp rules out the cells too near it, which stays quick for thousands of camps.
  const auto spacing = static_cast<float>(settings.spacing * (1 + 1e-6));
  std::vector<Flag> ruled_out(mesh.cell_count());
  for (const CellId home : shuffled) {
    if (ruled_out[home].value) continue;
    const Random random(island.seed, "roster", island.camps.size());
    island.camps.push_back({island.site(home), draw_roster(settings, random)});
    if (std::ssize(island.camps) == count) break;
    // Ids rise with y, give or take a row, so the cells to rule out are among one run of ids.
    const Point2 site = mesh.sites[home];
    const float reach = spacing + mesh.spacing;
    const auto rule_out = [&](CellId cell) {
      ruled_out[cell].value |= distance_squared(mesh.sites[cell], site) < square(spacing);
      return std::abs(mesh.sites[cell].y - site.y) <= reach;
    };
    const auto own = std::ranges::lower_bound(eligible, home);
    for (auto later = own; later != eligible.end() && rule_out(*later);) ++later;
    for (auto earlier = own; earlier != eligible.begin() && rule_out(*(earlier - 1));) --earlier;
  }
}

}  // namespace skerry
