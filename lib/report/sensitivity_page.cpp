#include <fmt/format.h>

#include <numeric>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::vector<std::size_t> fields_by_total(const SobolAnalysis& analysis) {
  std::vector<std::size_t> order(analysis.indices.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) {
    return std::pair(-analysis.indices[i].total.value_or(Estimate()).mean, i);
  });
  return order;
}

std::string index_text(const std::optional<Estimate>& index) {
  if (!index) return "not defined";
  if (index->high == 0) return "0";
  return fmt::format("{:.2f} ({:.2f} to {:.2f})", index->mean, *index->low, *index->high);
}

std::string range_text(const Axis& axis) {
  if (axis.range) return number_text(axis.range->low) + ".." + number_text(axis.range->high);
  if (axis.values.size() > 4) return count_of(axis.values.size(), "value");
  return list_in_words(axis.values);
}

std::string sensitivity_answer(const Sensitivity& result) {
  const auto& [figure, analysis] = result.analyses.front();
  if (!analysis.deviation) {
    return fmt::format("{}: these runs do not show that any of the fields moves {}.",
                       result.scenario, figure_label(figure));
  }
  const std::vector<std::size_t> order = fields_by_total(analysis);
  const Estimate first = *analysis.indices[order[0]].total;
  std::vector<std::string> leaders;
  for (const std::size_t i : order) {
    if (analysis.indices[i].total->high >= first.low) leaders.push_back(result.design.axes[i].path);
  }
  if (leaders.size() > 1) {
    return fmt::format("{}: {} matter most to {}, and these runs cannot put them in order.",
                       result.scenario, list_in_words(leaders, "and"), figure_label(figure));
  }
  return fmt::format("{}: {} matters most to {}, with a part in {:.0f}% of its variance.",
                     result.scenario, leaders[0], figure_label(figure), first.mean * 100);
}

void tell_indices(Page& page, const Sensitivity& result, FigureId figure,
                  const SobolAnalysis& analysis) {
  Table table("llrrl", {"field", "range", "total (95% interval)", "first-order", ""});
  IntervalChart totals{IntervalChart::Kind::bars, "total index", Quantity::share, {}};
  IntervalChart firsts{IntervalChart::Kind::bars, "first-order index", Quantity::share, {}};
  for (const std::size_t i : fields_by_total(analysis)) {
    const Axis& axis = result.design.axes[i];
    const auto& [first, total] = analysis.indices[i];
    table.add({axis.path, range_text(axis), index_text(total), index_text(first),
               result.is_unused[i] ? "it changed no battle" : ""});
    if (!first || !total) continue;
    totals.rows.push_back({axis.path, *total});
    firsts.rows.push_back({axis.path, *first, 2});
  }
  if (analysis.deviation) {
    page.draw(fmt::format("Total: the share of the variance of {} that a field has a part in",
                          figure_label(figure)),
              svg_of(totals));
    page.draw("First-order: the share that it explains alone", svg_of(firsts));
  }
  page.show(table);
  page.say(fmt::format("Over these ranges, {} averages {}{}.", figure_label(figure),
                       quantity_text(analysis.mean, level_of(figure)),
                       analysis.deviation ? ", with a standard deviation of " +
                                                change_text(*analysis.deviation, figure).substr(1)
                                          : ""));
}

}  // namespace

Page page_of(const Sensitivity& sensitivity) {
  Page page("balance sensitivity: " + sensitivity.scenario, sensitivity_answer(sensitivity),
            sensitivity.warnings);
  for (const auto& [figure, analysis] : sensitivity.analyses) {
    const bool leads = figure == sensitivity.design.figure;
    if (!leads) page.begin_details(fmt::format("For {}", figure_label(figure)));
    tell_indices(page, sensitivity, figure, analysis);
    if (!leads) continue;
    page.say(fmt::format(
        "First-order is a field alone; total adds what it does together with the "
        "others. From {} in {}.",
        count_of(sensitivity.battles, "battle"), count_of(sensitivity.design.samples, "sample")));
  }
  return page;
}

}  // namespace skerry
