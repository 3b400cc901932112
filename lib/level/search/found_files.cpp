#include "level/search/found_files.hpp"

#include <fmt/format.h>

#include "battle/battle.hpp"
#include "os/parallel.hpp"
#include "render/canvas/contact_sheet.hpp"

namespace skerry {
namespace {

// `work(index, world, threads)` runs for several islands at once, or with all the threads for one.
template <class Work>
void for_each_island(const PreparedScenario& prepared, std::span<const IslandRow> islands,
                     int threads, Work work) {
  const auto set_up_and_work = [&](std::size_t index, int own_threads) -> Delivery {
    Battle battle(prepared);
    battle.try_start(islands[index].seed);  // An island without enemies is still an island.
    return work(index, battle.world(), own_threads);
  };
  if (islands.size() == 1) return set_up_and_work(0, threads)();
  std::size_t next = 0;
  run_in_order(threads, [&]() -> Job {
    if (next == islands.size()) return {};
    return [&, index = next++] { return set_up_and_work(index, 1); };
  });
}

// Two statistics to a line, under the seed.
std::vector<std::string> caption_of(const IslandRow& island, const Query& query) {
  std::vector<const IslandStatistic*> shown = query.statistics();
  for (const char* name : {"camps", "tour"}) {
    const IslandStatistic* statistic = &find_statistic(name, "");
    if (shown.size() < 2 && std::ranges::count(shown, statistic) == 0) shown.push_back(statistic);
  }
  std::vector<std::string> lines{fmt::format("seed {}", island.seed)};
  for (std::size_t i = 0; i < shown.size(); ++i) {
    (i % 2 == 0 ? lines.emplace_back() : lines.back() += ",  ") +=
        fmt::format("{} {}", shown[i]->name, figure_text(*shown[i], island[*shown[i]]));
  }
  return lines;
}

}  // namespace

std::vector<std::string> level_paths(const std::string& pattern, std::uint64_t seed) {
  std::vector<std::string> paths{name_for_seed(pattern, seed)};
  const LevelFormat& format = *find_level_format(pattern);
  if (format.encode_companion == nullptr) return paths;
  // One that is there may have been painted over.
  const std::filesystem::path companion = format.companion_of(paths.front());
  if (std::error_code error; !is_regular_file(companion, error)) {
    paths.push_back(companion.string());
  }
  return paths;
}

void export_islands(const PreparedScenario& prepared, const SearchResult& result,
                    std::span<const std::string> patterns, const LevelSettings& settings,
                    const std::function<void(const std::vector<LevelFile>&)>& take) {
  const auto encode = [&](std::size_t index, const World& world, int threads) -> Delivery {
    const std::uint64_t seed = result.islands[index].seed;
    LevelSettings own = settings;
    own.metres = prepared.scenario().metres;
    own.threads = threads;
    auto files = std::make_shared<std::vector<LevelFile>>();
    for (const std::string& pattern : patterns) {
      const LevelFormat& format = *find_level_format(pattern);
      const std::vector<std::string> paths = level_paths(pattern, seed);
      files->push_back({paths.front(), format.encode({world, seed, own, paths.front()})});
      if (paths.size() > 1) files->push_back({paths.back(), format.encode_companion()});
    }
    return [&take, files] { take(*files); };
  };
  for_each_island(prepared, result.islands, settings.threads, encode);
}

Image draw_sheet(const PreparedScenario& prepared, const SearchResult& result,
                 const LevelSettings& settings, const std::function<void()>& tick) {
  const auto islands =
      std::span(result.islands)
          .first(std::min<std::size_t>(result.islands.size(), kMostIslandsOnSheet));
  ContactSheet sheet(static_cast<int>(islands.size()), settings.side.value_or(256),
                     static_cast<int>(caption_of(islands.front(), result.query).size()));
  const auto draw = [&](std::size_t index, const World& world, int threads) -> Delivery {
    return [&, index, map = draw_island(world, sheet.map_side(), threads, settings.style)] {
      sheet.put(static_cast<int>(index), map, caption_of(islands[index], result.query));
      tick();
    };
  };
  for_each_island(prepared, islands, settings.threads, draw);
  return sheet.image();
}

}  // namespace skerry
