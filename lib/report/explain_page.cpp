#include <fmt/format.h>

#include "core/numbers.hpp"
#include "experiment/studies/axis.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

constexpr std::size_t kMostTolls = 8;  // Of each team. The files have them all.

void tell_levers(Page& page, const Explanation& explanation) {
  const FigureId figure = explanation.figure;
  if (explanation.levers.empty()) return;
  page.heading("What changes the odds");
  Table table("lrrrr", {"number", "less, today, more", figure_label(figure) + " with less",
                        "with more", "effect of more"});
  IntervalChart chart{
      IntervalChart::Kind::differences, change_label(figure), change_of(figure), {}};
  for (const Lever& lever : explanation.levers) {
    table.add({lever.path, fmt::format("{}, {}, {}", lever.less, lever.value, lever.more),
               quantity_text(lever.at_less, level_of(figure)),
               quantity_text(lever.at_more, level_of(figure)), shift_text(lever.effect, figure)});
    chart.rows.push_back({lever.path, lever.effect, lever.effect.mean < 0 ? kAlarmSeries : 0});
  }
  page.draw("What a tenth more of each number causes", svg_of(chart));
  page.show(table);
  page.say(
      fmt::format("Each moves by a tenth, and a whole number by at least 1. A race picked these "
                  "from {}, and {} confirmed them. The intervals allow for how many were tried.",
                  count_of(explanation.levers_tried, "number"),
                  count_of(explanation.lever_runs, "fresh seed")));
}

void tell_time(Page& page, const Account& account) {
  page.heading("How a battle goes");
  const HealthBands& health = account.health;
  for (const Team team : kTeams) {
    CurveChart chart{"seconds", {}, Quantity::share, {}, false};
    for (const auto& [name, band] : {std::pair{"battles that are won", &health.of_wins[team]},
                                     {"battles that are lost", &health.of_losses[team]}}) {
      while (chart.xs.size() < band->size()) {
        chart.xs.push_back(number_text(health.step * static_cast<double>(chart.xs.size())));
      }
      chart.curves.push_back({name, {band->begin(), band->end()}});
    }
    for (Curve& curve : chart.curves) curve.points.resize(chart.xs.size());
    if (!chart.xs.empty()) {
      page.draw(fmt::format("The {}'s health: the median, and eight battles in ten", name_of(team)),
                svg_of(chart));
    }
  }
  Table table("lr", {"the squad is", "share of the time"});
  for (std::size_t i = 0; i < account.activities.size(); ++i) {
    table.add(
        {std::string(kActivityNames[i]), estimate_text(account.activities[i], Quantity::share)});
  }
  page.show(table);
}

void show_tolls(Page& page, const std::vector<Toll>& tolls, const std::string& victims) {
  const bool has_killers = !tolls.empty() && !tolls.front().killer.first.empty();
  Table table("lllr", {"side", victims, has_killers ? "killed by" : "", "deaths in a battle"});
  PerTeam<std::size_t> shown;
  for (const Toll& toll : tolls) {
    if (++shown[toll.team] > kMostTolls) continue;
    table.add({std::string(name_of(toll.team)), toll.victim,
               has_killers ? source_text(toll.killer) : "",
               fmt::format("{:.2f}", toll.count.mean)});
  }
  if (!tolls.empty()) page.show(table);
}

void tell_deaths(Page& page, const Explanation& explanation) {
  const Account& account = explanation.account;
  if (account.kills.empty()) return;
  page.heading("Who falls, and to what");
  Table first("lrrr",
              {"first of the squad to fall", "share of battles", "after", "the squad still wins"});
  for (const FirstDeath& death : account.first_deaths) {
    first.add({death.role, percent(death.share.mean), fmt::format("{:.1f} s", death.time.mean),
               estimate_text(death.win_rate, Quantity::share)});
  }
  if (!account.first_deaths.empty()) page.show(first);
  show_tolls(page, account.kills, "role");
  Table wounds("lr", {fmt::format("in the player's last {:g} s, hit by", kLastMoments.seconds()),
                      "share of the damage"});
  for (const Wound& wound : account.last_wounds) {
    wounds.add({source_text(wound.source), estimate_text(wound.share, Quantity::share)});
  }
  if (!account.last_wounds.empty()) page.show(wounds);

  page.heading("Where");
  if (!explanation.death_map.empty()) {
    page.picture(
        "Deaths in the first battles: white dots are the squad's, and red crosses the enemy's",
        explanation.death_map);
  }
  show_tolls(page, account.by_terrain, "terrain");
  show_tolls(page, account.by_group, "in the fight with");
}

void tell_members(Page& page, const Explanation& explanation) {
  page.heading("What each member does");
  Table table("lrrrr", {"role", "worth of one, in " + figure_label(explanation.figure), "overkill",
                        "overhealing", "without a target"});
  const auto share = [](double part, double whole) {
    return whole > 0 ? percent(part / whole) : "";
  };
  const auto add = [&](const std::string& role, const std::string& worth) {
    const Effort& effort = explanation.account.efforts.at(role);
    table.add({role, worth, share(effort.overkill, effort.damage + effort.overkill),
               share(effort.overhealing, effort.healing + effort.overhealing),
               share(effort.idle, effort.fighting)});
  };
  for (const MemberWorth& member : explanation.members) {
    add(member.role, shift_text(member.worth, explanation.figure));
  }
  for (const auto& [role, effort] : explanation.account.efforts) {
    if (std::ranges::count(explanation.members, role, &MemberWorth::role) == 0) add(role, "");
  }
  page.show(table);
  page.say(
      "A member's worth is what the squad loses on the same seeds without it. Overkill and "
      "overhealing are the shares that were wasted. "
      "The last column is the share of its time in fights with no target in range.");
}

}  // namespace

Page page_of(const Explanation& explanation) {
  const std::vector<std::string> findings = findings_of(explanation);
  Page page("balance explain: " + explanation.summary.scenario, findings.front(),
            explanation.summary.warnings);
  for (const std::string& finding : std::span(findings).subspan(1)) page.say(finding);
  tell_levers(page, explanation);
  tell_time(page, explanation.account);
  tell_deaths(page, explanation);
  tell_members(page, explanation);
  page.heading("Battles to watch");
  for (const ExampleBattle& example : explanation.examples) {
    page.say(fmt::format("A {}: seed {}.", in_words(example.kind), example.seed));
    if (!example.page.empty()) page.embed("", example.page);
    page.suggest({"render-frames " + example.arguments + " -o battle.html"});
  }
  return page;
}

}  // namespace skerry
