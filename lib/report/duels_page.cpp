#include <fmt/format.h>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::vector<std::string> names_at(const Duels& duels, const std::vector<std::size_t>& roles) {
  std::vector<std::string> names;
  std::ranges::transform(roles, std::back_inserter(names),
                         [&](std::size_t role) { return duels.roles[role].name; });
  return names;
}

std::string duels_answer(const Duels& duels) {
  std::multimap<double, std::string, std::greater<>> by_share;
  for (const Duelist& role : duels.roles) {
    if (role.mix.mean >= 0.005) by_share.emplace(role.mix.mean, role.name);
  }
  if (by_share.size() == 1) {
    return fmt::format("{}: at equal cost, nothing beats {}.", duels.scenario,
                       by_share.begin()->second);
  }
  std::vector<std::string> parts;
  for (const auto& [share, name] : by_share) {
    parts.push_back(fmt::format("{} {:.0f}%", name, 100 * share));
  }
  return fmt::format("{}: at equal cost, the mix that no other beats is {}.", duels.scenario,
                     list_in_words(parts, "and"));
}

HeatMap map_of(const Duels& duels, std::optional<Estimate> Duel::*figure, Quantity quantity) {
  HeatMap map{"against", "", {}, {}, quantity, {}};
  for (const Duelist& role : duels.roles) {
    map.xs.push_back(map.ys.emplace_back(role.name));
    for (const Duel& duel : role.against) {
      if (map.cells.emplace_back(duel.*figure)) map.high = std::max(map.high, (duel.*figure)->mean);
    }
  }
  return map;
}

Table duelist_table(const Duels& duels) {
  Table table("lrrrll", {"role", "cost", "bought", "share of the mix (95% interval)", "counters",
                         "dominated by"});
  for (const Duelist& role : duels.roles) {
    std::vector<std::size_t> countered;
    for (std::size_t j = 0; j < role.against.size(); ++j) {
      if (role.against[j].counters) countered.push_back(j);
    }
    const auto listed = [&](const std::vector<std::size_t>& roles) {
      return roles.size() > 3 ? count_of(roles.size(), "role")
                              : list_in_words(names_at(duels, roles), "and");
    };
    table.add({role.name, short_number(role.cost), std::to_string(role.count),
               estimate_text(role.mix, Quantity::share), listed(countered),
               listed(role.dominated_by)});
  }
  return table;
}

Table pair_table(const Duels& duels) {
  Table table("llrrrr", {"role", "against", "wins one to one", "wins at equal cost", "hits to kill",
                         "seconds to kill"});
  for (const Duelist& role : duels.roles) {
    for (std::size_t j = 0; j < role.against.size(); ++j) {
      const Duel& duel = role.against[j];
      const auto share = [](const std::optional<Estimate>& wins) {
        return wins ? percent(wins->mean) : "";
      };
      const auto number = [](const std::optional<Estimate>& value) {
        return value ? short_number(value->mean) : "never";
      };
      table.add({role.name, duels.roles[j].name, share(duel.one_to_one), share(duel.equal_cost),
                 number(duel.hits_to_kill), number(duel.time_to_kill)});
    }
  }
  return table;
}

}  // namespace

Page page_of(const Duels& duels) {
  constexpr std::size_t kMostCycles = 6;
  Page page("balance duels: " + duels.scenario, duels_answer(duels), duels.warnings);
  page.show(duelist_table(duels));
  for (const std::vector<std::size_t>& cycle :
       std::span(duels.cycles).first(std::min(duels.cycles.size(), kMostCycles))) {
    page.say(fmt::format("A cycle: {}, which counters {}.",
                         fmt::join(names_at(duels, cycle), " counters "),
                         duels.roles[cycle.front()].name));
  }
  if (duels.cycles.empty()) page.say("There is no cycle of counters.");
  page.say(
      fmt::format("Each pair fought {} one to one, and as many with a budget of {} for each side.",
                  count_of(duels.runs, "battle"), short_number(duels.budget)));
  page.draw("How often the row's role wins at equal cost",
            svg_of(map_of(duels, &Duel::equal_cost, Quantity::share)));
  page.draw("How often it wins one to one",
            svg_of(map_of(duels, &Duel::one_to_one, Quantity::share)));
  page.draw("The hits that it takes to kill one who does not fight back",
            svg_of(map_of(duels, &Duel::hits_to_kill, Quantity::number)));
  page.draw("The seconds from its first hit to that kill",
            svg_of(map_of(duels, &Duel::time_to_kill, Quantity::number)));
  page.begin_details("Every pair");
  page.show(pair_table(duels));
  return page;
}

}  // namespace skerry
