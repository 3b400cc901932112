#include <fmt/format.h>

#include "core/numbers.hpp"
#include "os/csv.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string number_cell(const std::optional<double>& value) {
  return value ? fmt::format("{}", *value) : "";
}

std::string estimate_cells(const std::optional<Estimate>& estimate) {
  if (!estimate) return ",,";
  return fmt::format("{},{},{}", estimate->mean, number_cell(estimate->low),
                     number_cell(estimate->high));
}

// metric,mean,low,high,p05,p50,p95
std::string figure_cells(const FigureSummary& figure) {
  const auto& spread = figure.spread;
  return fmt::format(
      "{},{},{}", figure.name, estimate_cells(figure.estimate),
      spread ? fmt::format("{},{},{}", spread->p05, spread->p50, spread->p95) : ",,");
}

// A negative number is no formula.
std::string value_cell(const std::string& text) {
  if (const auto whole = parse_unsigned(text)) return std::to_string(*whole);
  return parse_number(text) ? number_cell(parse_number(text)) : csv_text(text);
}

// change,change_low,change_high,verdict
std::string change_cells(const Estimate& change, const Difference& difference) {
  return fmt::format("{},{}", estimate_cells(change), name_of(difference.judgement.verdict));
}

std::string check_row(const ScenarioCheck& scenario, FigureId figure) {
  const auto bound = std::ranges::find(scenario.bounds, figure_name(figure),
                                       [](const BoundCheck& check) { return check.figure.name; });
  const auto key =
      static_cast<std::size_t>(std::ranges::find(key_figures(), figure) - key_figures().begin());
  const bool is_bound = bound != scenario.bounds.end();
  const bool is_compared = key < key_figures().size() && (scenario.difference || scenario.is_new);
  if (!is_bound && !is_compared) return {};

  std::string change = is_compared ? ",,,new," : ",,,,";
  if (is_compared && scenario.difference) {
    const Evidence& evidence = scenario.difference->judgement.evidence[key];
    change = change_cells(evidence.shift.estimate, *scenario.difference) + ',' +
             number_cell(evidence.detectable);
  }
  const Bounds bounds = is_bound ? bound->bounds : Bounds();
  const bool passed = (!is_bound || bound->passed) && !(is_compared && scenario.fails_comparison);
  return fmt::format("{},{},{},{},{},{},{},{},{}\n", csv_text(scenario.name), scenario.summary.runs,
                     figure_name(figure), estimate_cells(scenario.summary.figures[figure].estimate),
                     number_cell(bounds.min), number_cell(bounds.max), passed,
                     is_bound ? csv_text(bound->warning) : "", change);
}

}  // namespace

std::string csv_of(const RunStudy& study) {
  const Summary& summary = study.summary;
  std::string text = "scenario,team,role,runs,metric,mean,low,high,p05,p50,p95\n";
  const auto add = [&](std::string_view team, std::string_view role, std::uint64_t runs,
                       const FigureSummary& figure) {
    text += fmt::format("{},{},{},{},{}\n", csv_text(summary.scenario), team, csv_text(role), runs,
                        figure_cells(figure));
  };
  for (const FigureSummary& figure : summary.figures) add("", "", summary.runs, figure);
  for (const RoleSummary& role : summary.roles) {
    if (!role.team) continue;
    for (const FigureSummary& figure : role.figures) {
      add(name_of(*role.team), role.name, role.runs, figure);
    }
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

std::string csv_of(const CompareStudy& comparison) {
  std::string text =
      "variant,runs,metric,mean,low,high,p05,p50,p95,change,change_low,change_high,verdict\n";
  for (std::size_t i = 0; i < comparison.variants.size(); ++i) {
    const Summary& summary = comparison.variants[i];
    const Contrast* contrast = i > 0 ? &comparison.contrasts[i - 1] : nullptr;
    for (FigureId figure = 0; figure < kFigureCount; ++figure) {
      text += fmt::format(
          "{},{},{},{}\n", csv_text(summary.scenario), summary.runs,
          figure_cells(summary.figures[figure]),
          contrast ? change_cells(contrast->shifts[figure].estimate, contrast->difference) : ",,,");
    }
  }
  return text;
}

std::string csv_of(const Sweep& sweep) {
  std::string text;
  for (const Axis& axis : sweep.grid.axes()) text += csv_text(axis.path) + ',';
  text += "runs,metric,mean,low,high,p05,p50,p95\n";
  for (std::size_t point = 0; point < sweep.points.size(); ++point) {
    const std::optional<Summary>& summary = sweep.points[point];
    std::string place;
    for (std::size_t axis = 0; axis < sweep.grid.axes().size(); ++axis) {
      place += value_cell(sweep.grid.value(point, axis)) + ',';
    }
    for (FigureId figure = 0; figure < kFigureCount; ++figure) {
      text += summary ? fmt::format("{}{},{}\n", place, summary->runs,
                                    figure_cells(summary->figures[figure]))
                      : fmt::format("{}0,{},,,,,,\n", place, figure_name(figure));
    }
  }
  return text;
}

std::string csv_of(const Sensitivity& sensitivity) {
  std::string text = "field,metric,index,mean,low,high\n";
  for (const auto& [figure, analysis] : sensitivity.analyses) {
    for (std::size_t i = 0; i < analysis.indices.size(); ++i) {
      text += fmt::format("{0},{1},first,{2}\n{0},{1},total,{3}\n",
                          csv_text(sensitivity.design.axes[i].path), figure_name(figure),
                          estimate_cells(analysis.indices[i].first),
                          estimate_cells(analysis.indices[i].total));
    }
  }
  return text;
}

std::string csv_of(const Tuning& tuning) {
  std::string text;
  std::string values;
  for (const TunedField& field : tuning.fields) {
    text += csv_text(field.path) + ',';
    values += number_text(field.value) + ',';
  }
  text += "scenario,runs,metric,mean,low,high,today,min,max,tolerance,met\n";
  for (const TunedScenario& scenario : tuning.scenarios) {
    for (const auto& [before, after, tolerance] : scenario.targets) {
      text += fmt::format(
          "{}{},{},{},{},{},{},{},{},{}\n", values, csv_text(scenario.name), scenario.summary.runs,
          after.figure.name, estimate_cells(after.figure.estimate), before.mean,
          number_cell(after.bounds.min), number_cell(after.bounds.max), tolerance, after.passed);
    }
  }
  return text;
}

std::string csv_of(const Matchups& matchups) {
  std::string text = "rank,squad,";
  for (const RoleVerdict& role : matchups.roles) text += csv_text("squad." + role.name) + ',';
  text += "scenario,runs,contender,metric,mean,low,high\n";
  for (std::size_t rank = 0; rank < matchups.squads.size(); ++rank) {
    const RankedSquad& squad = matchups.squads[rank];
    std::string start = fmt::format("{},{},", rank + 1, csv_text(matchups.name_of(squad)));
    for (const int count : squad.counts) start += fmt::format("{},", count);
    const auto add = [&](std::string_view scenario, const SquadStanding& standing) {
      text += fmt::format("{0}{1},{2},{3},win_rate,{4}\n{0}{1},{2},{3},margin,{5}\n", start,
                          csv_text(scenario), matchups.runs, standing.contends,
                          estimate_cells(standing.win_rate), estimate_cells(standing.margin));
    };
    if (matchups.scenarios.size() > 1) add("", squad.overall);
    for (std::size_t s = 0; s < matchups.scenarios.size(); ++s) {
      add(matchups.scenarios[s], squad.by_scenario[s]);
    }
  }
  return text;
}

std::string csv_of(const CheckResult& result) {
  std::string text =
      "scenario,runs,metric,mean,low,high,min,max,passed,note,change,change_low,change_high,"
      "verdict,detectable\n";
  for (const ScenarioCheck& scenario : result.scenarios) {
    for (FigureId figure = 0; figure < kFigureCount; ++figure) text += check_row(scenario, figure);
  }
  for (const std::string& name : result.missing) {
    text += fmt::format("{},0,,,,,,,{},,,,,missing,\n", csv_text(name), !result.fails_on_missing);
  }
  return text;
}

}  // namespace skerry
