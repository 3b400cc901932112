#include "battle/prepared_scenario.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

bool is_placed_by_chance(const GroupSettings& group) {
  return group.in || (group.behavior == Behavior::patrol && group.route.empty());
}

// On a flat island, the seed shapes nothing but the camps and the places left to chance.
bool seed_shapes_island(const Scenario& scenario, const Rulebook& rules) {
  return scenario.island.shape != Shape::flat || scenario.battle.camps.count != 0 ||
         std::ranges::any_of(rules.groups, is_placed_by_chance, &GroupBlueprint::settings) ||
         std::ranges::any_of(scenario.battle.zones,
                             [](const auto& entry) { return entry.second.in.has_value(); });
}

bool same_mesh(const IslandSettings& a, const IslandSettings& b) {
  return a.cells == b.cells && a.mesh_seed == b.mesh_seed && a.size == b.size;
}

void check_island_fits(const Island& island, const Scenario& scenario) {
  if (island.mesh->size != static_cast<float>(scenario.island.size)) {
    throw InputError(fmt::format("the island's size is {}, but the scenario's island.size is {}",
                                 island.mesh->size, scenario.island.size));
  }
  long units = 0;
  for (const Camp& camp : island.camps) {
    units += camp.units.total();
    for (const auto& entry : camp.units.by_role) {
      if (scenario.battle.roles.contains(entry.first)) continue;
      throw InputError(fmt::format("a camp of the island has the role {}, which the scenario lacks",
                                   in_quotes(entry.first)));
    }
  }
  if (units > kMaxUnits) {
    throw InputError(
        fmt::format("the island's camps hold {} units, and the limit is {}", units, kMaxUnits));
  }
}

}  // namespace

PreparedScenario::PreparedScenario(Scenario scenario, std::shared_ptr<const Island> island)
    : scenario_(std::move(scenario)),
      rules_(scenario_.battle),
      only_island_(island ? std::move(island) : scenario_.saved_island) {
  prepare_islands({});
}

PreparedScenario::PreparedScenario(Scenario scenario,
                                   std::span<const std::shared_ptr<const PreparedScenario>> others)
    : scenario_(std::move(scenario)),
      rules_(scenario_.battle),
      only_island_(scenario_.saved_island) {
  prepare_islands(others);
}

void PreparedScenario::prepare_islands(
    std::span<const std::shared_ptr<const PreparedScenario>> others) {
  if (only_island_) return check_island_fits(*only_island_, scenario_);
  const bool has_one = scenario_.island.seed || !seed_shapes_island(scenario_, rules_);
  island_key_ = fmt::format("{} {} {}", inline_yaml(slot_of(scenario_.island)),
                            inline_yaml(slot_of(scenario_.battle.camps)), has_one);
  for (const auto& other : others) {
    if (other->mesh_ && same_mesh(scenario_.island, other->scenario_.island)) mesh_ = other->mesh_;
    if (has_islands_of(*other)) only_island_ = other->only_island_;
  }
  if (!mesh_) mesh_ = build_mesh(scenario_.island);
  if (has_one) only_island_ = island_for(0);
}

bool PreparedScenario::has_islands_of(const PreparedScenario& other) const {
  return !island_key_.empty() && island_key_ == other.island_key_;
}

std::shared_ptr<const Island> PreparedScenario::island_for(std::uint64_t seed) const {
  if (only_island_) return only_island_;
  return std::make_shared<const Island>(
      generate_island(mesh_, scenario_.island, scenario_.battle.camps, island_seed(seed)));
}

}  // namespace skerry
