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
  return fmt::format(
      "{} against {}{}: {}.", count_of(verdicts.size() / comparison.pilots, "variant"), reference,
      comparison.pilots > 1 ? ", for each of " + count_of(comparison.pilots, "pilot") : "",
      count_verdicts(verdicts));
}

Table variant_table(const CompareStudy& comparison) {
  Table table("lrrrrl",
              {"variant", "win rate", "change (95% interval)", "margin", "time", "verdict"});
  for (std::size_t i = 0; i < comparison.variants.size(); ++i) {
    const Summary& summary = comparison.variants[i];
    Table::Row row{comparison.label_of(i), percent(summary.figures[kWinRate].estimate.mean), ""};
    for (const FigureId figure : {key_figures()[1], key_figures()[2]}) {
      row.push_back(short_number(summary.figures[figure].estimate.mean));
    }
    if (const Contrast* found = comparison.contrast_for(i)) {
      const Contrast& contrast = *found;
      if (!contrast.difference.judgement.identical) {
        row[2] = shift_text(contrast.shifts[kWinRate].estimate, kWinRate);
      }
      row.emplace_back(name_of(contrast.difference.judgement.verdict));
    }
    table.add(row);
  }
  return table;
}

void tell_flips(Page& page, const std::string& lead, const Contrast& contrast,
                bool is_played_by_bot) {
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
  if (is_played_by_bot) return;  // Those commands could not start it.
  page.suggest({"simrun " + contrast.flip_arguments[0], "simrun " + contrast.flip_arguments[1],
                "render-frames " + contrast.flip_arguments[1] + " -o flip.mp4"});
}

Table shift_table(const Summary& before, const Summary& after, const Contrast& contrast) {
  Table table("lrrr", {"metric", "before", "after", "change (95% interval)"});
  for (FigureId figure = 0; figure < kFigureCount; ++figure) {
    const double was = before.figures[figure].estimate.mean;
    const double is = after.figures[figure].estimate.mean;
    if (was == 0 && is == 0 && figure != kWinRate) continue;
    table.add({figure_label(figure), quantity_text(was, level_of(figure)),
               quantity_text(is, level_of(figure)),
               shift_text(contrast.shifts[figure].estimate, figure)});
  }
  return table;
}

Table field_table(const CompareStudy& comparison) {
  Table table("llll", {"variant", "field", "from", "to"});
  for (std::size_t i = 0; i < comparison.contrasts.size() / comparison.pilots; ++i) {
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

  IntervalChart wins{IntervalChart::Kind::bars, "win rate", Quantity::share, {}};
  std::vector<std::pair<std::string, const Difference*>> differences;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    const Contrast* contrast = comparison.contrast_for(i);
    wins.rows.push_back({comparison.label_of(i), variants[i].figures[kWinRate].estimate,
                         contrast == nullptr ? kQuietSeries : 0});
    if (contrast != nullptr) {
      differences.emplace_back(comparison.label_of(i), &contrast->difference);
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
    if (!difference->judgement.identical) {
      tell_flips(page, lead, comparison.contrasts[i],
                 variants[0].pilot == name_of(PilotKind::external));
    }
  }
  for (std::size_t i = 0; i < differences.size(); ++i) {
    page.begin_details("Every metric: " + differences[i].first);
    const Contrast& contrast = comparison.contrasts[i];
    page.show(shift_table(variants[contrast.reference], variants[contrast.variant], contrast));
    page.say("The smallest shifts in win rate, margin and time that these runs could detect: " +
             detectable_text(*differences[i].second) + '.');
  }
  return page;
}

}  // namespace skerry
