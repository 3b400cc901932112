// The pictures and exports of the islands that a search found.
#pragma once

#include "level/export/level_formats.hpp"
#include "level/search/search.hpp"

namespace skerry {

inline constexpr int kMostIslandsOnSheet = 144;

struct LevelFile {
  std::string path;
  std::string bytes;
};

/// The files that a name such as "maps/{seed}.tmj" stands for. It must have a level format.
std::vector<std::string> level_paths(const std::string& pattern, std::uint64_t seed);

/// Calls `take` with all the files of each island in turn.
void export_islands(const PreparedScenario& prepared, const SearchResult& result,
                    std::span<const std::string> patterns, const LevelSettings& settings,
                    const std::function<void(const std::vector<LevelFile>&)>& take);

/// Of the first `kMostIslandsOnSheet`. `tick` is called for each.
Image draw_sheet(const PreparedScenario& prepared, const SearchResult& result,
                 const LevelSettings& settings, const std::function<void()>& tick);

}  // namespace skerry
