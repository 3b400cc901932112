#include "experiment/studies/skill.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "experiment/results/warnings.hpp"
#include "experiment/studies/axis.hpp"

namespace skerry {
namespace {

constexpr std::string_view kStandingStill = "standing_still";

SkillStudy list_playstyles(const Scenario& scenario) {
  if (!scenario.battle.player) {
    throw InputError(scenario.name + " has `player: none`, so no skill goes into it");
  }
  SkillStudy study{scenario.name, scenario.battle.power.of[Team::enemy], {}, {}, {}, {}};
  for (const PilotKind pilot : kLadder) {
    study.pilots.push_back(
        {std::string(name_of(pilot)), {fmt::format("player.pilot={}", name_of(pilot))}});
  }
  const auto expert_with = [](std::string_view name, const std::string& change) {
    return Playstyle{std::string(name), {"player.pilot=expert", "player.expert." + change}};
  };
  study.restrictions = {expert_with("no_ability", "ability_skill=0"),
                        expert_with("no_commands", "command_skill=0"),
                        expert_with(kStandingStill, "plans=[hold,focus,command,ability]")};
  for (const FightPlan plan :
       {FightPlan::press, FightPlan::kite, FightPlan::keep_away, FightPlan::fall_back}) {
    study.plans.push_back(expert_with(name_of(plan), fmt::format("plans={}", name_of(plan))));
  }
  return study;
}

Dose dose_of(double level, const Tally& tally) {
  const auto wins = std::ranges::count(tally.rows(), Outcome::win, &RunRow::outcome);
  return {level, tally.rows().size(), static_cast<std::uint64_t>(wins)};
}

class SkillRun {
 public:
  SkillRun(const BaseScenario& base, const Seeds& seeds)
      : base_(base),
        seeds_(seeds),
        study_(list_playstyles(base.scenario())),
        probe_runs_(std::clamp<std::uint64_t>(seeds.size() / 16, 5, 50)),
        level_runs_(std::max<std::uint64_t>(seeds.size() / 4, 5)),
        spare_seeds_(seeds.others(BreakEvenSearch::kProbes * probe_runs_ +
                                  BreakEvenSearch::kGridLevels * level_runs_)) {
    for (std::vector<Playstyle>* list : {&study_.pilots, &study_.restrictions, &study_.plans}) {
      for (Playstyle& style : *list) styles_.push_back(&style);
    }
    searches_.assign(study_.pilots.size() + study_.restrictions.size(),
                     {study_.power, kPower.min, kPower.max});
  }

  SkillStudy run(Runner& runner) {
    runner.expect(styles_.size() * seeds_.size() + searches_.size() * spare_seeds_.size());
    for (int probe = 0; probe < BreakEvenSearch::kProbes; ++probe) {
      std::vector<double> levels;
      levels.reserve(searches_.size());
      for (const BreakEvenSearch& search : searches_) levels.push_back(search.next_level());
      const std::vector<Tally> tallies = runner.run_unshared({work_at(levels, probe_runs_)});
      for (std::size_t i = 0; i < searches_.size(); ++i) {
        searches_[i].add_probe(dose_of(levels[i], tallies[i]));
      }
    }
    measure(runner);
    runner.finish();
    warn_of_exploits();
    Warnings warnings(/*minds_stuck_rates=*/false);
    for (const Playstyle& pilot : study_.pilots) warnings.add(pilot.summary);
    std::ranges::move(warnings.list("pilot"), std::back_inserter(study_.warnings));
    return std::move(study_);
  }

 private:
  // Each level has seeds of its own, since the fit takes the trials to be independent.
  Work work_at(const std::vector<double>& levels, std::uint64_t runs) {
    const auto scenario = [this, levels](std::size_t i) {
      Assignments changes = styles_[i]->changes;
      changes.push_back("power.enemy=" + number_text(levels[i]));
      return base_.with(changes, "the study");
    };
    seeds_used_ += runs;
    return {levels.size(), scenario, spare_seeds_.slice(seeds_used_ - runs, seeds_used_)};
  }

  void measure(Runner& runner) {
    Workload plan{{styles_.size(),
                   [this](std::size_t i) { return base_.with(styles_[i]->changes, "the study"); },
                   seeds_}};
    std::vector<std::vector<double>> levels(BreakEvenSearch::kGridLevels);
    for (const BreakEvenSearch& search : searches_) {
      const std::vector<double> grid = search.grid();
      for (std::size_t step = 0; step < grid.size(); ++step) levels[step].push_back(grid[step]);
    }
    for (const std::vector<double>& step : levels) plan.push_back(work_at(step, level_runs_));

    runner.run(plan, [&](std::size_t variant, const Tally& tally) {
      if (variant >= styles_.size()) {
        const std::size_t place = variant - styles_.size();
        const std::size_t i = place % searches_.size();
        return styles_[i]->curve.push_back(dose_of(levels[place / searches_.size()][i], tally));
      }
      styles_[variant]->summary = tally.summarize();
      if (variant < study_.pilots.size()) note_unhurt_wins(*styles_[variant], tally.rows());
    });
    for (std::size_t i = 0; i < searches_.size(); ++i) {
      Playstyle& style = *styles_[i];
      style.break_even = searches_[i].estimate(style.curve);
      add_to_curve(style.curve,
                   {study_.power, style.summary.runs, style.summary.count(Outcome::win)});
    }
  }

  static void add_to_curve(std::vector<Dose>& curve, const Dose& more) {
    std::map<double, Dose> by_level{{more.level, more}};
    for (const Dose& dose : std::exchange(curve, {})) {
      Dose& sum = by_level.try_emplace(dose.level, Dose{dose.level}).first->second;
      sum.runs += dose.runs;
      sum.wins += dose.wins;
    }
    for (const auto& [level, dose] : by_level) {
      if (dose.runs > 0) curve.push_back(dose);
    }
  }

  void warn(const Playstyle& style, const std::string& what, std::uint64_t seed) {
    study_.warnings.push_back(
        fmt::format("{} Watch seed {}: render-frames {} -o watch.mp4", what, seed,
                    base_.arguments(base_.with(style.changes, "the study"), seed)));
  }

  // It is said once, of the least skilled who can do it.
  void note_unhurt_wins(const Playstyle& pilot, const RunRows& rows) {
    constexpr double kScratch = 0.1;
    const auto is_unhurt = [](const RunRow& row) {
      const auto metric = [&](std::string_view name) { return row.metrics[metric_index(name)]; };
      return row.outcome == Outcome::win &&
             metric("damage_taken") * metric("margin") <= kScratch * metric("squad_hp");
    };
    const auto count = static_cast<std::uint64_t>(std::ranges::count_if(rows, is_unhurt));
    if (4 * count < rows.size() || std::exchange(has_noted_unhurt_, true)) return;
    warn(pilot,
         fmt::format("It is won almost unhurt: in {} of {}, {} takes damage of under a tenth of "
                     "the squad's hit points.",
                     count, count_of(rows.size(), "battle"), pilot.name),
         std::ranges::find_if(rows, is_unhurt)->seed);
  }

  // A trick is one if it nearly always works, or clearly does better than playing with care.
  void warn_if_it_works(const Playstyle& style, const std::string& how) {
    constexpr double kNearlyAlways = 0.8;
    const Estimate& wins = style.summary.figures[kWinRate].estimate;
    const Estimate& careful = study_.pilots[1].summary.figures[kWinRate].estimate;
    if (wins.mean < kNearlyAlways && (wins.mean < 0.5 || wins.low <= careful.high)) return;
    warn(style,
         fmt::format("It is won {}: that wins {:.0f}%, and careful {:.0f}%.", how, 100 * wins.mean,
                     100 * careful.mean),
         style.summary.best_seed);
  }

  void warn_of_exploits() {
    warn_if_it_works(*std::ranges::find(study_.restrictions, kStandingStill, &Playstyle::name),
                     "by standing still");
    const auto win_rate = [](const Playstyle& plan) {
      return plan.summary.figures[kWinRate].estimate.mean;
    };
    const Playstyle& best = *std::ranges::max_element(study_.plans, {}, win_rate);
    warn_if_it_works(best, fmt::format("by one plan throughout, `{}`", best.name));

    constexpr double kSlight = 1.05;
    const BreakEven& least = study_.pilots.front().break_even;
    const BreakEven& most = study_.pilots.back().break_even;
    if (least.mean && most.mean ? *most.mean >= kSlight * *least.mean
                                : least.low != most.low || least.high != most.high) {
      return;
    }
    warn(study_.pilots.back(),
         "Skill makes no difference: expert's break-even is under 5% above novice's.",
         study_.pilots.back().summary.median_seed);
  }

  const BaseScenario& base_;
  Seeds seeds_;
  SkillStudy study_;
  std::uint64_t probe_runs_;
  std::uint64_t level_runs_;
  Seeds spare_seeds_;
  std::uint64_t seeds_used_ = 0;
  std::vector<Playstyle*> styles_;
  std::vector<BreakEvenSearch> searches_;  ///< For the first of those.
  bool has_noted_unhurt_ = false;
};

}  // namespace

SkillStudy study_skill(const BaseScenario& base, const Seeds& seeds, Runner& runner) {
  return SkillRun(base, seeds).run(runner);
}

}  // namespace skerry
