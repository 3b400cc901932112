#include "experiment/studies/tune.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "experiment/results/warnings.hpp"
#include "experiment/studies/tuned_fields.hpp"

namespace skerry {
namespace {

std::optional<double> parse_limit(std::string_view text, FigureId figure) {
  if (text.empty()) return std::nullopt;
  const std::optional<double> number = is_rate(figure) ? parse_share(text) : parse_number(text);
  if (!number || std::abs(*number) > 1e15) {
    throw InputError(fmt::format("--target {}: expected a number or a range, but found {}",
                                 figure_name(figure), in_quotes(text)));
  }
  if (is_rate(figure) && !kShare.allow(*number)) {
    throw InputError(fmt::format("--target {}: a rate is from 0 to 1, so write 0.6 or 60%, not {}",
                                 figure_name(figure), text));
  }
  return number;
}

class Tuner {
 public:
  Tuner(const std::vector<BaseScenario>& bases, const TuneRequest& request, Runner& runner)
      : bases_(bases), request_(request), runner_(runner), fields_(bases, request.axes) {
    for (const BaseScenario& base : bases) targets_.push_back(targets_of(base.scenario()));
  }

  Tuning run() {
    std::uint64_t trials = 0;
    for (const Seeds& seeds : request_.seeds) trials = std::max(trials, seeds.size());
    std::vector<Goal> goals;
    for (const std::vector<Target>& targets : targets_) {
      for (const Target& target : targets) goals.push_back(goal_of(target));
    }
    runner_.expect((search_budget(fields_.all().size(), trials) + 2 * trials) * bases_.size());
    const Setting best =
        search(fields_.all(), goals, trials,
               [&](const auto& settings, auto count) { return measure(settings, count); });
    confirm(best);
    runner_.finish();
    list_fields(best);
    return std::move(result_);
  }

 private:
  std::vector<Target> targets_of(const Scenario& scenario) const {
    std::vector<Target> targets = request_.targets;
    if (targets.empty()) {
      for (const auto& [figure, bounds] : bounds_of(scenario)) targets.push_back({figure, bounds});
    }
    if (!targets.empty()) return targets;
    throw InputError(
        fmt::format("{} has no bounds in `expect`, so give a --target, such as "
                    "--target win_rate=0.6",
                    scenario.name));
  }

  // A bare number in `expect` is held to what `check` will ask of it.
  double tolerance_of(const Target& target) const {
    const auto& [min, max] = target.bounds;
    if (min != max) return 0;
    return request_.targets.empty() ? kEqualWithin * std::abs(*min)
                                    : request_.tolerances.of(target.figure, *min);
  }

  Goal goal_of(const Target& target) const {
    constexpr double kEndless = std::numeric_limits<double>::infinity();
    const auto& [min, max] = target.bounds;
    const double level = std::max(std::abs(min.value_or(0)), std::abs(max.value_or(0)));
    const double tolerance = tolerance_of(target);
    if (tolerance > 0) return {*min, *max, tolerance};
    const double scale = request_.tolerances.of(target.figure, level > 0 ? level : 1);
    // Where only the number itself will do, a sliver of a range stands for it.
    return {min.value_or(-kEndless), max.value_or(kEndless) + (min == max ? scale * 1e-6 : 0),
            scale};
  }

  std::vector<std::vector<Measurement>> measure(const std::vector<Setting>& settings,
                                                Trials trials) {
    Workload plan;
    for (std::size_t s = 0; s < bases_.size(); ++s) {
      const auto at = [&, s](std::size_t i) {
        return bases_[s].with(fields_.changes(settings[i]), "--vary");
      };
      const std::uint64_t first_seed =
          request_.seeds[s].others(std::uint64_t{5} * kMaxRuns)[trials.first];
      plan.push_back({settings.size(), at, Seeds(first_seed, trials.count)});
    }
    std::vector<std::vector<Measurement>> measured(settings.size());
    runner_.run(plan, [&](std::size_t variant, const Tally& tally) {
      tally.require_battles();
      result_.search_battles += trials.count;
      for (const Target& target : targets_[variant / settings.size()]) {
        measured[variant % settings.size()].push_back(
            measurement_of(values_of(tally.rows(), target.figure), is_rate(target.figure)));
      }
    });
    return measured;
  }

  TargetResult judge_target(const Target& target, const Summary& before,
                            const Summary& after) const {
    const FigureSummary& figure = after.figures[target.figure];
    TargetResult result{before.figures[target.figure].estimate, check_figure(figure, target.bounds),
                        tolerance_of(target)};
    if (request_.targets.empty() || target.bounds.min != target.bounds.max) return result;
    const double wanted = *target.bounds.min;
    const bool is_near = std::abs(figure.estimate.mean - wanted) <= result.tolerance;
    const bool may_be_right = !request_.tolerances.states(target.figure) &&
                              after.distinct_runs > 1 && figure.estimate.low &&
                              figure.estimate.low <= wanted && wanted <= figure.estimate.high;
    result.after.passed = is_near || may_be_right;
    result.after.warning =
        may_be_right && !is_near ? "only the interval reaches it; more runs would tell" : "";
    return result;
  }

  void confirm(const Setting& best) {
    Workload plan;
    for (const std::string& name : distinct_names(bases_)) {
      const BaseScenario& base = bases_[plan.size()];
      const Scenario tuned = base.with(fields_.changes(best), "--vary");
      plan.push_back(work_of({base.scenario(), tuned}, request_.seeds[plan.size()]));
      result_.scenarios.push_back({name, tuned, {}, {}});
    }
    Summary before;
    Warnings warnings;
    runner_.run(plan, [&](std::size_t variant, const Tally& tally) {
      TunedScenario& scenario = result_.scenarios[variant / 2];
      (variant % 2 == 0 ? before : scenario.summary) = tally.summarize();
      if (variant % 2 == 0) return;
      warnings.add(scenario.summary);
      for (const Target& target : targets_[variant / 2]) {
        scenario.targets.push_back(judge_target(target, before, scenario.summary));
        met_today_ &= judge_target(target, before, before).after.passed;
      }
    });
    result_.warnings =
        bases_.size() == 1 ? result_.scenarios[0].summary.warnings : warnings.list("scenario");
  }

  void list_fields(const Setting& best) {
    for (std::size_t k = 0; k < best.size(); ++k) {
      const std::vector<double>& values = fields_.all()[k].values;
      const TunedField& field =
          result_.fields.emplace_back(TunedField{request_.axes[k].path, fields_.today(k), best[k],
                                                 values.front(), values.back(), request_.axes[k]});
      const bool at_an_end = field.value == field.low || field.value == field.high;
      if (at_an_end && field.value != field.today && !result_.met()) {
        result_.warnings.push_back(
            fmt::format("{} is at an end of its range; a wider one may do better.", field.path));
      }
    }
    const auto changes = [](const TunedField& field) { return field.value != field.today; };
    if (met_today_ && std::ranges::any_of(result_.fields, changes)) {
      result_.warnings.emplace_back(
          "Today's values meet the targets in these runs too, so you may leave them as they are.");
    }
  }

  const std::vector<BaseScenario>& bases_;
  const TuneRequest& request_;
  Runner& runner_;
  TunedFields fields_;
  std::vector<std::vector<Target>> targets_;  ///< By scenario.
  bool met_today_ = true;
  Tuning result_;
};

}  // namespace

Target parse_target(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || text.find_first_of("<>") != std::string_view::npos) {
    throw InputError(
        "--target: expected win_rate=0.6, win_rate=0.5..0.7 or time=..120, say, but found " +
        in_quotes(text));
  }
  const FigureId figure = find_figure(text.substr(0, equals), "--target");
  const std::string_view value = text.substr(equals + 1);
  const std::size_t dots = value.find("..");
  Bounds bounds{parse_limit(value.substr(0, dots), figure), std::nullopt};
  bounds.max =
      dots == std::string_view::npos ? bounds.min : parse_limit(value.substr(dots + 2), figure);
  if (!bounds.min && !bounds.max) {
    throw InputError(fmt::format("--target {}: it has no value", figure_name(figure)));
  }
  if (bounds.max && bounds.min > bounds.max) {
    throw InputError(fmt::format("--target {}: the range is reversed", figure_name(figure)));
  }
  return {figure, bounds};
}

bool Tuning::met() const {
  return std::ranges::all_of(scenarios, [](const TunedScenario& scenario) {
    return std::ranges::all_of(scenario.targets,
                               [](const TargetResult& target) { return target.after.passed; });
  });
}

Tuning tune(const std::vector<BaseScenario>& bases, const TuneRequest& request, Runner& runner) {
  return Tuner(bases, request, runner).run();
}

}  // namespace skerry
