// What a batch comes to.
#pragma once

#include <map>

#include "experiment/results/figures.hpp"
#include "experiment/runner/batch.hpp"
#include "stats/estimate.hpp"

namespace skerry {

struct Spread {
  double p05 = 0;
  double p50 = 0;
  double p95 = 0;
};

/// A rate, a metric, or a figure of a role.
struct FigureSummary {
  std::string_view name;
  Estimate estimate;
  bool is_rate = false;
  bool varies = false;
  std::optional<Spread> spread;
};

/// Its figures are for all of the role's units together, over the runs in which it appears.
struct RoleSummary {
  std::string name;
  std::optional<Team> team;  ///< None for both teams together.
  std::uint64_t runs = 0;
  std::vector<FigureSummary> figures;
  /// Uses, damage, healing and absorption. A role with any ability has its `attack` here too.
  NameMap<std::vector<FigureSummary>> abilities = {};
  NameMap<FigureSummary> statuses = {};  ///< The share of their time alive that its units had each.
};

struct Summary {
  std::string scenario;
  std::vector<std::string> changes;
  std::optional<std::string> pilot;
  std::uint64_t runs = 0;  ///< Without the skipped seeds.
  std::uint64_t first_seed = 0;
  std::uint64_t hash = 0;
  std::uint64_t distinct_runs = 0;
  std::array<std::uint64_t, kOutcomeNames.size()> outcomes{};
  std::array<std::uint64_t, kReasonNames.size()> reasons{};
  std::vector<FigureSummary> figures;  ///< By `FigureId`.
  std::vector<RoleSummary> roles;
  /// By margin, and then by speed.
  std::uint64_t best_seed = 0;
  std::uint64_t median_seed = 0;
  std::uint64_t worst_seed = 0;
  std::optional<std::uint64_t> timeout_seed;  ///< The first, if any.
  std::vector<std::uint64_t> skipped_seeds;   ///< Their islands left nobody to fight.
  std::map<std::string, std::uint64_t> misplaced;
  std::uint64_t short_of_camps = 0;  ///< Runs whose island had no room for all of `camps.count`.
  std::map<std::string, std::uint64_t> unfired_in_wins;  ///< By trigger.
  std::vector<std::string> warnings;

  std::uint64_t count(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
};

/// Runs a batch and sums it up. `observe` sees each result as it comes, in the seeds' order.
/// Throws InputError if no seed gives a battle.
Summary summarize_batch(const PreparedScenario& prepared, const Seeds& seeds, int threads,
                        const std::function<void(const RunResult&)>& observe = {});

}  // namespace skerry
