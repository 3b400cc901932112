#include "balance/commands.hpp"
#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "experiment/studies/axis.hpp"

namespace skerry {
namespace {

struct RunCommand {
  StudyFlags common;
  std::optional<std::string> each;
  std::optional<std::string> each_unit;
  std::optional<std::string> half_width;
  std::optional<std::string> metric;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    flags.option(
        "--precision", "X", half_width,
        "Run enough battles for an interval that reaches X to each side; 0.01 is one point");
    flags.option("--metric", "NAME", metric, "What --precision is of; by default win_rate");
    flags.option("--each", "F.csv", each, "Write a row for every battle");
    flags.option("--each-unit", "F.csv", each_unit, "Write a row for every unit of every battle");
    common.declare_bot(flags);
    common.declare_study(flags, "How many battles; by default 1,000");
    flags.examples({"balance run --runs 200 --each out/runs.csv -o out/summary.html",
                    "balance run --set player.pilot=reckless --seeds 3,7,10..20",
                    "balance run --precision 0.05"});
  }

  std::optional<Precision> wanted_precision(bool has_seeds) const {
    if (metric && !half_width) {
      throw InputError("--metric says what --precision is of, so it needs one");
    }
    if (!half_width) return std::nullopt;
    if (has_seeds) {
      throw InputError("--precision picks the number of runs, so it takes no --runs or --seeds");
    }
    const FigureId figure = chosen_figure(metric);
    const std::optional<double> share = is_rate(figure) ? parse_share(*half_width) : std::nullopt;
    return Precision{
        figure, parse_flag_value<double>("--precision", share ? number_text(*share) : *half_width,
                                         positive(is_rate(figure) ? 0.5 : 1e15))};
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    std::optional<Precision> precision =
        wanted_precision(common.listed_seeds() || common.run_count());
    const Scenario scenario = common.load_base(common.scenario).scenario();
    OutputFiles reports = common.open_reports();
    OutputFiles rows;
    if (each) rows.emplace_back(common.open_as("--each", *each, ".csv")).write(run_header());
    if (each_unit) rows.push_back(common.open_unit_rows(*each_unit));
    const Watch list_units = [](Battle& battle) {
      battle.finish();
      return rows_of_units(battle.world());
    };

    const Seeds seeds =
        precision ? seeds_for_precision(scenario, *precision, runner) : common.seeds_for(scenario);
    const auto write_rows = [&](const RunResult& run) {
      if (each) rows.front().write(run_row(run));
      if (run.watched.has_value()) {
        rows.back().write(std::any_cast<const std::string&>(run.watched));
      }
    };
    const RunStudy study =
        study_run(scenario, seeds, precision, runner, write_rows, each_unit ? list_units : nullptr);
    common.publish(study, reports, std::move(rows));
    return kDone;
  }
};

}  // namespace

Subcommand declare_run(Flags& program) {
  return subcommand_of<RunCommand>(
      program.subcommand("run", "How does it go? Rates and means, with 95% intervals"));
}

}  // namespace skerry
