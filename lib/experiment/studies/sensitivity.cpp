#include "experiment/studies/sensitivity.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "experiment/results/warnings.hpp"

namespace skerry {
namespace {

// Every value of a list, and every whole number of a range, is as likely as any other.
std::string value_at(const Axis& axis, bool is_whole, double share) {
  if (!axis.range) {
    return axis.values[static_cast<std::size_t>(share * static_cast<double>(axis.values.size()))];
  }
  const auto [low, high, step] = *axis.range;
  return number_text(is_whole ? low + std::floor(share * (high - low + 1))
                              : low + share * (high - low));
}

void check_size(const SensitivityDesign& design) {
  constexpr std::size_t kMostFields = 100;
  if (design.seeds.size() < 2) {
    throw InputError(
        "sensitivity needs at least 2 runs at each point, to tell an effect from luck");
  }
  if (design.axes.size() > kMostFields) {
    throw InputError(fmt::format("--vary: more than the limit of {} fields", kMostFields));
  }
  if (const std::size_t points = design.samples * (design.axes.size() + 2); points > kMaxVariants) {
    throw InputError(fmt::format("--samples: that makes {} points, and the limit is {}",
                                 with_commas(points), with_commas(kMaxVariants)));
  }
}

Workload plan_samples(const BaseScenario& base, const SensitivityDesign& design) {
  const std::vector<Axis>& axes = design.axes;
  std::vector<bool> is_whole(axes.size());
  for (std::size_t i = 0; i < axes.size(); ++i) {
    is_whole[i] = inspect_axis(base, axes[i]).is_whole;
    for (const std::string& value : axes[i].values) {
      base.with({axes[i].assignment(value)}, "--vary");
    }
  }
  Workload plan;
  const std::uint64_t runs = design.seeds.size();
  for (auto& a_and_b : sobol_points(design.samples, 2 * axes.size(), design.seeds[0])) {
    const auto at = [&, is_whole, both = std::move(a_and_b)](std::size_t which) {
      Assignments changes;
      for (const double share : saltelli_point(both, which)) {
        const std::size_t i = changes.size();
        changes.push_back(axes[i].assignment(value_at(axes[i], is_whole[i], share)));
      }
      return base.with(changes, "--vary");
    };
    plan.push_back(
        {axes.size() + 2, at,
         design.fixed ? design.seeds : Seeds(design.seeds[0] + plan.size() * runs, runs)});
  }
  return plan;
}

// A seed counts only if it gave a battle at every point of its sample.
void keep_shared_seeds(std::vector<RunRows>& points) {
  std::map<std::uint32_t, std::size_t> battles;
  for (const RunRows& rows : points) {
    for (const RunRow& row : rows) ++battles[row.index];
  }
  for (RunRows& rows : points) {
    std::erase_if(rows, [&](const RunRow& row) { return battles[row.index] < points.size(); });
  }
}

void warn_of_weak_design(Sensitivity& result, std::size_t dropped) {
  constexpr double kVague = 0.5;
  const auto& [figure, analysis] = result.analyses.front();
  std::vector<std::string>& warnings = result.warnings;
  if (dropped > 0) {
    warnings.push_back(fmt::format("Left out, as too few of their seeds gave a battle: {}.",
                                   count_of(dropped, "sample")));
  }
  if (result.design.fixed) {
    warnings.emplace_back(
        "Every sample ran the same --seeds, so the intervals leave out the luck of those seeds.");
  }
  const auto is_vague = [](const SobolIndex& index) {
    return index.total && *index.total->high - *index.total->low > kVague;
  };
  if (!analysis.deviation && std::ranges::count(result.is_unused, false) > 0) {
    warnings.push_back(fmt::format(
        "The mean of {} moves too little over these ranges to be told from luck, so its shares are "
        "not defined. Try wider ranges, more --samples or --runs, or another --metric.",
        figure_name(figure)));
  } else if (std::ranges::any_of(analysis.indices, is_vague)) {
    warnings.emplace_back("Some intervals are wide; four times the --samples would halve them.");
  }
}

}  // namespace

Sensitivity study_sensitivity(const BaseScenario& base, const SensitivityDesign& design,
                              Runner& runner) {
  check_size(design);
  const std::size_t fields = design.axes.size();
  const std::vector<FigureId> figures = key_figures_after(design.figure);
  Sensitivity result{base.scenario().name, design, 0, {}, std::vector(fields, true), {}};
  std::vector estimators(figures.size(), SobolEstimator(fields));
  const auto add_sample = [&](std::vector<RunRows> points) {
    for (std::size_t i = 0; i < fields; ++i) {
      if (fingerprint_of(points[0]) != fingerprint_of(points[i + 2])) result.is_unused[i] = false;
    }
    keep_shared_seeds(points);
    for (std::size_t f = 0; f < figures.size() && points[0].size() >= 2; ++f) {
      SaltelliSample sample;
      for (const RunRows& rows : points) sample.push_back(values_of(rows, figures[f]));
      estimators[f].add(sample);
    }
  };

  Warnings warnings;
  std::vector<RunRows> points;
  runner.run(plan_samples(base, design), [&](std::size_t /*variant*/, const Tally& tally) {
    tally.rows().empty() ? warnings.add_empty() : warnings.add(tally.summarize());
    result.battles += points.emplace_back(tally.rows()).size();
    if (points.size() == fields + 2) add_sample(std::exchange(points, {}));
  });

  const std::size_t samples = estimators.front().samples();
  if (samples == 0) throw InputError("over these ranges, too few islands have room for any enemy");
  for (std::size_t f = 0; f < figures.size(); ++f) {
    result.analyses.emplace_back(figures[f], estimators[f].analyze());
  }
  result.warnings = warnings.list("point");
  warn_of_weak_design(result, design.samples - samples);
  return result;
}

}  // namespace skerry
