#include <fmt/format.h>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string matchups_answer(const Matchups& result) {
  const RankedSquad& best = result.squads.front();
  const auto rivals =
      static_cast<std::uint64_t>(std::ranges::count_if(
          result.squads, [](const RankedSquad& squad) { return squad.overall.contends; })) -
      1;
  return fmt::format("{} leads {}, with a {} of {}{}.", result.name_of(best),
                     count_of(result.squads.size(), "squad"), figure_label(result.figure),
                     estimate_text(result.score(best.overall), level_of(result.figure)),
                     rivals > 0 ? "; " + count_of(rivals, "other") + " may be as good" : "");
}

Table squad_table(const Matchups& result, std::size_t rows) {
  Table table("rlrrrl", {"rank", "squad", result.has_costs() ? "cost" : "",
                         "win rate (95% interval)", "margin (95% interval)", ""});
  for (std::size_t i = 0; i < std::min(rows, result.squads.size()); ++i) {
    const RankedSquad& squad = result.squads[i];
    const SquadStanding& standing = squad.overall;
    table.add({std::to_string(i + 1), result.name_of(squad),
               result.has_costs() ? short_number(result.cost_of(squad)) : "",
               estimate_text(standing.win_rate, Quantity::share),
               estimate_text(standing.margin, Quantity::number),
               standing.contends   ? "contender"
               : squad.dropped_out ? "dropped after " + count_of(squad.runs, "run")
                                   : ""});
  }
  return table;
}

void tell_bargains(Page& page, const Matchups& result) {
  constexpr std::size_t kMostNamed = 8;
  Table table("lrlr", {"squad", "cost", "is clearly beaten by", "for"});
  std::size_t beaten = 0;
  for (const RankedSquad& squad : result.squads) {
    if (!squad.beaten_by || ++beaten > kMostNamed) continue;
    const RankedSquad& rival = result.squads[*squad.beaten_by];
    table.add({result.name_of(squad), short_number(result.cost_of(squad)), result.name_of(rival),
               short_number(result.cost_of(rival))});
  }
  if (beaten == 0) return;
  page.say(fmt::format("A cheaper squad beats {} of the {}.{}", with_commas(beaten),
                       with_commas(result.squads.size()),
                       beaten > kMostNamed ? " These are the best of them:" : ""));
  page.show(table);
}

Table winner_table(const Matchups& result) {
  Table table("llrr", {"scenario", "its best squad", figure_label(result.figure), "contenders"});
  for (std::size_t s = 0; s < result.scenarios.size(); ++s) {
    const RankedSquad& best = *std::ranges::find_if(
        result.squads, [&](const RankedSquad& squad) { return squad.by_scenario[s].leads; });
    table.add({result.scenarios[s], result.name_of(best),
               estimate_text(result.score(best.by_scenario[s]), level_of(result.figure)),
               std::to_string(std::ranges::count_if(result.squads, [&](const RankedSquad& squad) {
                 return squad.by_scenario[s].contends;
               }))});
  }
  return table;
}

void tell_roles(Page& page, const Matchups& result) {
  Table table("lrl", {"role",
                      result.limits.least == result.limits.most && !result.limits.budget
                          ? "worth of a place (95% interval)"
                          : "worth of one more (95% interval)",
                      ""});
  IntervalChart chart{
      IntervalChart::Kind::bars, change_label(result.figure), change_of(result.figure), {}};
  std::multimap<double, const RoleVerdict*, std::greater<>> by_worth;
  for (const RoleVerdict& role : result.roles) by_worth.emplace(role.worth.mean, &role);
  for (const auto& [worth, role] : by_worth) {
    const char* remark =
        role->overpriced    ? "overpriced: in no contender, and others are worth more for the cost"
        : role->underpriced ? "underpriced: the best squad spends most of its budget on it"
        : role->dominant    ? "dominant: in every contender, and most of the best"
        : role->essential   ? "essential: in every contender"
        : role->useless     ? "useless: in no contender"
                            : "";
    table.add({role->name, shift_text(role->worth, result.figure), remark});
    chart.rows.push_back({role->name, role->worth,
                          role->dominant || role->useless || role->overpriced || role->underpriced
                              ? kAlarmSeries
                              : 0});
  }
  page.show(table);
  const bool has_alarm =
      std::ranges::any_of(chart.rows, [](const auto& row) { return row.series == kAlarmSeries; });
  page.draw(fmt::format("What a place gains by going to a role, and not to another{}",
                        has_alarm ? ". Orange is dominant, useless or wrongly priced." : ""),
            svg_of(chart));
}

void draw_squads(Page& page, const Matchups& result) {
  constexpr std::size_t kMostDrawn = 36;
  const std::string name(figure_label(result.figure));
  IntervalChart ranking{IntervalChart::Kind::bars, name, level_of(result.figure), {}};
  HeatMap map{"scenario",
              "squad",
              result.scenarios,
              {},
              ranking.quantity,
              {},
              is_rate(result.figure) ? 0.0 : -1.0,
              1};
  for (const RankedSquad& squad :
       std::span(result.squads).first(std::min(kMostDrawn, result.squads.size()))) {
    ranking.rows.push_back({map.ys.emplace_back(result.name_of(squad)), result.score(squad.overall),
                            squad.overall.contends ? 0 : kQuietSeries});
    for (const SquadStanding& standing : squad.by_scenario) {
      map.cells.emplace_back(result.score(standing));
    }
  }
  const std::string which =
      result.squads.size() > kMostDrawn ? fmt::format("The {} best squads", kMostDrawn) : "Squads";
  page.draw(fmt::format("{} by {}, with 95% intervals. Contenders are blue.", which, name),
            svg_of(ranking));
  if (result.scenarios.size() > 1) page.draw(name + " in each scenario", svg_of(map));
}

}  // namespace

Page page_of(const Matchups& matchups) {
  constexpr std::size_t kFewRows = 10;
  constexpr std::size_t kManyRows = 2000;
  Page page("balance matchups", matchups_answer(matchups), matchups.warnings);
  page.show(squad_table(matchups, kFewRows));
  if (matchups.scenarios.size() > 1) page.show(winner_table(matchups));
  page.say(
      fmt::format("Each squad{} fought {} on the same {}. A contender is one that these runs do "
                  "not show to be worse than the best.",
                  matchups.is_after_a_round ? " that led a race on other seeds" : "",
                  matchups.scenarios.size() > 1 ? count_of(matchups.scenarios.size(), "scenario")
                                                : matchups.scenarios.front(),
                  count_of(matchups.runs, "seed")));
  tell_roles(page, matchups);
  tell_bargains(page, matchups);
  draw_squads(page, matchups);
  if (matchups.squads.size() > kFewRows) {
    page.begin_details("The ranking");
    page.show(squad_table(matchups, kManyRows));
  }
  return page;
}

}  // namespace skerry
