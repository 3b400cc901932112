// The runs of one scenario, as they come in.
#pragma once

#include "experiment/results/summary.hpp"

namespace skerry {

class RoleTally {
 public:
  void add(const RoleResult& result);
  RoleSummary summarize(const std::string& name, std::optional<Team> team) const;

 private:
  struct AbilityTally {
    Moments uses, damage, healing, absorption;

    void add(const AbilityTotals& totals);
    std::vector<FigureSummary> summarize(std::uint64_t runs) const;
  };

  FigureSummary survival() const;

  Moments count_, survival_, damage_dealt_, damage_taken_, healing_, kills_;
  bool all_or_none_ = true;
  AbilityTally attack_;
  NameMap<AbilityTally> abilities_;
  NameMap<Moments> statuses_;
};

/// Exact quantiles and pairing need every value, so a run costs a `RunRow`. The rest is sums.
class Tally {
 public:
  explicit Tally(const PreparedScenario& prepared);

  void add(const RunResult& run);

  /// Call after the last run, while the scenario can still say why there was no battle.
  void close(const PreparedScenario& prepared);

  const RunRows& rows() const { return rows_; }
  RunRows take_rows() && { return std::move(rows_); }

  /// Both throw an InputError, which says why, if no seed gave a battle.
  void require_battles() const;
  Summary summarize() const;

 private:
  FigureSummary metric_figure(FigureId figure) const;
  void combine_hashes(Summary& summary) const;
  void pick_examples(Summary& summary) const;

  Summary counts_;  ///< As much of the summary as is known at each run.
  RunRows rows_;
  std::vector<std::string> role_names_;
  std::map<std::pair<Team, RoleId>, RoleTally> by_team_;
  std::map<RoleId, RoleTally> together_;
  std::string why_empty_;
};

}  // namespace skerry
