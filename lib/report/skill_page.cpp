#include <fmt/format.h>

#include "core/numbers.hpp"
#include "experiment/studies/axis.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string break_even_text(const BreakEven& point) {
  if (point.mean) return fmt::format("{:.3g}", *point.mean);
  if (point.low) return fmt::format("above {:.3g}", *point.low);
  return point.high ? fmt::format("below {:.3g}", *point.high) : "unknown";
}

Table::Row playstyle_row(const Playstyle& style, bool has_break_even) {
  const Estimate& wins = style.summary.figures[kWinRate].estimate;
  Table::Row row{in_words(style.name), percent(wins.mean), interval_text(wins, true)};
  if (!has_break_even) return row;
  const auto& [mean, low, high] = style.break_even;
  const auto end = [](std::optional<double> value) {
    return value ? fmt::format("{:.3g}", *value) : "?";
  };
  row.push_back(break_even_text(style.break_even));
  row.push_back(mean ? end(low) + " to " + end(high) : "");
  return row;
}

std::string skill_answer(const SkillStudy& study) {
  std::vector<std::string> rates;
  std::vector<std::string> points;
  for (const Playstyle& pilot : study.pilots) {
    rates.push_back(fmt::format("{}{} {:.0f}%", pilot.name, rates.empty() ? " wins" : "",
                                100 * pilot.summary.figures[kWinRate].estimate.mean));
    points.push_back(break_even_text(pilot.break_even));
  }
  return fmt::format("{}: {}. They win half at a power.enemy of {}.", study.scenario,
                     list_in_words(rates, "and"), list_in_words(points, "and"));
}

CurveChart power_chart(std::span<const Playstyle* const> styles) {
  std::map<double, std::size_t> places;
  for (const Playstyle* style : styles) {
    for (const Dose& dose : style->curve) places[dose.level];
  }
  CurveChart chart{"power.enemy", {}, Quantity::share, {}};
  for (auto& [level, place] : places) {
    place = chart.xs.size();
    chart.xs.push_back(number_text(level));
  }
  for (const Playstyle* style : styles) {
    Curve& curve = chart.curves.emplace_back(
        Curve{style->name, std::vector<std::optional<Estimate>>(places.size())});
    for (const Dose& dose : style->curve) {
      curve.points[places[dose.level]] = wilson_interval(dose.wins, dose.runs);
    }
  }
  return chart;
}

void draw_break_evens(Page& page, const SkillStudy& study) {
  std::vector<const Playstyle*> pilots;
  IntervalChart points{
      IntervalChart::Kind::levels, "power.enemy at which it wins half", Quantity::number, {}};
  const auto add = [&](const Playstyle& style, const std::string& label, std::size_t series) {
    const auto& [mean, low, high] = style.break_even;
    if (mean) {
      points.rows.push_back({label, {*mean, low.value_or(*mean), high.value_or(*mean)}, series});
    }
  };
  for (const Playstyle& pilot : study.pilots) {
    add(pilot, pilot.name, pilots.size());
    pilots.push_back(&pilot);
  }
  for (const Playstyle& style : study.restrictions) {
    add(style, "expert, " + in_words(style.name), kQuietSeries);
  }
  page.draw("Wins against the enemy's power, with 95% intervals", svg_of(power_chart(pilots)));
  if (!points.rows.empty()) {
    page.draw("Break-evens, with 95% intervals. Higher is better play.", svg_of(points));
  }
}

}  // namespace

Page page_of(const SkillStudy& study) {
  Page page("balance skill: " + study.scenario, skill_answer(study), study.warnings);
  draw_break_evens(page, study);
  Table pilots("lrrrr", {"pilot", "win rate", "95% interval", "break-even", "95% interval"});
  for (const Playstyle& pilot : study.pilots) pilots.add(playstyle_row(pilot, true));
  page.show(pilots);

  Table restrictions("lrrrrr", {"expert, with", "win rate", "95% interval", "break-even",
                                "95% interval", "change"});
  const std::optional<double>& unrestricted = study.pilots.back().break_even.mean;
  for (const Playstyle& style : study.restrictions) {
    Table::Row row = playstyle_row(style, true);
    if (unrestricted && style.break_even.mean) {
      row.push_back(fmt::format("{:+.0f}%", 100 * (*style.break_even.mean / *unrestricted - 1)));
    }
    restrictions.add(row);
  }
  page.show(restrictions);

  Table plans("lrr", {"one plan throughout", "win rate", "95% interval"});
  for (const Playstyle& plan : study.plans) plans.add(playstyle_row(plan, false));
  page.show(plans);
  page.say(
      fmt::format("Each win rate is of {}, at the scenario's own power.enemy of {}. That scales "
                  "the enemy's hit points, damage, healing and shields.",
                  count_of(study.pilots.front().summary.runs, "battle"), number_text(study.power)));
  return page;
}

}  // namespace skerry
