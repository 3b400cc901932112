// A scenario made ready to run.
#pragma once

#include <memory>

#include "scenario/scenario.hpp"
#include "sim/config/rulebook.hpp"

namespace skerry {

/// Holds what all of a scenario's battles share: the rulebook, the mesh, and the island if there
/// is only one. Any number of threads may use it at once.
class PreparedScenario {
 public:
  /// With an `island`, every battle is fought on it, whatever the scenario says of islands. Its
  /// camps' roles must be the scenario's, and its size too; if not, this throws InputError.
  explicit PreparedScenario(Scenario scenario, std::shared_ptr<const Island> island = nullptr);

  /// Borrows the mesh, and the island if there is only one, from any of `others` that has the same.
  PreparedScenario(Scenario scenario,
                   std::span<const std::shared_ptr<const PreparedScenario>> others);

  PreparedScenario(const PreparedScenario&) = delete;
  PreparedScenario& operator=(const PreparedScenario&) = delete;

  const Scenario& scenario() const { return scenario_; }
  const Rulebook& rules() const { return rules_; }

  std::uint64_t island_seed(std::uint64_t seed) const {
    return scenario_.island.seed.value_or(seed);
  }

  /// The island on which the battle of a seed is fought.
  std::shared_ptr<const Island> island_for(std::uint64_t seed) const;

  /// Whether every seed is known to give both the same island.
  bool has_islands_of(const PreparedScenario& other) const;

 private:
  void prepare_islands(std::span<const std::shared_ptr<const PreparedScenario>> others);

  Scenario scenario_;
  Rulebook rules_;
  std::shared_ptr<const Mesh> mesh_;
  std::shared_ptr<const Island> only_island_;
  std::string island_key_;  ///< All that its islands are made from; empty for one that was given.
};

}  // namespace skerry
