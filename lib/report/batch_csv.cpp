#include <fmt/core.h>

#include "core/numbers.hpp"
#include "os/csv.hpp"
#include "report/batch_report.hpp"

namespace skerry {
namespace {

std::string number_cell(const std::optional<double>& value) {
  return value ? fmt::format("{}", *value) : "";
}

std::string estimate_cells(const Figure& figure) {
  const Estimate& estimate = figure.estimate;
  return fmt::format("{},{},{},{}", figure.name, estimate.mean, number_cell(estimate.low),
                     number_cell(estimate.high));
}

}  // namespace

std::string summary_csv(const Summary& summary) {
  std::string text = "scenario,team,role,runs,metric,mean,low,high,p05,p50,p95\n";
  const auto add = [&](std::string_view team, std::string_view role, std::uint64_t runs,
                       const Figure& figure) {
    const auto& spread = figure.spread;
    text +=
        fmt::format("{},{},{},{},{},{}\n", csv_text(summary.scenario), team, csv_text(role), runs,
                    estimate_cells(figure),
                    spread ? fmt::format("{},{},{}", spread->p05, spread->p50, spread->p95) : ",,");
  };
  for (const Figure& figure : summary.figures) add("", "", summary.runs, figure);
  for (const RoleSummary& role : summary.roles) {
    if (!role.team) continue;
    for (const Figure& figure : role.figures)
      add(name_of(*role.team), role.name, role.runs, figure);
  }
  return text;
}

std::string run_header() {
  std::string text = "seed,outcome,reason,ticks,hash";
  for (const Metric& metric : kMetrics) text += fmt::format(",{}", metric.name);
  return text + '\n';
}

std::string run_row(const RunResult& run) {
  if (!run.ending) return {};
  std::string text = fmt::format("{},{},{},{},{}", run.seed, name_of(run.ending->outcome),
                                 name_of(run.ending->reason), run.ticks, hash_text(run.hash));
  for (const double value : run.metrics) text += fmt::format(",{}", value);
  return text + '\n';
}

std::string check_csv(const CheckResult& result) {
  std::string text = "scenario,runs,metric,mean,low,high,min,max,passed,note\n";
  for (const ScenarioCheck& scenario : result.scenarios) {
    for (const BoundCheck& check : scenario.bounds) {
      text += fmt::format("{},{},{},{},{},{},{}\n", csv_text(scenario.name), scenario.summary.runs,
                          estimate_cells(check.figure), number_cell(check.bounds.min),
                          number_cell(check.bounds.max), check.passed, csv_text(check.doubt));
    }
  }
  return text;
}

}  // namespace skerry
