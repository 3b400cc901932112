// The scenarios under some files and folders.
#pragma once

#include <filesystem>

#include "scenario/load.hpp"

namespace skerry {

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

}  // namespace skerry
