#include "battle/arena.hpp"

namespace skerry {

Arena::Arena(Scenario scenario)
    : scenario_(std::move(scenario)),
      rules_(scenario_.battle),
      mesh_(build_mesh(scenario_.island)) {
  // On a flat island, the seed shapes nothing but the camps.
  const bool seed_matters =
      scenario_.island.shape != Shape::flat || scenario_.battle.camps.count != 0;
  if (scenario_.island.seed || !seed_matters) only_island_ = island_for(0);
}

std::shared_ptr<const Island> Arena::island_for(std::uint64_t seed) const {
  if (only_island_) return only_island_;
  return std::make_shared<const Island>(
      generate_island(mesh_, scenario_.island, scenario_.battle.camps, island_seed(seed)));
}

}  // namespace skerry
