// The searches behind sim/queries.hpp.
#pragma once

#include "sim/crowd/gather.hpp"
#include "sim/crowd/kernels.hpp"

namespace skerry {

/// With `only_felt`, a heap shows only those of `Grid::for_each_felt`.
template <class Visit>
[[gnu::noinline]] void search_grid(const World& world, const Grid& grid, Point2 center,
                                   float radius, float health_below, Visit visit,
                                   bool only_felt = false) {
  const Crowd& crowd = world.crowd;
  const auto search = [&](Run run) {
    for (std::uint32_t first = run.begin; first < run.end; first += kLongestSearch) {
      const Run part{first, std::min(first + kLongestSearch, run.end)};
      std::uint64_t found = crowd.kernels->find_within(crowd, part, center, radius, health_below);
      for (; found != 0; found &= found - 1) {
        const std::size_t place = first + static_cast<std::size_t>(std::countr_zero(found));
        visit(crowd.unit_at(place), distance_squared(center, crowd.position[place]));
      }
    }
  };
  const Window window = grid.window(box_around(center, radius + crowd.slack + world.tolerance));
  if (only_felt) return grid.for_each_felt(window, search);
  for (std::uint32_t row = window.top; row < window.bottom; ++row) search(grid.run(window, row));
}

template <class Visit>
void search_crowd(const World& world, Team team, Point2 center, float radius, float health_below,
                  Visit visit) {
  constexpr std::uint32_t kFew = 8;  // For so few, a call to a kernel costs more than it saves.
  const Crowd& crowd = world.crowd;
  const Grid& grid = crowd.grids[team];
  if (grid.all.size() > kFew) return search_grid(world, grid, center, radius, health_below, visit);
  for (std::size_t place = grid.all.begin; place < grid.all.end; ++place) {
    if (crowd.health[place] >= health_below) continue;
    const float squared = distance_squared(center, crowd.position[place]);
    if (squared <= square(radius)) visit(crowd.unit_at(place), squared);
  }
}

/// Calls `visit(unit)` for those at some places, and fetches each from memory ahead.
template <class Visit>
void for_each_at(World& world, Places places, Visit visit) {
  constexpr std::size_t kAhead = 6;
  const Crowd& crowd = world.crowd;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (i + kAhead < places.size()) {
      prefetch(world.units[crowd.unit_at(static_cast<std::size_t>(places[i + kAhead]))]);
    }
    visit(world.units[crowd.unit_at(static_cast<std::size_t>(places[i]))]);
  }
}

}  // namespace skerry
