// The studies that only read their flags, run, and report.
#include "balance/commands.hpp"

namespace skerry {
namespace {

struct CompareCommand {
  StudyFlags common;
  std::vector<std::string> files;
  std::vector<std::string> withs;
  std::vector<std::string> pilots;
  std::vector<std::string> tolerances;

  void declare(Flags& flags) {
    flags.option("SCENARIO", "", files, "The first is the reference; without any, the defaults");
    flags.option("--with", "PATH=VALUE|F.yaml", withs,
                 "Add a variant of the first, with one change or a file of them; repeatable");
    flags.option(
        "--tolerance", "METRIC=X", tolerances,
        "A difference too small to matter: by default win_rate=0.05, margin=0.05, time=5%");
    flags.option("--pilots", "A,B", pilots,
                 "Give a verdict for each, such as novice,careful,expert");
    common.declare_bot(flags);
    common.declare_study(flags, "How many battles of each variant; by default 1,000");
    flags.examples(
        {"balance compare configs/first-fight.yaml --with roles.archer.damage=10",
         "balance compare configs/first-fight.yaml configs/waves.yaml -o out/compare.html"});
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    const Tolerances tolerated = Tolerances::parse(tolerances, key_figures());
    const std::vector<BaseScenario> bases = common.load_bases(files);
    const VariantTable variants =
        list_variants(bases, withs, chosen_pilots(pilots), common.files_in_use);
    for (const NamedVariant& variant : variants.front()) common.note_slips(variant.scenario);
    const Seeds seeds = common.seeds_for(bases.front().scenario());
    OutputFiles reports = common.open_reports();
    common.publish(compare(variants, seeds, tolerated, runner), reports);
    return kDone;
  }
};

struct SweepCommand {
  StudyFlags common;
  std::vector<std::string> axes;
  std::optional<std::string> metric;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    flags.option("--vary", "PATH=VALUES", axes,
                 "An axis of the grid: 1,2,5 or 10..20:2 or ring,line; repeatable");
    flags.option("--metric", "NAME", metric, "What to lead with; by default win_rate");
    common.declare_bot(flags);
    common.declare_study(flags, "How many battles at each point; by default 1,000");
    flags.examples({"balance sweep configs/first-fight.yaml --vary roles.archer.damage=8..16:2",
                    "balance sweep configs/first-fight.yaml --vary squad.archer=0..3 --vary "
                    "formation=ring,line -o out/sweep.html"});
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    const std::vector<Axis> parsed = parse_axes(axes);
    const FigureId figure = chosen_figure(metric);
    const BaseScenario base = common.load_base(common.scenario);
    const SweepGrid grid(fitted_to(base.scenario(), parsed));
    const Seeds seeds = common.seeds_for(base.scenario());
    OutputFiles reports = common.open_reports();
    const bool keep_roles = common.json || common.wants(".json");
    common.publish(sweep(base, grid, seeds, figure, keep_roles, runner), reports);
    return kDone;
  }
};

struct SensitivityCommand {
  StudyFlags common;
  std::vector<std::string> axes;
  std::optional<std::string> metric;
  std::optional<std::string> samples;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    flags.option("--vary", "PATH=LO..HI", axes, "A field, with its range or a list; repeatable");
    flags.option("--metric", "NAME", metric, "What the fields should move; by default win_rate");
    flags.option("--samples", "N", samples,
                 "How many samples, each of two more points than there are fields; by default 256");
    common.declare_study(flags, "How many battles at each point; by default 16");
    flags.examples(
        {"balance sensitivity configs/first-fight.yaml --vary roles.archer.damage=8..16 --vary "
         "roles.melee.hp=90..150",
         "balance sensitivity configs/first-fight.yaml --vary squad.mage=0..2 --vary "
         "formation=ring,line --metric margin --samples 64"});
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    SensitivityDesign design{parse_axes(axes), chosen_figure(metric)};
    if (samples) {
      design.samples = static_cast<std::size_t>(
          parse_flag_value<int>("--samples", *samples, between(8, kMaxVariants)));
    }
    const BaseScenario base = common.load_base(common.scenario);
    design.axes = fitted_to(base.scenario(), design.axes);
    design.seeds = common.seeds_for(base.scenario(), kDefaultRunsPerPoint);
    design.fixed = common.listed_seeds().has_value();
    OutputFiles reports = common.open_reports();
    common.publish(study_sensitivity(base, design, runner), reports);
    return kDone;
  }
};

struct MatchupsCommand {
  StudyFlags common;
  std::vector<std::string> files;
  std::optional<std::string> squad_size;
  std::optional<std::string> budget;
  std::vector<std::string> roles;
  std::optional<std::string> metric;

  void declare(Flags& flags) {
    flags.option("SCENARIO", "", files, "The scenarios to fight; without any, the defaults");
    flags.option("--squad-size", "N|LO..HI", squad_size,
                 "How many follow the player; by default 4, or any number within a --budget");
    flags.option("--budget", "COST", budget,
                 "Try every squad that costs at most this, and has no room for more");
    flags.option(
        "--roles", "A,B", roles,
        "To choose from; by default the usual four, and any others in the scenarios' squads");
    flags.option("--metric", "NAME", metric, "What to rank by: win_rate, the default, or margin");
    common.declare_study(flags,
                         "How many battles of each squad in each scenario; by default 1,000");
    flags.examples({"balance matchups configs/first-fight.yaml --squad-size 4 --runs 200",
                    "balance matchups configs/first-fight.yaml configs/patrol.yaml --roles "
                    "melee,archer -o out/matchups.html"});
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    MatchupRequest request;
    if (budget) {
      request.limits = {.budget = parse_flag_value<double>("--budget", *budget, positive(1e12))};
    }
    if (squad_size) {
      const std::size_t dots = squad_size->find("..");
      SquadLimits& limits = request.limits;
      limits.least =
          parse_flag_value<int>("--squad-size", squad_size->substr(0, dots), between(1, kMaxUnits));
      limits.most = dots == std::string::npos
                        ? limits.least
                        : parse_flag_value<int>("--squad-size", squad_size->substr(dots + 2),
                                                between(limits.least, kMaxUnits));
    }
    request.roles = split_lists("--roles", roles);
    request.figure = chosen_figure(metric);
    const std::vector<BaseScenario> bases = common.load_bases(files);
    const Seeds seeds = common.seeds_for(bases.front().scenario());
    OutputFiles reports = common.open_reports();
    common.publish(study_matchups(bases, request, seeds, runner), reports);
    return kDone;
  }
};

struct DuelsCommand {
  StudyFlags common;
  std::vector<std::string> roles;
  std::optional<std::string> budget;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    flags.option("--roles", "A,B", roles,
                 "By default those with a `cost`, or else those in the scenario's battle");
    flags.option("--budget", "COST", budget,
                 "What each side spends; by default, enough for at least three of the dearest");
    common.declare_study(flags,
                         "How many battles of each pair, each way of fighting; by default 200");
    flags.examples({"balance duels --roles melee,archer,mage -o out/duels.html"});
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    const Scenario scenario = common.load(/*needs_battle=*/false);
    DuelRequest request{split_lists("--roles", roles), std::nullopt,
                        common.seeds_for(scenario, kDefaultDuelRuns)};
    if (budget) request.budget = parse_flag_value<double>("--budget", *budget, positive(1e12));
    OutputFiles reports = common.open_reports();
    common.publish(study_duels(scenario, request, runner), reports);
    return kDone;
  }
};

}  // namespace

Subcommand declare_duels(Flags& program) {
  return subcommand_of<DuelsCommand>(
      program.subcommand("duels", "Who counters whom? Each role against each"));
}

Subcommand declare_compare(Flags& program) {
  return subcommand_of<CompareCommand>(
      program.subcommand("compare", "Did my change matter? Variants on the same seeds"));
}

Subcommand declare_sweep(Flags& program) {
  return subcommand_of<SweepCommand>(
      program.subcommand("sweep", "What does each value do? A grid of any fields"));
}

Subcommand declare_sensitivity(Flags& program) {
  return subcommand_of<SensitivityCommand>(
      program.subcommand("sensitivity", "Which numbers matter most? Sobol indices"));
}

Subcommand declare_matchups(Flags& program) {
  return subcommand_of<MatchupsCommand>(
      program.subcommand("matchups", "Which squad is best? Every one against every scenario"));
}

}  // namespace skerry
