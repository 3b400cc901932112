// A scenario as the user named it, from which a study makes its variants.
#pragma once

#include "scenario/load.hpp"

namespace skerry {

/// Each is as for --set.
using Assignments = std::vector<std::string>;

/// Its files are read once, so an edit during a long study changes nothing, and standard input
/// serves every variant. Any number of threads may use it at once.
class BaseScenario {
 public:
  /// Throws InputError. `files_read` gets the files that were opened.
  explicit BaseScenario(ScenarioSource source,
                        std::vector<std::filesystem::path>* files_read = nullptr);

  const Scenario& scenario() const { return scenario_; }
  const ScenarioSource& source() const { return source_; }

  /// A variant, which keeps all that the changes do not mention. The InputError for one that is not
  /// valid names `flag`, where the changes came from.
  Scenario with(const Assignments& changes, std::string_view flag,
                std::vector<std::filesystem::path>* files_read = nullptr) const;

  /// The same with another pilot. Throws an InputError, which names `flag`, if it has no player.
  BaseScenario played_by(PilotKind pilot, std::string_view flag) const;

  /// What gives any of the programs one battle of a variant, quoted for a shell.
  std::string arguments(const Scenario& variant, std::uint64_t seed) const;

 private:
  ScenarioSource source_;
  Scenario scenario_;
};

/// Their scenarios' names; or, for those that share one, their files' paths.
std::vector<std::string> distinct_names(const std::vector<BaseScenario>& bases);

/// The loader takes every change for a --set. This lays its message at the flag that gave them.
std::string blame_flag(std::string message, const Assignments& changes, std::string_view flag);

}  // namespace skerry
