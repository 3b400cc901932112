#include <fmt/format.h>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string check_answer(const CheckResult& result) {
  if (result.checked_nothing()) return fmt::format("FAILED: {}", nothing_checked(result));
  const std::string all = count_of(result.scenarios.size(), "scenario");
  const auto failed = std::ranges::count(result.scenarios, false, &ScenarioCheck::passed);
  std::string text = failed > 0        ? fmt::format("FAILED: {} of {}", failed, all)
                     : result.passed() ? "Passed: " + all
                                       : "FAILED: " + all;
  std::vector<Verdict> verdicts;
  for (const ScenarioCheck& scenario : result.scenarios) {
    if (scenario.difference) verdicts.push_back(scenario.difference->judgement.verdict);
  }
  const auto added = std::ranges::count(result.scenarios, true, &ScenarioCheck::is_new);
  if (!verdicts.empty()) text += "; " + count_verdicts(verdicts);
  if (added > 0) text += fmt::format("; {} new", added);
  if (!result.missing.empty()) text += fmt::format("; {} missing", result.missing.size());
  return result.updated ? text + ". The baseline now holds these runs." : text;
}

Table bounds_table(const CheckResult& result, bool only_troubled) {
  Table table("lrlrrrl",
              {"scenario", "runs", "metric", "mean", "95% interval", "expected", "result"});
  for (const ScenarioCheck& scenario : result.scenarios) {
    bool first = true;
    for (const BoundCheck& check : scenario.bounds) {
      if (only_troubled && check.passed && check.warning.empty()) continue;
      table.add({first ? scenario.name : "", first ? with_commas(scenario.summary.runs) : "",
                 in_words(check.figure.name), short_number(check.figure.estimate.mean),
                 interval_text(check.figure.estimate, false), bounds_text(check.bounds),
                 bound_result(check)});
      first = false;
    }
  }
  return table;
}

Table verdict_table(const CheckResult& result) {
  Table table("lrlrrrrl", {"scenario", "runs", "verdict", "win rate", "change", "margin change",
                           "time change", "could detect"});
  for (const ScenarioCheck& scenario : result.scenarios) {
    const std::optional<Difference>& difference = scenario.difference;
    Table::Row row{scenario.name,
                   with_commas(difference ? difference->judgement.pairs : scenario.summary.runs),
                   std::string(difference ? name_of(difference->judgement.verdict) : "new"),
                   percent(scenario.summary.figures[kWinRate].estimate.mean)};
    if (scenario.fails_comparison) row[2] += ": FAILED";
    for (std::size_t i = 0; difference && i < key_figures().size(); ++i) {
      const Judgement& judgement = difference->judgement;
      row.push_back(judgement.identical
                        ? ""
                        : change_text(judgement.evidence[i].shift.estimate.mean, key_figures()[i]));
    }
    if (difference) row.push_back(detectable_text(*difference));
    table.add(row);
  }
  return table;
}

void tell_verdicts(Page& page, const CheckResult& result) {
  page.show(verdict_table(result));
  std::vector<std::pair<std::string, const Difference*>> differences;
  for (const ScenarioCheck& scenario : result.scenarios) {
    if (!scenario.difference) continue;
    const Difference& difference = *scenario.difference;
    differences.emplace_back(scenario.name, &difference);
    if (difference.judgement.verdict < Verdict::shifted) continue;
    const std::optional<Flip> flip = difference.typical_flip();
    page.say(fmt::format("{} is {}{}", scenario.name, verdict_sentence(difference),
                         flip ? fmt::format(" Seed {} went from {} to {}:", flip->seed,
                                            name_of(flip->before), name_of(flip->after))
                              : ""));
    if (flip) page.suggest({"simrun " + scenario.flip_arguments});
  }
  draw_differences(page, differences);
}

void draw_bounds(Page& page, const CheckResult& result) {
  std::map<FigureId, IntervalChart> charts;
  for (const ScenarioCheck& scenario : result.scenarios) {
    for (const auto& [figure, bounds, passed, warning] : scenario.bounds) {
      charts[find_figure(figure.name)].rows.push_back(
          {scenario.name, figure.estimate, passed ? 0 : kAlarmSeries, bounds.min, bounds.max});
    }
  }
  for (auto& [figure, chart] : charts) {
    chart.axis = figure_label(figure);
    chart.quantity = level_of(figure);
    page.draw(chart.axis + ", with 95% intervals. Green is what is expected.", svg_of(chart));
  }
}

}  // namespace

Page page_of(const CheckResult& result) {
  Page page("balance check", check_answer(result), result.warnings);
  const bool has_verdicts = std::ranges::any_of(
      result.scenarios,
      [](const ScenarioCheck& scenario) { return scenario.is_new || scenario.difference; });
  if (has_verdicts) tell_verdicts(page, result);
  if (const Table bounds = bounds_table(result, has_verdicts); bounds.rows().size() > 1) {
    page.show(bounds);
  }
  if (!has_verdicts) draw_bounds(page, result);

  for (const std::string& name : result.missing) {
    page.say(fmt::format("{} is {}.", name, missing_text(result)));
  }
  for (const SkippedFile& file : result.skipped) {
    page.say(fmt::format("Skipped {}: {}.", file.name, file.reason));
  }

  if (const Table bounds = bounds_table(result, false); has_verdicts && bounds.rows().size() > 1) {
    page.begin_details("Expectations");
    page.show(bounds);
    draw_bounds(page, result);
  }
  Table notes("ll", {"scenario", "note"});
  for (const ScenarioCheck& scenario : result.scenarios) {
    for (const std::string& note : scenario.summary.warnings) notes.add({scenario.name, note});
  }
  if (notes.rows().size() > 1) {
    page.begin_details("Notes on each scenario");
    page.show(notes);
  }
  return page;
}

}  // namespace skerry
