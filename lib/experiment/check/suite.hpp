// The scenarios under some files and folders.
#pragma once

#include <filesystem>
#include <set>

#include "experiment/runner/base_scenario.hpp"

namespace skerry {

struct SkippedFile {
  std::string name;
  std::string reason;
};

struct SuiteEntry {
  std::string name;
  BaseScenario base;
  bool has_own_pilot = true;  ///< If not, its name ends with the pilot.
};

struct Suite {
  std::vector<SuiteEntry> scenarios;
  std::vector<SkippedFile> skipped;
  std::vector<std::filesystem::path> files_read;
  std::set<std::filesystem::path> files_found;  ///< Under the paths, with links followed.
  std::set<std::string> passed_by;  ///< Known names whose files are there, but were not asked for.
  bool has_folder = false;

  const SuiteEntry* find(const std::string& name) const;
};

struct SuiteSource {
  std::vector<std::string> paths;
  ScenarioSource changes;                  ///< For every scenario.
  bool needs_bounds = true;                ///< If so, a scenario without any is skipped.
  std::set<std::string> known_names = {};  ///< A baseline's.
};

/// Loads the files, and the YAML files under the folders. Throws an InputError for the mistakes in
/// all of them, so no battle runs until all are sound.
Suite load_suite(const SuiteSource& source);

/// A name without the pilot that it may end with.
std::string without_pilot(const std::string& name);

/// Has each of the pilots play each scenario that an autopilot plays. With none, it changes
/// nothing.
void multiply_by_pilots(Suite& suite, const std::vector<PilotKind>& pilots);

/// The same paths in another checkout, with the names that they have in `ours`. Throws InputError
/// if it has none of them.
Suite load_other_checkout(const std::filesystem::path& checkout, SuiteSource source,
                          const Suite& ours);

}  // namespace skerry
