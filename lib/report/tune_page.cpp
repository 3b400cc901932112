#include <fmt/format.h>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string tuning_answer(const Tuning& tuning) {
  std::vector<std::string> changes;
  for (const TunedField& field : tuning.fields) {
    if (field.value != field.today) {
      changes.push_back(field.axis.assignment(number_text(field.value)));
    }
  }
  const std::string setting = list_in_words(changes, "and");
  if (tuning.met()) {
    return changes.empty() ? "Met already: no field need change." : "Met, with " + setting + '.';
  }
  return fmt::format("NOT MET. The nearest that was found is {}.",
                     changes.empty() ? "to change nothing" : setting);
}

std::string target_text(const TargetResult& target) {
  const std::string bounds = bounds_text(target.after.bounds);
  return target.tolerance > 0 ? bounds + " within " + short_number(target.tolerance) : bounds;
}

Table field_table(const Tuning& tuning) {
  Table table("lrrr", {"field", "today", "tuned", "range"});
  for (const TunedField& field : tuning.fields) {
    const auto text = [&](double value) { return field.axis.written(number_text(value)); };
    table.add({field.path, field.today ? text(*field.today) : "-", text(field.value),
               text(field.low) + ".." + text(field.high)});
  }
  return table;
}

void tell_targets(Page& page, const Tuning& tuning) {
  Table table("llrrrl",
              {"scenario", "metric", "target", "today", "tuned (95% interval)", "result"});
  std::map<FigureId, IntervalChart> charts;
  for (const TunedScenario& scenario : tuning.scenarios) {
    for (const TargetResult& target : scenario.targets) {
      const auto& [figure, bounds, passed, warning] = target.after;
      table.add({scenario.name, in_words(figure.name), target_text(target),
                 short_number(target.before.mean), estimate_text(figure.estimate, Quantity::number),
                 bound_result(target.after, "MISSED")});

      const FigureId id = find_figure(figure.name);
      IntervalChart& chart = charts[id];
      chart.axis = in_words(figure.name);
      chart.quantity = level_of(id);
      const std::string prefix = tuning.scenarios.size() > 1 ? scenario.name + ", " : "";
      IntervalRow row{prefix + "today", target.before, kQuietSeries, bounds.min, bounds.max};
      if (target.tolerance > 0) {
        *row.band_low -= target.tolerance;
        *row.band_high += target.tolerance;
      }
      chart.rows.push_back(row);
      chart.rows.push_back({prefix + "tuned", figure.estimate, passed ? 0 : kAlarmSeries,
                            row.band_low, row.band_high});
    }
  }
  page.show(table);
  for (const auto& [id, chart] : charts) {
    page.draw(chart.axis + ", with 95% intervals. Green is the target.", svg_of(chart));
  }
}

}  // namespace

Page page_of(const Tuning& tuning) {
  Page page("balance tune", tuning_answer(tuning), tuning.warnings);
  page.show(field_table(tuning));
  tell_targets(page, tuning);
  page.say(fmt::format("These figures are from {} that the search, of {}, never saw.",
                       count_of(tuning.scenarios.front().summary.runs, "seed"),
                       count_of(tuning.search_battles, "battle")));
  if (!tuning.files.empty()) page.say("Wrote " + list_in_words(tuning.files, "and") + '.');
  return page;
}

std::string tuned_file_comment(const TunedScenario& scenario, const Provenance& provenance) {
  const Summary& summary = scenario.summary;
  std::string text = fmt::format("# From: {}\n# {}\n# In {} from seed {}:\n",
                                 as_text(provenance.command, Style::plain),
                                 as_text(provenance.sentence(), Style::plain),
                                 count_of(summary.runs, "run"), summary.first_seed);
  for (const TargetResult& target : scenario.targets) {
    text += fmt::format("#   {} is {}, which {} {}{}.\n", target.after.figure.name,
                        estimate_text(target.after.figure.estimate, Quantity::number),
                        target.after.passed ? "meets" : "MISSES", target_text(target),
                        target.after.warning.empty() ? "" : ": " + target.after.warning);
  }
  return text;
}

}  // namespace skerry
