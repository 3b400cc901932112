#include "experiment/explain/explain.hpp"

#include <fmt/format.h>

#include "experiment/results/difference.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

std::vector<ExampleBattle> choose_examples(const BaseScenario& base, const RunRows& rows) {
  const FigureId margin = find_figure("margin");
  std::vector<ExampleBattle> examples;
  const auto add = [&](const char* kind, const RunRow& row) {
    if (std::ranges::count(examples, row.seed, &ExampleBattle::seed) > 0) return;
    examples.push_back({kind, row.seed, base.arguments(base.scenario(), row.seed)});
  };
  for (const Outcome outcome : {Outcome::win, Outcome::loss}) {
    std::vector<const RunRow*> alike;
    for (const RunRow& row : rows) {
      if (row.outcome == outcome) alike.push_back(&row);
    }
    std::ranges::stable_sort(alike, {}, [&](const RunRow* row) { return row->value(margin); });
    if (!alike.empty()) {
      add(outcome == Outcome::win ? "typical_win" : "typical_loss", *alike[alike.size() / 2]);
    }
  }
  add("close_call", *std::ranges::min_element(
                        rows, {}, [&](const RunRow& row) { return std::abs(row.value(margin)); }));
  return examples;
}

Work work_without(const BaseScenario& base, const std::vector<MemberWorth>& members,
                  const Seeds& seeds) {
  const auto scenario = [&](std::size_t i) {
    HeadCount squad = base.scenario().battle.squad;
    --squad.by_role.at(members[i].role);
    return base.with({"squad=" + inline_yaml(slot_of(squad))}, "the study");
  };
  return {members.size(), scenario, seeds};
}

bool is_near_an_end(const Summary& summary) {
  constexpr double kNearAnEnd = 0.03;
  return std::abs(summary.figures[kWinRate].estimate.mean - 0.5) >= 0.5 - kNearAnEnd;
}

}  // namespace

Explanation explain(const BaseScenario& base, const Seeds& seeds, Runner& runner,
                    const std::function<std::string(const World&)>& list_units,
                    const std::function<void(const std::string&)>& take_rows) {
  Explanation result;
  result.scenario = base.scenario();
  const BattleSettings& battle = result.scenario.battle;
  for (const auto& [role, count] : battle.squad.by_role) {
    if (count > 0 && battle.player) result.members.push_back({role, {}});
  }
  const std::uint64_t race_runs = std::clamp<std::uint64_t>(seeds.size() / 16, 12, 300);
  result.lever_runs = std::clamp<std::uint64_t>(seeds.size() / 4, 20, 10'000);
  const Seeds spare = seeds.others(race_runs + result.lever_runs);
  const Seeds member_seeds = seeds.first(std::min(seeds.size(), 2 * result.lever_runs));
  std::vector<Lever> levers = list_levers(base);
  result.levers_tried = levers.size();
  runner.expect(seeds.size() + result.members.size() * member_seeds.size() +
                (levers.size() + 48) * race_runs * 2 / 3 + 20 * result.lever_runs);

  Accountant accountant;
  RunRows rows;
  Work watched = work_of({base.scenario()}, seeds);
  watched.watch = [&](Battle& played) {
    Recap recap = recap_of(played);
    if (list_units) recap.unit_rows = list_units(played.world());
    return recap;
  };
  const auto take_summary = [&](std::size_t /*only*/, Tally tally) {
    result.summary = tally.summarize();
    rows = std::move(tally).take_rows();
  };
  const auto take_recap = [&](const RunResult& run) {
    if (!run.ending) return;
    const auto& recap = std::any_cast<const Recap&>(run.watched);
    accountant.add(recap, run.ending->outcome);
    if (list_units) take_rows(recap.unit_rows);
  };
  if (!runner.does_only_part()) {  // No store keeps recaps, so they are no use to play in advance.
    runner.run({watched}, take_summary, take_recap);
    result.account = accountant.close();
    result.examples = choose_examples(base, rows);
    if (is_near_an_end(result.summary)) result.figure = find_figure("margin");
  }

  levers = shortlist_levers(base, std::move(levers), spare.first(race_runs), runner);
  RunRows less;
  const Workload plan{work_for(base, levers, spare.slice(race_runs, spare.size())),
                      work_without(base, result.members, member_seeds)};
  runner.run(plan, [&](std::size_t i, Tally tally) {
    if (i >= 2 * levers.size()) {
      if (!tally.rows().empty()) {
        result.members[i - 2 * levers.size()].worth =
            find_shift(tally.rows(), rows, result.figure).estimate;
      }
    } else if (i % 2 == 0) {
      less = std::move(tally).take_rows();
    } else {
      measure_lever(levers[i / 2], less, tally.rows(), result.figure, levers.size());
    }
  });
  runner.finish();
  std::ranges::copy_if(levers, std::back_inserter(result.levers), [](const Lever& lever) {
    return lever.effect.low > 0 || lever.effect.high.value_or(0) < 0;
  });
  std::ranges::stable_sort(result.levers, std::greater(),
                           [](const Lever& lever) { return std::abs(lever.effect.mean); });
  std::ranges::stable_sort(result.members, std::greater(),
                           [](const MemberWorth& member) { return member.worth.mean; });
  return result;
}

}  // namespace skerry
