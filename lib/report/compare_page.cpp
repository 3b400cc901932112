#include <fmt/format.h>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string comparison_answer(const CompareStudy& comparison) {
  const std::string& reference = comparison.variants[0].scenario;
  if (comparison.contrasts.size() == 1) {
    return fmt::format("Against {}, {} is {}", reference, comparison.variants[1].scenario,
                       verdict_sentence(comparison.contrasts[0].difference));
  }
  std::vector<Verdict> verdicts;
  verdicts.reserve(comparison.contrasts.size());
  for (const Contrast& contrast : comparison.contrasts) {
    verdicts.push_back(contrast.difference.judgement.verdict);
  }
  return fmt::format("{} against {}: {}.", count_of(verdicts.size(), "variant"), reference,
                     count_verdicts(verdicts));
}

Table variant_table(const CompareStudy& comparison) {
  Table table("lrrrrl",
              {"variant", "win_rate", "change (95% interval)", "margin", "time", "verdict"});
  for (std::size_t i = 0; i < comparison.variants.size(); ++i) {
    const Summary& summary = comparison.variants[i];
    Table::Row row{summary.scenario, percent(summary.figures[kWinRate].estimate.mean), ""};
    for (const FigureId figure : {key_figures()[1], key_figures()[2]}) {
      row.push_back(short_number(summary.figures[figure].estimate.mean));
    }
    if (i > 0) {
      const Contrast& contrast = comparison.contrasts[i - 1];
      if (!contrast.difference.judgement.identical) {
        row[2] = shift_text(contrast.shifts[kWinRate].estimate, kWinRate);
      }
      row.emplace_back(name_of(contrast.difference.judgement.verdict));
    }
    table.add(row);
  }
  return table;
}

void tell_flips(Page& page, const std::string& lead, const Contrast& contrast) {
  constexpr std::size_t kMostNamed = 8;
  const Difference& difference = contrast.difference;
  const std::optional<Flip> typical = difference.typical_flip();
  if (!typical) return page.say(lead + "No seed's outcome flipped.");
  std::string seeds;
  for (std::size_t i = 0; i < std::min(difference.flips.size(), kMostNamed); ++i) {
    seeds += fmt::format("{}{}", i > 0 ? ", " : "", difference.flips[i].seed);
  }
  page.say(fmt::format(
      "{}The outcome flipped on {} of {} ({} to a win, {} from one): {}{}. Seed {} went from {} to "
      "{}:",
      lead, with_commas(difference.flips.size()), count_of(difference.judgement.pairs, "seed"),
      std::ranges::count(difference.flips, Outcome::win, &Flip::after),
      std::ranges::count(difference.flips, Outcome::win, &Flip::before), seeds,
      difference.flips.size() > kMostNamed ? " and more" : "", typical->seed,
      name_of(typical->before), name_of(typical->after)));
  page.suggest({"simrun " + contrast.flip_arguments[0], "simrun " + contrast.flip_arguments[1],
                "render-frames " + contrast.flip_arguments[1] + " -o flip.mp4"});
}

Table shift_table(const Summary& before, const Summary& after, const Contrast& contrast) {
  Table table("lrrr", {"metric", "before", "after", "change (95% interval)"});
  for (FigureId figure = 0; figure < kFigureCount; ++figure) {
    const double was = before.figures[figure].estimate.mean;
    const double is = after.figures[figure].estimate.mean;
    if (was == 0 && is == 0 && figure != kWinRate) continue;
    table.add({std::string(figure_name(figure)), quantity_text(was, level_of(figure)),
               quantity_text(is, level_of(figure)),
               shift_text(contrast.shifts[figure].estimate, figure)});
  }
  return table;
}

Table field_table(const CompareStudy& comparison) {
  Table table("llll", {"variant", "field", "from", "to"});
  for (std::size_t i = 0; i < comparison.contrasts.size(); ++i) {
    const std::vector<ChangedField>& fields = comparison.contrasts[i].fields;
    const std::string& name = comparison.variants[i + 1].scenario;
    if (fields.empty()) table.add({name, "no field differs"});
    for (const ChangedField& field : fields) {
      table.add({&field == &fields.front() ? name : "", field.path, field.before, field.after});
    }
  }
  return table;
}

}  // namespace

Page page_of(const CompareStudy& comparison) {
  const std::vector<Summary>& variants = comparison.variants;
  Page page("balance compare: " + variants[0].scenario, comparison_answer(comparison),
            comparison.warnings);
  page.show(variant_table(comparison));
  page.show(field_table(comparison));

  IntervalChart wins{IntervalChart::Kind::bars, "win_rate", Quantity::share, {}};
  std::vector<std::pair<std::string, const Difference*>> differences;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    wins.rows.push_back(
        {variants[i].scenario, variants[i].figures[kWinRate].estimate, i == 0 ? kQuietSeries : 0});
    if (i > 0) {
      differences.emplace_back(variants[i].scenario, &comparison.contrasts[i - 1].difference);
    }
  }
  page.draw(
      "Win rates. The seeds are paired, so judge by the changes, not by whether these overlap.",
      svg_of(wins));
  draw_differences(page, differences);

  for (std::size_t i = 0; i < differences.size(); ++i) {
    const auto& [name, difference] = differences[i];
    const std::string lead =
        differences.size() > 1 ? name + " is " + verdict_sentence(*difference) + ' ' : "";
    if (!difference->judgement.identical) tell_flips(page, lead, comparison.contrasts[i]);
  }
  for (std::size_t i = 0; i < differences.size(); ++i) {
    page.begin_details("Every metric: " + differences[i].first);
    page.show(shift_table(variants[0], variants[i + 1], comparison.contrasts[i]));
    page.say("The smallest shifts in win_rate, margin and time that these runs could detect: " +
             detectable_text(*differences[i].second) + '.');
  }
  return page;
}

}  // namespace skerry
