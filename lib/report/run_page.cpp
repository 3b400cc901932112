#include <fmt/format.h>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string mean_text(const FigureSummary& figure) {
  return figure.is_rate ? percent(figure.estimate.mean) : short_number(figure.estimate.mean);
}

// What was 0 in every run is left to the files.
Table figure_table(const Summary& summary) {
  Table table("lrrrrr", {"metric", "mean", "95% interval", "lowest 5%", "median", "highest 5%"});
  for (const FigureSummary& figure : summary.figures) {
    if (!figure.varies && figure.estimate.mean == 0 && &figure != &summary.figures.front()) {
      continue;
    }
    Table::Row row{in_words(figure.name), mean_text(figure),
                   interval_text(figure.estimate, figure.is_rate)};
    if (const auto& spread = figure.spread) {
      for (const double value : {spread->p05, spread->p50, spread->p95}) {
        row.push_back(short_number(value));
      }
    }
    table.add(row);
  }
  return table;
}

Table role_table(const Summary& summary) {
  Table::Row heading{"role", "team"};
  for (const FigureSummary& figure : summary.roles.front().figures) {
    heading.push_back(in_words(figure.name));
  }
  Table table("ll" + std::string(heading.size() - 2, 'r'), heading);
  for (const RoleSummary& role : summary.roles) {
    if (!role.team) continue;
    Table::Row row{role.name, std::string(name_of(*role.team))};
    for (const FigureSummary& figure : role.figures) row.push_back(mean_text(figure));
    table.add(row);
  }
  return table;
}

void show_abilities(Page& page, const Summary& summary) {
  Table abilities("lllrrrr",
                  {"role", "team", "ability", "uses", "damage", "healing", "absorption"});
  Table statuses("lllr", {"role", "team", "status", "share of time"});
  for (const RoleSummary& role : summary.roles) {
    if (!role.team) continue;
    const std::string team(name_of(*role.team));
    for (const auto& [name, figures] : role.abilities) {
      Table::Row row{role.name, team, name};
      for (const FigureSummary& figure : figures) row.push_back(mean_text(figure));
      abilities.add(row);
    }
    for (const auto& [name, share] : role.statuses) {
      statuses.add({role.name, team, name, mean_text(share)});
    }
  }
  for (const Table& table : {abilities, statuses}) {
    if (table.rows().size() > 1) page.show(table);
  }
}

void draw_rates(Page& page, const Summary& summary) {
  IntervalChart outcomes{IntervalChart::Kind::bars, "share of the runs", Quantity::share, {}};
  for (FigureId figure = 0; is_rate(figure); ++figure) {
    outcomes.rows.push_back({std::string(kOutcomeNames[figure]), summary.figures[figure].estimate});
  }
  page.draw("Outcomes, with 95% intervals", svg_of(outcomes));

  IntervalChart survival{IntervalChart::Kind::bars, "share alive at the end", Quantity::share, {}};
  for (const RoleSummary& role : summary.roles) {
    if (role.team != Team::squad) continue;
    survival.rows.push_back(
        {role.name, std::ranges::find(role.figures, "survival", &FigureSummary::name)->estimate});
  }
  page.draw("Survival on the squad's side", svg_of(survival));
}

}  // namespace

Page page_of(const RunStudy& study) {
  const Summary& summary = study.summary;
  const FigureSummary& wins = summary.figures[kWinRate];
  Page page("balance run: " + summary.scenario,
            fmt::format("{}: the squad wins {} of {} (95% interval {})", summary.scenario,
                        mean_text(wins), count_of(summary.runs, "battle"),
                        interval_text(wins.estimate, true)),
            summary.warnings);
  draw_rates(page, summary);
  for (const auto& [figure, histogram] : study.histograms) {
    page.draw(fmt::format("How {} varies from run to run", figure_label(figure)),
              svg_of(histogram, figure_label(figure)));
  }
  page.show(figure_table(summary));
  page.show(role_table(summary));
  show_abilities(page, summary);
  const std::string timeout =
      summary.timeout_seed ? fmt::format(", a timeout {}", *summary.timeout_seed) : "";
  page.say(fmt::format("Seeds to watch: best {}, median {}, worst {}{}. Hash {}.",
                       summary.best_seed, summary.median_seed, summary.worst_seed, timeout,
                       hash_text(summary.hash)));
  if (const auto& precision = study.precision) {
    page.say(fmt::format("A trial batch of {} on other seeds chose this many, for {} to within {}.",
                         count_of(precision->pilot_runs, "run"), figure_label(precision->figure),
                         precision->half_width));
  }
  return page;
}

}  // namespace skerry
