#include "report/phrases.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "stats/distributions.hpp"

namespace skerry {
namespace {

std::string signed_text(double value, FigureId figure) {
  const std::string text = quantity_text(value, change_of(figure));
  return !is_rate(figure) && value > 0 && text != "0" ? '+' + text : text;
}

std::string_view unit_of(FigureId figure) {
  return is_rate(figure) ? " points" : figure_name(figure) == "time" ? " s" : "";
}

// The key figures' shifts, of those that pass a test.
template <class Test>
std::string list_shifts(const Judgement& judgement, Test is_listed) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < judgement.evidence.size(); ++i) {
    const FigureId figure = key_figures()[i];
    if (!is_listed(judgement.evidence[i])) continue;
    parts.push_back(fmt::format("{} {}", figure_label(figure),
                                shift_text(judgement.evidence[i].shift.estimate, figure)));
  }
  return list_in_words(parts, "and");
}

}  // namespace

std::string in_words(std::string_view field) {
  static const std::map<std::string_view, std::string> exceptions{
      {"squad_alive", "squad's survivors"},
      {"enemies_alive", "enemy's survivors"},
      {"squad_hp", "squad's hit points left"},
      {"enemy_hp", "enemy's hit points left"},
      {"player_distance", "distance that the player went"},
      {"unit_steps", "moves simulated"}};
  if (exceptions.contains(field)) return exceptions.at(field);
  std::string words(field);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string change_label(FigureId figure) {
  return fmt::format("change in {}{}{}", figure_label(figure), unit_of(figure).empty() ? "" : ",",
                     unit_of(figure));
}

std::string source_text(const DamageSource& source) {
  const auto& [role, ability] = source;
  return ability == "attack" ? role : fmt::format("{}'s {}", role, ability);
}

Quantity level_of(FigureId figure) { return is_rate(figure) ? Quantity::share : Quantity::number; }
Quantity change_of(FigureId figure) {
  return is_rate(figure) ? Quantity::points : Quantity::number;
}

std::string change_text(double change, FigureId figure) {
  return signed_text(change, figure).append(unit_of(figure));
}

std::string shift_text(const Estimate& shift, FigureId figure) {
  if (!shift.low || !shift.high) return change_text(shift.mean, figure) + " (no interval)";
  return fmt::format("{} ({} to {})", change_text(shift.mean, figure),
                     signed_text(*shift.low, figure), signed_text(*shift.high, figure));
}

std::string bounds_text(const Bounds& bounds) {
  if (bounds.min && bounds.max) {
    return bounds.min == bounds.max ? fmt::format("{}", *bounds.min)
                                    : fmt::format("{} to {}", *bounds.min, *bounds.max);
  }
  return bounds.min ? fmt::format("at least {}", *bounds.min)
                    : fmt::format("at most {}", bounds.max.value_or(0));
}

std::string bound_result(const BoundCheck& check, std::string_view failure) {
  const std::string_view result = check.passed ? "ok" : failure;
  return check.warning.empty() ? std::string(result)
                               : fmt::format("{} ({})", result, check.warning);
}

std::string verdict_sentence(const Difference& difference) {
  const Judgement& judgement = difference.judgement;
  switch (judgement.verdict) {
    case Verdict::identical: return "identical: every battle went just the same.";
    case Verdict::equivalent:
      return fmt::format("equivalent: {} of {} changed, but the odds stayed within the tolerances.",
                         with_commas(difference.changed), count_of(judgement.pairs, "battle"));
    case Verdict::shifted:
      return fmt::format("shifted: {}.",
                         list_shifts(judgement, std::mem_fn(&Evidence::is_significant)));
    case Verdict::inconclusive: break;
  }
  return fmt::format("inconclusive: {} may or may not matter. {} would settle it.",
                     list_shifts(judgement, std::not_fn(&Evidence::is_tolerated)),
                     judgement.runs_to_settle
                         ? "About " + count_of(*judgement.runs_to_settle, "run")
                         : "More runs");
}

std::string count_verdicts(const std::vector<Verdict>& verdicts) {
  std::vector<std::string> parts;
  for (const Verdict verdict :
       {Verdict::shifted, Verdict::inconclusive, Verdict::equivalent, Verdict::identical}) {
    if (const auto count = std::ranges::count(verdicts, verdict); count > 0) {
      parts.push_back(fmt::format("{} {}", count, name_of(verdict)));
    }
  }
  return list_in_words(parts, "and");
}

std::string detectable_text(const Difference& difference) {
  std::string text;
  for (std::size_t i = 0; i < key_figures().size(); ++i) {
    const FigureId figure = key_figures()[i];
    const std::optional<double>& size = difference.judgement.evidence[i].detectable;
    text += i > 0 ? ", " : "";
    text += size ? short_number(round_to_digits(*size * (is_rate(figure) ? 100 : 1), 2))
                       .append(unit_of(figure))
                 : "not defined";
  }
  return text;
}

void draw_differences(Page& page,
                      const std::vector<std::pair<std::string, const Difference*>>& rows) {
  for (std::size_t i = 0; i < key_figures().size() && !rows.empty(); ++i) {
    const FigureId figure = key_figures()[i];
    IntervalChart chart{
        IntervalChart::Kind::differences, change_label(figure), change_of(figure), {}};
    for (const auto& [name, difference] : rows) {
      const Evidence& evidence = difference->judgement.evidence[i];
      const std::size_t series = difference->judgement.identical ? kQuietSeries
                                 : evidence.is_significant()     ? kAlarmSeries
                                                                 : 0;
      chart.rows.push_back(
          {name, evidence.shift.estimate, series, -evidence.tolerance, evidence.tolerance});
    }
    page.draw(fmt::format("Change in {}, with its 95% interval. Green is the tolerance, and orange "
                          "is significant.",
                          figure_label(figure)),
              svg_of(chart));
  }
}

std::vector<std::string> failures_of(const ScenarioCheck& scenario) {
  std::vector<std::string> lines;
  if (scenario.fails_comparison) {
    lines.push_back(scenario.difference ? verdict_sentence(*scenario.difference)
                                        : "new: there is nothing to compare it with.");
  }
  for (const BoundCheck& check : scenario.bounds) {
    if (check.passed) continue;
    lines.push_back(fmt::format("{} is {}, but should be {}.", in_words(check.figure.name),
                                estimate_text(check.figure.estimate, Quantity::number),
                                bounds_text(check.bounds)));
  }
  return lines;
}

std::string missing_text(const CheckResult& result) {
  if (result.updated) return "missing: it was there before, and has left the baseline";
  if (!result.fails_on_missing) return "missing: it was there before";
  return fmt::format(
      "missing: it was there before, and nothing guards it now. If that is meant, {}",
      result.has_baseline ? "check its folder with --update" : "add --fail-on shifted");
}

std::string_view nothing_checked(const CheckResult& result) {
  if (!result.scenarios.empty()) return "every scenario is new, so nothing was compared";
  return result.compares ? "there was no scenario to check"
                         : "there was no scenario with an `expect` to check";
}

}  // namespace skerry
