// The gate: scenarios against their own `expect`.
#pragma once

#include <filesystem>

#include "experiment/summary.hpp"
#include "scenario/load.hpp"

namespace skerry {

struct BoundCheck {
  Figure figure;
  Bounds bounds;
  bool passed = false;
  std::string doubt;  ///< Why the verdict might go the other way on other seeds, if it might.
};

struct ScenarioCheck {
  std::string name;  ///< Its path from the folder that it was found in.
  Summary summary;
  std::vector<BoundCheck> bounds;

  bool passed() const { return std::ranges::all_of(bounds, &BoundCheck::passed); }
};

struct SkippedFile {
  std::string name;
  std::string reason;
};

struct SuiteEntry {
  std::string name;
  Expectations expect;
  Scenario scenario;
};

struct Suite {
  std::vector<SuiteEntry> scenarios;
  std::vector<SkippedFile> skipped;
  std::vector<std::filesystem::path> files_read;
};

/// Loads the files, and the YAML files under the folders, each with `changes` applied. Throws an
/// InputError for the mistakes in all of them, so no battle runs until all are sound.
Suite load_suite(const std::vector<std::string>& paths, const ScenarioSource& changes);

std::vector<BoundCheck> check_bounds(const Expectations& expectations, const Summary& summary);

struct CheckResult {
  std::vector<ScenarioCheck> scenarios;
  std::vector<SkippedFile> skipped;

  /// A check of nothing fails: it would hide a wrong path for ever.
  bool passed() const {
    return !scenarios.empty() && std::ranges::all_of(scenarios, &ScenarioCheck::passed);
  }
};

}  // namespace skerry
