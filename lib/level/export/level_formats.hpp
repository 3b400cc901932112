// Every kind of file that holds one island, by the end of its name.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "render/map/island_picture.hpp"

namespace skerry {

struct LevelSettings {
  std::optional<int> side;  ///< Of a picture or a heightmap. Each has its own default.
  int tiles = 128;
  MapStyle style;
  int threads = 1;
  double metres = 100;
};

struct Level {
  const World& world;  ///< Of a battle that has just been set up.
  std::uint64_t seed;
  const LevelSettings& settings;
  const std::filesystem::path& path;
};

struct LevelFormat {
  std::string_view ending;
  std::string (*encode)(const Level&);

  /// A second file that the first refers to, if any. Its ending takes the place of the first's.
  std::string_view companion_ending = {};
  std::string (*encode_companion)() = nullptr;

  std::filesystem::path companion_of(std::filesystem::path path) const {
    return path.replace_extension(companion_ending);
  }
};

std::span<const LevelFormat> level_formats();

/// In any letter case; null if there is none.
const LevelFormat* find_level_format(std::string_view file_name);

/// Puts the seed in place of each `{seed}` in a file's name.
std::string name_for_seed(std::string pattern, std::uint64_t seed);
inline constexpr std::string_view kSeedMark = "{seed}";

}  // namespace skerry
