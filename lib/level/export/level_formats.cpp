#include "level/export/level_formats.hpp"

#include "level/export/geojson.hpp"
#include "level/export/glb.hpp"
#include "level/export/heightmap.hpp"
#include "level/export/island_json.hpp"
#include "level/export/svg_map.hpp"
#include "level/export/tiled.hpp"
#include "os/png.hpp"

namespace skerry {
namespace {

int picture_side(const Level& level) { return level.settings.side.value_or(1024); }

// Engines want a power of two of quads, and so one more of samples.
int heightmap_side(const Level& level) { return level.settings.side.value_or(1025); }

std::vector<std::uint16_t> heights_of(const Level& level) {
  return sample_heights(*level.world.island, heightmap_side(level));
}

std::string picture_file(const Level& level) {
  const LevelSettings& settings = level.settings;
  return encode_png(draw_island(level.world, picture_side(level), settings.threads, settings.style),
                    PngEffort::small);
}

std::string tiled_file(const Level& level) {
  const std::filesystem::path tileset = find_level_format(".tmj")->companion_of(level.path);
  return island_tiled(level.world, level.seed, level.settings.tiles, tileset.filename().string());
}

// The first that fits a name is taken.
constexpr auto kLevelFormats = std::to_array<LevelFormat>({
    {".height.png",
     [](const Level& l) { return encode_gray_png(heights_of(l), heightmap_side(l)); }},
    {".r16", [](const Level& l) { return raw_heights(heights_of(l)); }},
    {".svg",
     [](const Level& l) { return island_svg(l.world, l.seed, picture_side(l), l.settings.style); }},
    {".tmj", tiled_file, ".tileset.png",
     [] { return encode_png(tiled_tileset(), PngEffort::small); }},
    {".glb", [](const Level& l) { return island_glb(l.world, l.seed, l.settings.metres); }},
    {".geojson", [](const Level& l) { return island_geojson(l.world, l.seed); }},
    {".png", picture_file},
    {".json", [](const Level& l) { return island_json(l.world, l.seed); }},
});

}  // namespace

std::span<const LevelFormat> level_formats() { return kLevelFormats; }

const LevelFormat* find_level_format(std::string_view file_name) {
  const std::string name = lower_case(file_name);
  const auto fits = [&](const LevelFormat& format) { return name.ends_with(format.ending); };
  const auto* found = std::ranges::find_if(kLevelFormats, fits);
  return found == kLevelFormats.end() ? nullptr : found;
}

std::string name_for_seed(std::string pattern, std::uint64_t seed) {
  for (auto at = pattern.find(kSeedMark); at != std::string::npos;
       at = pattern.find(kSeedMark, at)) {
    pattern.replace(at, kSeedMark.size(), std::to_string(seed));
  }
  return pattern;
}

}  // namespace skerry
