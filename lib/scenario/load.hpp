#pragma once

#include <filesystem>
#include <optional>

#include "level/file/island_file.hpp"
#include "os/text_file.hpp"
#include "scenario/scenario.hpp"

namespace skerry {

inline constexpr std::size_t kMaxScenarioMib = 4;

struct ScenarioSource {
  std::optional<std::filesystem::path> file;  ///< "-" is standard input; none is all the defaults.
  std::vector<std::string> overrides;  ///< Each is PATH=VALUE, or @FILE for a file of changes.
  std::optional<std::string> text;     ///< If set, it stands for the contents of `file`.
  bool needs_battle = true;  ///< If not, it may lack an enemy or a squad, as an island alone does.
  std::shared_ptr<const Island> island = nullptr;  ///< If set, it stands for `island.file`'s.
  /// Further overrides, which leave alone all that they do not mention: a first group or trigger
  /// among them does not take the default camps away.
  std::vector<std::string> variant = {};
  /// How files are read.
  std::function<LoadedIsland(const std::filesystem::path&)> read_island = read_island_file;
  std::function<std::string(const std::filesystem::path&, std::size_t limit_mib)> read = read_file;
  /// Whether `text` is a dump that we stored. With its defaults, it may pass a file's limits.
  bool is_stored_dump = false;
};

/// Reads a scenario over those that it extends, applies the overrides, and checks the whole.
/// Throws an InputError that lists every mistake. `files_read` gets each file that was opened,
/// the scenario's own first, even then.
Scenario load_scenario(const ScenarioSource& source,
                       std::vector<std::filesystem::path>* files_read = nullptr);

/// What --with names, PATH=VALUE or a file of changes, as one of `overrides`.
std::string as_override(const std::string& with);

/// Whether valid YAML is within a file's limits. The dump of a scenario that is, may not be.
bool fits_in_a_file(std::string_view yaml);

/// Whether a file has an `expect` of its own, even if it is no whole scenario.
bool states_expectations(const std::filesystem::path& file);

}  // namespace skerry
