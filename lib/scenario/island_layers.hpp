// `island.file`, through the layers of a scenario.
#pragma once

#include <filesystem>

#include "scenario/load.hpp"
#include "scenario/reader.hpp"

namespace skerry {

/// A saved island takes the place of the island keys of earlier layers. Those beside it or after
/// it would have no effect, so they are mistakes.
class IslandLayers {
 public:
  /// `island` is a layer's entry of that name, and `folder` is where its paths start.
  void add(const Node& island, const std::filesystem::path& folder);

  /// If the scenario names a file, puts the island into it: the source's, or else the file's. False
  /// if that cannot be had. The roles must be resolved, and an unset `camps.count` means all.
  bool resolve(Scenario& scenario, const ScenarioSource& source, Reader& reader,
               std::vector<std::filesystem::path>& files_read) const;

 private:
  std::filesystem::path folder_;
  std::vector<const Node*> keys_since_file_;
};

}  // namespace skerry
