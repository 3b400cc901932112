// The gate: scenarios against their own `expect`, and against how they went before.
#pragma once

#include <set>

#include "experiment/check/baseline.hpp"
#include "experiment/check/suite.hpp"
#include "experiment/results/bounds.hpp"
#include "experiment/results/difference.hpp"
#include "experiment/runner/runner.hpp"

namespace skerry {

/// What fails a check, besides a broken bound.
struct FailOn {
  std::set<Verdict> verdicts{Verdict::shifted};
  bool added = false;
  bool missing = true;

  /// Each word is a verdict, `new`, `missing` or `none`. Throws InputError.
  static FailOn parse(const std::vector<std::string>& words);
};

struct CheckRequest {
  Suite suite;
  std::optional<Seeds> listed;        ///< From --seeds.
  std::optional<std::uint64_t> runs;  ///< From --runs.
  bool has_first_seed = false;        ///< From --seed, which is already in the scenarios.

  std::optional<Baseline> baseline;
  std::filesystem::path baseline_file;
  bool update = false;
  std::optional<Suite> other_checkout;
  Tolerances tolerances;
  FailOn fail_on;

  bool compares() const { return baseline || update || other_checkout; }
};

struct ScenarioCheck {
  std::string name;  ///< Its path from the folder that it was found in.
  Summary summary;
  std::vector<BoundCheck> bounds;
  std::optional<Difference> difference;
  std::string flip_arguments;  ///< They give the typical flip, as it goes now.
  bool is_new = false;
  bool fails_comparison = false;

  bool passed() const {
    return !fails_comparison && std::ranges::all_of(bounds, &BoundCheck::passed);
  }
};

struct CheckResult {
  std::vector<ScenarioCheck> scenarios;
  std::vector<SkippedFile> skipped;
  std::vector<std::string> missing;  ///< There before, and not now.
  bool fails_on_missing = false;
  bool compares = false;  ///< Whether verdicts were to decide it.
  bool has_baseline = false;
  std::optional<Baseline> updated;  ///< Only these scenarios; see `updated_baseline`.
  std::vector<std::string> warnings;

  /// Such a check fails: it would hide a wrong path for ever.
  bool checked_nothing() const {
    return scenarios.empty() ||
           (compares && std::ranges::all_of(scenarios, &ScenarioCheck::is_new));
  }
  bool passed() const {
    return !checked_nothing() && std::ranges::all_of(scenarios, &ScenarioCheck::passed) &&
           (missing.empty() || !fails_on_missing);
  }
};

CheckResult check(const CheckRequest& request, Runner& runner);

/// The result of an update, with what it keeps of the baseline as that is now. Throws InputError if
/// that would mix two versions of the rules.
Baseline updated_baseline(CheckResult& result, std::optional<Baseline> current);

}  // namespace skerry
