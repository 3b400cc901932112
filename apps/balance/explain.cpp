#include "balance/commands.hpp"

namespace skerry {
namespace {

struct ExplainCommand {
  StudyFlags common;
  std::optional<std::string> each_unit;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    flags.option("--each-unit", "F.csv", each_unit, "Write a row for every unit of every battle");
    common.declare_study(
        flags,
        "How many battles to explain; by default 1,000. The levers take about ten times as many");
    flags.examples({"balance explain configs/first-fight.yaml -o out/why.html"});
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    const BaseScenario base = common.load_base(common.scenario);
    const Seeds seeds = common.seeds_for(base.scenario());
    OutputFiles reports = common.open_reports();
    OutputFiles rows;
    if (each_unit) rows.push_back(common.open_unit_rows(*each_unit));
    Explanation explanation = explain(base, seeds, runner, each_unit ? rows_of_units : nullptr,
                                      [&](const std::string& text) { rows.front().write(text); });
    if (common.wants(".html")) illustrate(explanation, common.threads());
    common.publish(explanation, reports, std::move(rows));
    return kDone;
  }
};

}  // namespace

Subcommand declare_explain(Flags& program) {
  return subcommand_of<ExplainCommand>(program.subcommand(
      "explain", "Why do we lose? Who falls to what, and which numbers change it"));
}

}  // namespace skerry
