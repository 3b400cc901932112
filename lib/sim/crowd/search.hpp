// The searches behind sim/queries.hpp.
#pragma once

#include "sim/crowd/gather.hpp"
#include "sim/crowd/kernels.hpp"

namespace skerry {

template <class Visit>
[[gnu::noinline]] void search_grid(const World& world, const Grid& grid, const UnitSearch& search,
                                   Visit visit) {
  const Crowd& crowd = world.crowd;
  const auto search_run = [&](Run run) {
    for (std::uint32_t first = run.begin; first < run.end; first += kLongestSearch) {
      const Run part{first, std::min(first + kLongestSearch, run.end)};
      std::uint64_t found = crowd.kernels->find_within(crowd, part, search);
      for (; found != 0; found &= found - 1) {
        const std::size_t place = first + static_cast<std::size_t>(std::countr_zero(found));
        if (!search.admits(crowd, place)) continue;
        visit(crowd.unit_at(place), distance_squared(search.center, crowd.position[place]));
      }
    }
  };
  if (grid.is_single_cell()) return search_run(grid.all);
  const float reach = search.radius + crowd.slack + world.tolerance;
  const Window window = search.scope == Scope::noticed
                            ? grid.window_of_nearest(search.center, reach)
                            : grid.window(box_around(search.center, reach));
  grid.for_each_run(window, search.scope == Scope::all ? 0 : grid.most_felt, search_run);
}

template <class Visit>
void search_crowd(const World& world, Team team, const UnitSearch& search, Visit visit) {
  constexpr std::uint32_t kFew = 8;  // For so few, a call to a kernel costs more than it saves.
  const Crowd& crowd = world.crowd;
  const Grid& grid = crowd.grids[team];
  if (grid.all.size() > kFew) return search_grid(world, grid, search, visit);
  for (std::size_t place = grid.all.begin; place < grid.all.end; ++place) {
    const float squared = distance_squared(search.center, crowd.position[place]);
    if (squared <= square(search.radius) && search.admits(crowd, place)) {
      visit(crowd.unit_at(place), squared);
    }
  }
}

/// Calls `visit(unit)` for those at some places, and fetches what it will read ahead.
template <bool kUsesTotals, class Visit>
void for_each_at(World& world, Places places, Visit visit) {
  constexpr std::size_t kAhead = 8;
  const Crowd& crowd = world.crowd;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (crowd.has_cells() && i + kAhead < places.size()) {
      prefetch(world.units[crowd.unit_at(static_cast<std::size_t>(places[i + kAhead]))]);
    }
    if (crowd.has_cells() && i + kAhead / 2 < places.size()) {
      const Unit& next =
          world.units[crowd.unit_at(static_cast<std::size_t>(places[i + kAhead / 2]))];
      if (next.target != kNone) __builtin_prefetch(&world.units[next.target]);
      if (next.nearest != kNone) __builtin_prefetch(&world.units[next.nearest]);
      if (kUsesTotals) prefetch(world.totals[world.id_of(next)]);
      if (kUsesTotals && next.target != kNone) prefetch(world.totals[next.target]);
    }
    visit(world.units[crowd.unit_at(static_cast<std::size_t>(places[i]))]);
  }
}

}  // namespace skerry
