// islandgen: finds islands, and draws or exports them.
#include <fmt/format.h>

#include "command_line.hpp"
#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "level/export/tiled.hpp"
#include "level/search/found_files.hpp"
#include "os/png.hpp"
#include "os/progress.hpp"
#include "report/islands.hpp"

namespace skerry {
namespace {

// These hold a line for each island found. Every other output holds one island.
constexpr auto kListEndings = std::to_array<std::string_view>({".csv", ".md", ".txt"});

std::string list_text(const SearchResult& result, std::string_view ending) {
  if (ending == ".csv") return search_csv(result);
  return ending == ".md" ? search_text(result, Style::markdown) : search_seeds(result);
}

[[noreturn]] void refuse_ending(const std::string& path) {
  std::vector<std::string> of_one;
  for (const LevelFormat& format : level_formats()) of_one.emplace_back(format.ending);
  const std::vector<std::string> of_lists(kListEndings.begin(), kListEndings.end());
  throw InputError(
      fmt::format("-o {}: the extension picks the format, and must be {} for an island; or {} for "
                  "the list of them",
                  path, list_in_words(of_one), list_in_words(of_lists)));
}

struct Islandgen {
  CommonFlags common;
  std::optional<std::string> seed_list;
  std::vector<std::string> criteria;
  std::optional<std::string> top;
  std::optional<std::string> ranking;
  std::optional<std::string> sheet;
  std::optional<std::string> layer;
  std::optional<std::string> size;
  std::optional<std::string> tiles;
  bool no_legend = false;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    common.declare(
        flags,
        "An island as .png, .svg, .json, .height.png, .r16, .tmj, .glb or .geojson, where "
        "{seed} stands for its seed; or the list as .csv, .md or .txt (the seeds)");
    flags.option("--seeds", "LIST", seed_list, "Search these seeds: 1..1000, 3,7,10..20 or @FILE");
    flags.option("--where", "'STAT>=X'", criteria, "Keep the islands that meet this; repeatable");
    flags.option("--by", "STAT[:asc]", ranking, "Sort by a statistic, the largest first");
    flags.option("--top", "N", top, "Keep only the first N");
    flags.option("--sheet", "F.png", sheet, "Draw the islands found side by side");
    flags.option("--layer", "NAME", layer,
                 "What pictures show: biome, elevation, moisture, terrain, cells or distance");
    flags.option("--size", "PX", size,
                 "The side of a picture (1024), a heightmap (1025) or a map on the sheet (256)");
    flags.option("--tiles", "N", tiles, "The side of a .tmj map in tiles; by default 128");
    flags.flag("--no-legend", no_legend, "Leave the legend off pictures");
    flags.examples(
        {"islandgen --seed 7 -o island.png -o island.glb",
         "islandgen --seeds 1..1000 --where 'camps>=12' --top 12 --by tour --sheet best.png",
         "islandgen --seeds 1..3 --set island.shape=archipelago -o 'isles-{seed}.svg'"});
  }

  Query read_query() const {
    Query query;
    for (const std::string& text : criteria) {
      std::ranges::copy(parse_criteria(text), std::back_inserter(query.criteria));
    }
    if (ranking) query.ranking = parse_ranking(*ranking);
    if (top) query.top = parse_flag_value<int>("--top", *top, between(1, kMostIslandsListed));
    return query;
  }

  LevelSettings read_settings() const {
    LevelSettings settings;
    if (size) {
      settings.side = parse_flag_value<int>("--size", *size, between(1, kMaxImageSide, "pixels"));
    }
    if (tiles) settings.tiles = parse_flag_value<int>("--tiles", *tiles, between(1, kMaxTiles));
    if (layer) settings.style.layer = parse_flag_value<MapLayer>("--layer", *layer);
    settings.style.legend = !no_legend;
    settings.threads = common.threads();
    return settings;
  }

  Seeds read_seeds(const Scenario& scenario) {
    if (!seed_list) return {scenario.island.seed.value_or(scenario.seed), 1};
    if (common.seed) throw InputError("--seeds says which islands to make, so it takes no --seed");
    if (scenario.island.seed) {
      throw InputError(
          fmt::format("--seeds: island.{0} gives every seed the same island; to search, add --set "
                      "island.{0}=none",
                      scenario.island.file ? "file" : "seed"));
    }
    return common.read_seeds(*seed_list);
  }

  // Opens the lists, and returns the other names. Opening one island's files and dropping them
  // again refuses a bad path before the search.
  std::vector<std::string> check_outputs(const Seeds& seeds, bool only_one, OutputFiles& lists) {
    const auto for_all = [&](const std::string& name) {
      if (seeds.size() == 1 || name.find(kSeedMark) == std::string::npos) {
        return name_for_seed(name, seeds[0]);
      }
      throw InputError(fmt::format(
          "{} is one file for all the islands, so {{seed}} has no place in its name", name));
    };
    if (sheet && extension_of(*sheet) != ".png") throw InputError("--sheet writes a .png");
    std::vector<std::string> patterns;
    for (const std::string& name : common.outputs) {
      if (std::ranges::count(kListEndings, extension_of(name)) > 0) {
        lists.push_back(common.open(for_all(name)));
        continue;
      }
      if (find_level_format(name) == nullptr) refuse_ending(name);
      if (!only_one && name.find(kSeedMark) == std::string::npos) {
        throw InputError(
            fmt::format("-o {} holds one island, so put {{seed}} in its name, or add --top 1{}",
                        name, extension_of(name) == ".json" ? "; --json prints the list" : ""));
      }
      patterns.push_back(name);
    }
    if (sheet) lists.push_back(common.open(for_all(*sheet)));
    std::vector<LevelFile> trial;
    for (const std::string& pattern : patterns) {
      for (const std::string& path : level_paths(pattern, seeds[0])) trial.push_back({path, {}});
    }
    open_level(trial);
    return patterns;
  }

  OutputFiles open_level(const std::vector<LevelFile>& level) {
    const std::size_t lasting = common.files_in_use.size();
    OutputFiles files;
    for (const LevelFile& file : level) {
      files.emplace_back(common.open(file.path)).write(file.bytes);
    }
    common.files_in_use.resize(lasting);  // Or each of thousands would be compared with all before.
    return files;
  }

  void write_levels(const PreparedScenario& prepared, const SearchResult& result,
                    std::span<const std::string> patterns, const LevelSettings& settings) {
    Progress progress(result.islands.size(), "export", common.quiet || !seed_list);
    export_islands(prepared, result, patterns, settings, [&](const std::vector<LevelFile>& level) {
      OutputFiles files = open_level(level);
      commit_all(files);
      progress.advance();
    });
    progress.finish();
  }

  std::string sheet_file(const PreparedScenario& prepared, const SearchResult& result,
                         const LevelSettings& settings) {
    const std::size_t shown = std::min<std::size_t>(result.islands.size(), kMostIslandsOnSheet);
    if (shown < result.islands.size()) {
      common.note(fmt::format("the sheet shows the first {} of the {}", shown,
                              count_of(result.islands.size(), "island")));
    }
    Progress progress(shown, "map", common.quiet);
    return encode_png(draw_sheet(prepared, result, settings, [&] { progress.advance(); }),
                      PngEffort::small);
  }

  ExitStatus run() {
    const Query query = read_query();
    const LevelSettings settings = read_settings();
    Scenario scenario = common.load(/*needs_battle=*/false);
    const Seeds seeds = read_seeds(scenario);
    if (!seed_list && (top || ranking || sheet || (!criteria.empty() && !common.seed))) {
      common.note("this is one island; to search, add --seeds 1..1000, say");
    }
    OutputFiles lists;
    const auto patterns = check_outputs(seeds, seeds.size() == 1 || query.top == 1, lists);

    const PreparedScenario prepared(std::move(scenario));
    Progress progress(seeds.size(), "island", common.quiet || !seed_list);
    const SearchResult result =
        search_islands(prepared, seeds, query, settings.threads, [&] { progress.advance(); });
    progress.finish();
    if (result.islands.empty()) {
      if (common.json) print(search_json(result));
      fmt::print(stderr, "islandgen: {}", nearest_miss_text(result));
      return kCheckFailed;
    }

    for (OutputFile& file : lists) {
      const std::string ending = extension_of(file.path());
      file.write(ending == ".png" ? sheet_file(prepared, result, settings)
                                  : list_text(result, ending));
    }
    if (!patterns.empty()) write_levels(prepared, result, patterns, settings);
    commit_all(lists);
    if (common.json) {
      print(search_json(result));
    } else {
      print(seed_list ? search_text(result, Style::plain) : island_text(result.islands.front()));
    }
    return kDone;
  }
};

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  skerry::Islandgen program;
  return skerry::run_program(
      argc, argv, "islandgen", "Generates islands, searches among them, and draws or exports them.",
      [&](skerry::Flags& flags) { program.declare(flags); }, [&] { return program.run(); });
}
