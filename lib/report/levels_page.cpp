#include <fmt/format.h>

#include "core/numbers.hpp"
#include "os/png.hpp"
#include "render/canvas/contact_sheet.hpp"
#include "render/map/island_picture.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string levels_answer(const LevelStudy& study) {
  const std::string wanted =
      fmt::format("{} {}", figure_label(study.target.figure), bounds_text(study.target.bounds));
  if (study.picks.empty()) {
    return fmt::format("{}: NONE of {} was confirmed to give {}.", study.scenario,
                       count_of(study.searched, "island"), wanted);
  }
  std::vector<std::string> seeds;
  seeds.reserve(study.picks.size());
  for (const LevelPick& pick : study.picks) seeds.push_back(std::to_string(pick.island_seed));
  return fmt::format("{}: {} from {}, with {}: {}.", study.scenario, count_of(seeds.size(), "pick"),
                     count_of(study.searched, "island"), wanted, list_in_words(seeds, "and"));
}

Table pick_table(const LevelStudy& study) {
  const std::vector<FigureId> others = key_figures_after(study.target.figure);
  Table::Row heading{"island.seed", figure_label(others.front()), "95% interval"};
  for (const FigureId figure : std::span(others).subspan(1)) {
    heading.emplace_back(figure_label(figure));
  }
  heading.emplace_back("result");
  Table table(std::string(heading.size() - 1, 'r') + 'l', heading);
  for (const std::vector<LevelPick>* list : {&study.picks, &study.rejected}) {
    for (const LevelPick& pick : *list) {
      Table::Row row{std::to_string(pick.island_seed)};
      for (const FigureId figure : others) {
        row.push_back(quantity_text(pick.summary.figures[figure].estimate.mean, level_of(figure)));
        if (figure == others.front()) {
          row.push_back(interval_text(pick.check.figure.estimate, is_rate(figure)));
        }
      }
      row.emplace_back(!pick.check.passed           ? "missed on fresh seeds"
                       : pick.check.warning.empty() ? "ok"
                                                    : "ok, but near an end");
      table.add(row);
    }
  }
  return table;
}

}  // namespace

std::string sheet_of(const LevelStudy& study, int threads) {
  constexpr int kSide = 256;
  ContactSheet sheet(std::max(static_cast<int>(study.picks.size()), 1), kSide, 2);
  int place = 0;
  for (const LevelPick& pick : study.picks) {
    const PreparedScenario prepared(pick.scenario);
    Battle battle(prepared);
    battle.start(pick.summary.first_seed);
    const FigureSummary& figure = pick.check.figure;
    sheet.put(place++, draw_island(battle.world(), sheet.map_side(), threads, {.legend = false}),
              {fmt::format("seed {}", pick.island_seed),
               fmt::format("{} {}", figure.name,
                           quantity_text(figure.estimate.mean, level_of(study.target.figure)))});
  }
  return encode_png(sheet.image(), PngEffort::small);
}

Page page_of(const LevelStudy& study) {
  const auto& [figure, bounds] = study.target;
  Page page("balance islands: " + study.scenario, levels_answer(study), study.warnings);
  if (const Table table = pick_table(study); table.rows().size() > 1) page.show(table);
  if (!study.picks.empty()) {
    page.say(
        fmt::format("These figures are from {} that the search, of {}, never saw. To play a pick, "
                    "add --set island.seed={}.",
                    count_of(study.picks.front().summary.runs, "seed"),
                    count_of(study.search_battles, "battle"), study.picks.front().island_seed));
    if (!study.sheet.empty()) page.picture("The picks", study.sheet);
  }
  if (const auto& share = study.island_share) {
    page.say(
        fmt::format("The island decides {} of the variance in {} (95% interval {}). The rest is "
                    "the luck of each battle.",
                    percent(share->mean), figure_label(figure), interval_text(*share, true)));
  }
  if (study.without_battle > 0) {
    page.say(count_of(study.without_battle, "island") + " had no room for an enemy.");
  }
  page.draw("All the islands, by the mean of their first dozen battles",
            svg_of(study.spread, figure_label(figure), level_of(figure)));
  IntervalChart picks{IntervalChart::Kind::levels, figure_label(figure), level_of(figure), {}};
  for (const LevelPick& pick : study.picks) {
    picks.rows.push_back(
        {std::to_string(pick.island_seed), pick.check.figure.estimate, 0, bounds.min, bounds.max});
  }
  if (!picks.rows.empty()) {
    page.draw("The picks, with 95% intervals. Green is the target.", svg_of(picks));
  }
  return page;
}

}  // namespace skerry
