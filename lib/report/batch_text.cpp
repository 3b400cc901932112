#include <fmt/core.h>

#include "core/numbers.hpp"
#include "report/batch_report.hpp"

namespace skerry {
namespace {

std::string mean_text(const Figure& figure) {
  return figure.is_rate ? percent(figure.estimate.mean) : short_number(figure.estimate.mean);
}

// What was 0 in every run is left to the files.
Table figure_table(const Summary& summary) {
  Table table("lrrrrr", {"metric", "mean", "95% interval", "p05", "p50", "p95"});
  for (const Figure& figure : summary.figures) {
    if (!figure.varies && figure.estimate.mean == 0 && &figure != &summary.figures.front())
      continue;
    Table::Row row{std::string(figure.name), mean_text(figure),
                   interval_text(figure.estimate, figure.is_rate)};
    if (const auto& spread = figure.spread) {
      for (const double value : {spread->p05, spread->p50, spread->p95})
        row.push_back(short_number(value));
    }
    table.add(row);
  }
  return table;
}

Table role_table(const Summary& summary) {
  Table::Row heading{"role", "team"};
  for (const Figure& figure : summary.roles.front().figures) heading.emplace_back(figure.name);
  Table table("ll" + std::string(heading.size() - 2, 'r'), heading);
  for (const RoleSummary& role : summary.roles) {
    if (!role.team) continue;
    Table::Row row{role.name, std::string(name_of(*role.team))};
    for (const Figure& figure : role.figures) row.push_back(mean_text(figure));
    table.add(row);
  }
  return table;
}

std::string bounds_text(const Bounds& bounds) {
  if (bounds.min && bounds.max) {
    return bounds.min == bounds.max ? fmt::format("{}", *bounds.min)
                                    : fmt::format("{} to {}", *bounds.min, *bounds.max);
  }
  return bounds.min ? fmt::format("at least {}", *bounds.min)
                    : fmt::format("at most {}", bounds.max.value_or(0));
}

std::string verdict_line(const CheckResult& result) {
  if (result.scenarios.empty()) return "FAILED: there was no scenario with an `expect` to check";
  const std::string all = count_of(result.scenarios.size(), "scenario");
  const auto failed = std::ranges::count(result.scenarios, false, &ScenarioCheck::passed);
  return failed == 0 ? "Passed: " + all : fmt::format("FAILED: {} of {}", failed, all);
}

}  // namespace

std::string summary_text(const Summary& summary, Style style) {
  const Figure& wins = summary.figures.front();
  std::string text = fmt::format(
      "{}: the squad wins {} of {} (95% interval {})\n\n{}\n{}\n", as_text(summary.scenario, style),
      as_text(mean_text(wins), style), count_of(summary.runs, "battle"),
      as_text(interval_text(wins.estimate, true), style), figure_table(summary).render(style),
      role_table(summary).render(style));
  const std::string timeout =
      summary.timeout_seed ? fmt::format(", a timeout {}", *summary.timeout_seed) : "";
  text +=
      fmt::format("Seeds to watch: best {}, median {}, worst {}{}. Hash {}.\n", summary.best_seed,
                  summary.median_seed, summary.worst_seed, timeout, hash_text(summary.hash));
  for (const std::string& warning : summary.warnings)
    text += "\nNote: " + as_text(warning, style) + '\n';
  return text;
}

std::string check_text(const CheckResult& result, Style style) {
  Table table("lrlrrrl",
              {"scenario", "runs", "metric", "mean", "95% interval", "expected", "result"});
  for (const ScenarioCheck& scenario : result.scenarios) {
    for (const BoundCheck& check : scenario.bounds) {
      const bool first = &check == &scenario.bounds.front();
      const std::string verdict = check.passed ? "ok" : "FAILED";
      table.add({first ? scenario.name : "", first ? with_commas(scenario.summary.runs) : "",
                 std::string(check.figure.name), short_number(check.figure.estimate.mean),
                 interval_text(check.figure.estimate, false), bounds_text(check.bounds),
                 check.doubt.empty() ? verdict : fmt::format("{} ({})", verdict, check.doubt)});
    }
  }
  std::string text = verdict_line(result) + '\n';
  if (!result.scenarios.empty()) text += '\n' + table.render(style);
  for (const ScenarioCheck& scenario : result.scenarios) {
    if (const std::size_t count = scenario.summary.skipped_seeds.size(); count > 0) {
      text += fmt::format("\n{}: left out {} with no room for any enemy.\n",
                          as_text(scenario.name, style), count_of(count, "seed"));
    }
  }
  for (const SkippedFile& file : result.skipped) {
    text += fmt::format("\nSkipped {}: {}.\n", as_text(file.name, style), file.reason);
  }
  return text;
}

}  // namespace skerry
