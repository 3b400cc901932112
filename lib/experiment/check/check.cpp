#include "experiment/check/check.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "experiment/check/suite_files.hpp"
#include "experiment/results/warnings.hpp"
#include "os/output_file.hpp"
#include "scenario/diff.hpp"

namespace skerry {
namespace {

std::uint64_t common_start(const Seeds& a, const Seeds& b) {
  std::uint64_t count = 0;
  while (count < std::min(a.size(), b.size()) && a[count] == b[count]) ++count;
  return count;
}

// For an update that replaces or drops the scenarios that `is_touched` picks.
void refuse_mixed_rules(const Baseline& old,
                        const std::function<bool(const std::string&)>& is_touched) {
  if (old.rules == kRulesVersion) return;
  for (const auto& entry : old.scenarios) {
    if (is_touched(entry.first)) continue;
    throw InputError(
        fmt::format("the baseline is of rules {}, so update all of it at once", old.rules));
  }
}

// Where a scenario's name started when it was recorded.
std::string root_of(const std::string& name, const BaselineEntry& entry) {
  const std::string path = without_pilot(name);
  return entry.file.substr(
      0, entry.file.ends_with(path) ? entry.file.size() - path.size() : path.npos);
}

class Checker {
 public:
  explicit Checker(const CheckRequest& request) : request_(request) {
    result_.skipped = request.suite.skipped;
    result_.compares = request.compares() && !request.update;
    result_.fails_on_missing = result_.compares && request.fail_on.missing;
    result_.has_baseline = request.baseline.has_value();
    list_missing();
    if (request.update) start_update();
    for (const SuiteEntry& entry : request.suite.scenarios) {
      std::vector<Scenario> sides{entry.base.scenario()};
      const SuiteEntry* other = counterpart_of(entry);
      // Most changes touch few scenarios, and the rest need not be played twice.
      if (other != nullptr && battle_key(sides[0]) != battle_key(other->base.scenario())) {
        sides.push_back(other->base.scenario());
      }
      plan_.push_back(work_of(std::move(sides), seeds_for(entry)));
    }
    if (request.update) check_size_of_update();
  }

  CheckResult run(Runner& runner) {
    std::vector<Tally> sides;
    sides.reserve(2);
    runner.run(plan_, [&](std::size_t /*variant*/, Tally tally) {
      const std::size_t index = result_.scenarios.size();
      sides.push_back(std::move(tally));
      if (sides.size() < plan_[index].variants) return;
      add(request_.suite.scenarios[index], plan_[index].seeds, sides.front(), sides.back());
      sides.clear();
    });
    give_verdicts();
    warn_of_splits();
    add_warnings();
    if (result_.scenarios.empty()) result_.updated.reset();
    return std::move(result_);
  }

 private:
  const SuiteEntry* counterpart_of(const SuiteEntry& entry) const {
    return request_.other_checkout ? request_.other_checkout->find(entry.name) : nullptr;
  }

  const BaselineEntry* record_of(const SuiteEntry& entry) const {
    if (!request_.baseline) return nullptr;
    const auto found = request_.baseline->scenarios.find(entry.name);
    return found == request_.baseline->scenarios.end() ? nullptr : &found->second;
  }

  // A baseline may hold several folders, of which a check names only some.
  bool lies_unchecked(const BaselineEntry& record) const {
    const auto file = real_path(request_.baseline_file.parent_path() / record.file);
    std::error_code error;
    return is_regular_file(file, error) && !request_.suite.files_found.contains(file);
  }

  void list_missing() {
    const auto note = [&](const std::string& name) {
      if (request_.suite.find(name) != nullptr ||
          request_.suite.passed_by.contains(without_pilot(name))) {
        return;
      }
      result_.missing.push_back(name);
    };
    if (request_.other_checkout) {
      for (const SuiteEntry& entry : request_.other_checkout->scenarios) note(entry.name);
    }
    if (!request_.baseline) return;
    std::set<std::string> roots;
    for (const SuiteEntry& entry : request_.suite.scenarios) {
      if (const BaselineEntry* record = record_of(entry)) {
        roots.insert(root_of(entry.name, *record));
      }
    }
    for (const auto& [name, record] : request_.baseline->scenarios) {
      if (roots.contains(root_of(name, record)) || !lies_unchecked(record)) note(name);
    }
    if (request_.baseline->rules == kRulesVersion) return;
    result_.warnings.push_back(fmt::format(
        "The rules have changed: the baseline was recorded under rules {}, and these are rules {}. "
        "Differences may come from that alone, so record it anew with --update.",
        request_.baseline->rules, kRulesVersion));
  }

  // Only a folder shows that a scenario is gone. Naming a few files must not lose the others.
  void start_update() {
    result_.updated.emplace();
    if (!request_.suite.has_folder) result_.missing.clear();
    if (!request_.baseline) return;
    refuse_mixed_rules(*request_.baseline, [&](const std::string& name) {
      return request_.suite.find(name) != nullptr || std::ranges::count(result_.missing, name) > 0;
    });
  }

  void check_size_of_update() const {
    constexpr std::uint64_t kMostRuns = (kMaxBaselineMib << 20) / kBaselineBytesPerSeed / 2;
    std::uint64_t runs = 0;
    for (const Work& work : plan_) runs += work.seeds.size();
    if (runs <= kMostRuns) return;
    throw InputError(fmt::format("a baseline holds at most {} runs in all, and this would have {}",
                                 with_commas(kMostRuns), with_commas(runs)));
  }

  Seeds seeds_for(const SuiteEntry& entry) const {
    const Scenario& scenario = entry.base.scenario();
    const BaselineEntry* record = record_of(entry);
    if (record == nullptr || (request_.update && request_.runs)) {
      const bool is_paired = request_.update || counterpart_of(entry) != nullptr;
      const int usual = is_paired
                            ? kDefaultBaselineRuns
                            : scenario.expect.value_or(Expectations()).runs.value_or(kDefaultRuns);
      return request_.listed.value_or(Seeds(scenario.seed, request_.runs.value_or(usual)));
    }
    const Seeds& stored = record->seeds();
    const std::uint64_t runs = request_.runs.value_or(stored.size());
    Seeds seeds = request_.listed.value_or(request_.has_first_seed || runs > stored.size()
                                               ? Seeds(scenario.seed, runs)
                                               : stored.first(runs));
    if (request_.update || common_start(seeds, stored) == seeds.size()) return seeds;
    throw InputError(fmt::format(
        "the baseline has {} of {}, on the seeds {}. A check runs those, or the first few; for "
        "others, use --update",
        count_of(stored.size(), "run"), entry.name, in_quotes(stored.text())));
  }

  std::optional<Difference> compare_with_record(const SuiteEntry& entry,
                                                const BaselineEntry& now) const {
    const BaselineEntry* record = record_of(entry);
    if (record == nullptr) return std::nullopt;
    const std::uint64_t count = common_start(record->seeds(), now.seeds());
    DifferenceFinder finder;
    for (std::uint32_t index = 0; index < count; ++index) {
      const std::optional<RunRow> before = record->row(index);
      const std::optional<RunRow> after = now.row(index);
      if (before && after) {
        finder.add(*before, *after);
      } else if (before || after) {
        finder.add_unpaired(1);
      }
    }
    std::optional<Difference> difference = finder.result(request_.tolerances);
    if (difference && count == record->seeds().size() && count == now.seeds().size()) {
      difference->judgement.identical &= record->hash() == now.hash();
    }
    return difference;
  }

  void add(const SuiteEntry& entry, const Seeds& seeds, const Tally& now, const Tally& before) {
    ScenarioCheck& scenario = result_.scenarios.emplace_back();
    scenario.name = entry.name;
    scenario.summary = now.summarize();
    for (const auto& [figure, bounds] : bounds_of(entry.base.scenario())) {
      // They were written for its own pilot, and count for another only if nothing else would.
      if (!entry.has_own_pilot && request_.compares()) break;
      scenario.bounds.push_back(check_figure(scenario.summary.figures[figure], bounds));
    }

    if (counterpart_of(entry) != nullptr) {
      scenario.difference = find_difference(before.rows(), now.rows(), request_.tolerances);
    } else if (request_.baseline || request_.update) {
      BaselineEntry record(seeds, now.rows(), entry.base.scenario().battle.tick_rate,
                           scenario.summary.hash);
      scenario.difference = compare_with_record(entry, record);
      if (result_.updated) {
        record.file = path_between(request_.baseline_file, *entry.base.source().file);
        result_.updated->scenarios.insert_or_assign(entry.name, std::move(record));
      }
    }
    scenario.is_new = request_.compares() && !scenario.difference;
    if (const auto flip =
            scenario.difference ? scenario.difference->typical_flip() : std::nullopt) {
      scenario.flip_arguments = entry.base.arguments(entry.base.scenario(), flip->seed);
    }
  }

  // A suite may hold many cases that are stuck or alike by design, so those that did not change are
  // only counted.
  void add_warnings() {
    const auto is_unchanged = [](const ScenarioCheck& scenario) {
      return !scenario.difference || scenario.difference->judgement.identical;
    };
    const bool has_several = std::ranges::count_if(result_.scenarios, is_unchanged) > 1;
    Warnings warnings;
    bool names_any = false;
    for (const ScenarioCheck& scenario : result_.scenarios) {
      if (has_several && is_unchanged(scenario)) {
        warnings.add(scenario.summary);
        continue;
      }
      names_any = true;
      for (const std::string& warning : scenario.summary.warnings) {
        result_.warnings.push_back(scenario.name + ": " + warning);
      }
    }
    std::ranges::move(warnings.list(names_any ? "other scenario" : "scenario"),
                      std::back_inserter(result_.warnings));
  }

  void warn_of_splits() {
    std::map<std::string, DifferencesByPilot> by_file;
    for (const ScenarioCheck& scenario : result_.scenarios) {
      if (scenario.difference) {
        by_file[without_pilot(scenario.name)].emplace_back(scenario.summary.pilot.value_or(""),
                                                           &*scenario.difference);
      }
    }
    for (const auto& [name, differences] : by_file) {
      const std::string split = describe_split(differences);
      if (!split.empty()) {
        result_.warnings.push_back(fmt::format("{}: the change {}.", name, split));
      }
    }
  }

  void give_verdicts() {
    std::vector<Judgement*> family;
    for (ScenarioCheck& scenario : result_.scenarios) {
      if (scenario.difference) family.push_back(&scenario.difference->judgement);
    }
    judge(family);
    const FailOn& fail_on = request_.fail_on;
    for (ScenarioCheck& scenario : result_.scenarios) {
      scenario.fails_comparison =
          result_.compares &&
          (scenario.difference ? fail_on.verdicts.contains(scenario.difference->judgement.verdict)
                               : fail_on.added);
    }
  }

  const CheckRequest& request_;
  Workload plan_;  ///< For each scenario: itself, and then its counterpart if that differs.
  CheckResult result_;
};

}  // namespace

FailOn FailOn::parse(const std::vector<std::string>& words) {
  std::vector<std::string> choices(kVerdictNames.begin(), kVerdictNames.end());
  choices.insert(choices.end(), {"new", "missing", "none"});
  FailOn fail_on{{}, false, false};
  for (const std::string& word : words) {
    if (Verdict verdict{}; assign(slot_of(verdict), word)) {
      fail_on.verdicts.insert(verdict);
    } else if (same_name(word, "new")) {
      fail_on.added = true;
    } else if (same_name(word, "missing")) {
      fail_on.missing = true;
    } else if (!same_name(word, "none")) {
      throw InputError(fmt::format("--fail-on: there is no verdict {}; {}", in_quotes(word),
                                   suggest(word, choices)));
    }
  }
  return fail_on;
}

Baseline updated_baseline(CheckResult& result, std::optional<Baseline> current) {
  Baseline updated = std::exchange(result.updated.value(), {});
  if (!current) return updated;
  for (const std::string& name : result.missing) current->scenarios.erase(name);
  refuse_mixed_rules(*current,
                     [&](const std::string& name) { return updated.scenarios.contains(name); });
  updated.scenarios.merge(current->scenarios);
  return updated;
}

CheckResult check(const CheckRequest& request, Runner& runner) {
  return Checker(request).run(runner);
}

}  // namespace skerry
