#include "experiment/results/tally.hpp"

#include <fmt/ranges.h>

#include <numeric>

#include "battle/battle.hpp"
#include "core/errors.hpp"
#include "core/hash.hpp"
#include "experiment/results/warnings.hpp"

namespace skerry {
namespace {

FigureSummary mean_figure(std::string_view name, const Moments& moments) {
  return {name, t_interval(moments), false, moments.varies(), std::nullopt};
}

FigureSummary rate_figure(std::string_view name, std::uint64_t count, std::uint64_t runs) {
  return {name, wilson_interval(count, runs), true, count > 0 && count < runs, std::nullopt};
}

FigureSummary share_figure(std::string_view name, const Moments& moments) {
  return {name, t_interval_within(moments, 0, 1), true, moments.varies(), std::nullopt};
}

}  // namespace

void RoleTally::AbilityTally::add(const AbilityTotals& totals) {
  uses.add(totals.uses);
  damage.add(totals.damage);
  healing.add(totals.healing);
  absorption.add(totals.absorption);
}

std::vector<FigureSummary> RoleTally::AbilityTally::summarize(std::uint64_t runs) const {
  return {mean_figure("uses", uses.padded_to(runs)), mean_figure("damage", damage.padded_to(runs)),
          mean_figure("healing", healing.padded_to(runs)),
          mean_figure("absorption", absorption.padded_to(runs))};
}

void RoleTally::add(const RoleResult& result) {
  count_.add(result.count);
  survival_.add(static_cast<double>(result.alive) / result.count);
  all_or_none_ &= result.alive == 0 || result.alive == result.count;
  damage_dealt_.add(result.damage_dealt);
  damage_taken_.add(result.damage_taken);
  healing_.add(result.healing);
  kills_.add(result.kills);
  const AbilityRecord& record = result.record;
  attack_.add(record.attack);
  for (const auto& [name, totals] : record.abilities) abilities_[name].add(totals);
  for (const auto& [name, seconds] : record.status_seconds) {
    statuses_[name].add(record.share_of(seconds));
  }
}

RoleSummary RoleTally::summarize(const std::string& name, std::optional<Team> team) const {
  const std::uint64_t runs = count_.count();
  RoleSummary summary{
      name,
      team,
      runs,
      {mean_figure("count", count_), survival(), mean_figure("damage_dealt", damage_dealt_),
       mean_figure("damage_taken", damage_taken_), mean_figure("healing", healing_),
       mean_figure("kills", kills_)}};
  if (!abilities_.empty()) summary.abilities["attack"] = attack_.summarize(runs);
  for (const auto& [ability, tally] : abilities_) {
    summary.abilities[ability] = tally.summarize(runs);
  }
  for (const auto& [status, shares] : statuses_) {
    summary.statuses[status] = share_figure("share", shares.padded_to(runs));
  }
  return summary;
}

// The units of one run share a fate, so the run is the sample, and not the unit.
FigureSummary RoleTally::survival() const {
  if (all_or_none_) {
    return rate_figure("survival", static_cast<std::uint64_t>(survival_.sum()), survival_.count());
  }
  return share_figure("survival", survival_);
}

Tally::Tally(const PreparedScenario& prepared) {
  counts_.scenario = prepared.scenario().name;
  counts_.changes = prepared.scenario().changes;
  counts_.pilot = pilot_name(prepared.scenario().battle);
  for (const RoleEntry& role : prepared.rules().roles) role_names_.push_back(role.name);
}

void Tally::add(const RunResult& run) {
  const auto index = static_cast<std::uint32_t>(rows_.size() + counts_.skipped_seeds.size());
  if (index == 0) counts_.first_seed = run.seed;
  if (!run.ending) return counts_.skipped_seeds.push_back(run.seed);
  ++counts_.runs;
  if (run.ending->outcome == Outcome::timeout && !counts_.timeout_seed) {
    counts_.timeout_seed = run.seed;
  }
  ++counts_.outcomes[static_cast<std::size_t>(run.ending->outcome)];
  ++counts_.reasons[static_cast<std::size_t>(run.ending->reason)];
  for (const std::string& path : run.misplaced) ++counts_.misplaced[path];
  counts_.short_of_camps += run.camps_missing > 0 ? 1 : 0;
  for (const std::string& name : run.unfired) ++counts_.unfired_in_wins[name];
  rows_.push_back({run.seed, run.hash, index, run.ending->outcome, run.metrics});

  for (std::size_t i = 0; i < run.roles.size(); ++i) {
    RoleResult both = run.roles[i];
    by_team_[{both.team, both.role}].add(both);
    if (i > 0 && run.roles[i - 1].role == both.role) continue;
    if (i + 1 < run.roles.size() && run.roles[i + 1].role == both.role) both.add(run.roles[i + 1]);
    together_[both.role].add(both);
  }
}

void Tally::close(const PreparedScenario& prepared) {
  try {
    if (rows_.empty()) Battle(prepared).start(counts_.first_seed);
  } catch (const InputError& error) {
    why_empty_ = counts_.changes.empty()
                     ? error.what()
                     : fmt::format("with {}: {}", fmt::join(counts_.changes, " "), error.what());
  }
}

void Tally::require_battles() const {
  if (rows_.empty()) throw InputError(why_empty_);
}

Summary Tally::summarize() const {
  require_battles();
  Summary summary = counts_;
  summary.figures.reserve(kFigureCount);
  for (FigureId figure = 0; figure < kFigureCount; ++figure) {
    summary.figures.push_back(
        is_rate(figure) ? rate_figure(figure_name(figure), summary.outcomes[figure], summary.runs)
                        : metric_figure(figure));
  }
  for (const auto& [key, tally] : by_team_) {
    summary.roles.push_back(tally.summarize(role_names_[key.second], key.first));
  }
  for (const auto& [role, tally] : together_) {
    summary.roles.push_back(tally.summarize(role_names_[role], std::nullopt));
  }
  combine_hashes(summary);
  pick_examples(summary);
  summary.warnings = warnings_about(summary);
  return summary;
}

FigureSummary Tally::metric_figure(FigureId figure) const {
  std::vector<double> values = values_of(rows_, figure);
  Moments moments;
  for (const double value : values) moments.add(value);
  std::ranges::sort(values);
  FigureSummary result = mean_figure(figure_name(figure), moments);
  result.spread = {quantile(values, 0.05), quantile(values, 0.5), quantile(values, 0.95)};
  return result;
}

void Tally::combine_hashes(Summary& summary) const {
  Hasher all;
  std::vector<std::uint64_t> hashes;
  hashes.reserve(rows_.size());
  for (const RunRow& row : rows_) all.add(hashes.emplace_back(row.hash));
  summary.hash = all.value();
  std::ranges::sort(hashes);
  summary.distinct_runs = hashes.size() - std::ranges::unique(hashes).size();
}

void Tally::pick_examples(Summary& summary) const {
  const std::size_t margin = metric_index("margin");
  const std::size_t time = metric_index("time");
  std::vector<std::uint32_t> order(rows_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t index) {
    return std::tuple(-rows_[index].metrics[margin], rows_[index].metrics[time], index);
  });
  summary.best_seed = rows_[order.front()].seed;
  summary.median_seed = rows_[order[(order.size() - 1) / 2]].seed;
  summary.worst_seed = rows_[order.back()].seed;
}

}  // namespace skerry
