#pragma once

#include <filesystem>
#include <map>

#include "experiment/runner/base_scenario.hpp"

namespace skerry {

/// A scenario as its files have it, and the changes that a designer has made over that. A method
/// that throws leaves both as they were.
class Draft {
 public:
  explicit Draft(ScenarioSource source);

  const Scenario& original() const { return base_.scenario(); }
  const Scenario& changed() const { return changed_; }
  const std::vector<std::filesystem::path>& files() const { return files_; }

  /// Paths and values, as for --set, in the order in which they apply.
  using Edits = std::vector<std::pair<std::string, std::string>>;
  const Edits& edits() const { return edits_; }
  Assignments assignments() const { return assignments_of(edits_); }

  /// With no value, it takes the path's change back. Throws InputError.
  void set(const std::string& path, const std::optional<std::string>& value);

  /// Call it a few times a second. It reads the files again if they changed before the last call
  /// and not since, so never one that is half written. Throws InputError, once, for a mistake.
  bool reload_if_changed();

  bool is_saved() const { return edits_ == saved_ || edits_.empty(); }

  /// A name beside the scenario's own that no file has.
  std::filesystem::path free_name() const;

  /// Writes a scenario that extends the original, and holds only what differs.
  void save(const std::filesystem::path& file);

 private:
  using Stamps = std::map<std::filesystem::path, std::filesystem::file_time_type>;

  static Assignments assignments_of(const Edits& edits);
  Stamps stamps() const;

  ScenarioSource source_;
  std::vector<std::filesystem::path> files_;
  BaseScenario base_;
  Edits edits_;
  Edits saved_;
  Scenario changed_;
  Stamps read_;             ///< As the files were when they were last read.
  Stamps seen_;             ///< As they were at the last look.
  bool is_behind_ = false;  ///< The last reading failed, perhaps because of an edit.
};

}  // namespace skerry
