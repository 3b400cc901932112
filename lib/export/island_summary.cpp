#include "export/island_summary.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "island/statistics.hpp"
#include "os/json.hpp"

namespace skerry {

std::string island_summary_table(const Island& island, std::uint64_t seed) {
  std::string table = fmt::format("island {}, hash {}\n", seed, hash_text(hash_island(island)));
  for (const IslandStatistic& statistic : island_statistics()) {
    const double value = statistic.measure(island);
    const std::string figure = value == std::floor(value)
                                   ? with_commas(static_cast<std::uint64_t>(value))
                                   : fmt::format("{:.3f}", value);
    table += fmt::format("  {:<10} {:>9}  {}\n", statistic.name, figure, statistic.meaning);
  }
  return table;
}

std::string island_summary_json(const Island& island, std::uint64_t seed) {
  Json stats = Json::object();
  for (const IslandStatistic& statistic : island_statistics()) {
    // The mesh is made of floats, so more digits than theirs would be noise.
    stats[std::string(statistic.name)] =
        json_number(widen(static_cast<float>(statistic.measure(island))));
  }
  const Json entry = {{"seed", std::to_string(seed)},
                      {"hash", hash_text(hash_island(island))},
                      {"stats", std::move(stats)}};
  return json_document(
      {{"format", kFormatVersion}, {"rules", kRulesVersion}, {"islands", Json::array({entry})}});
}

std::string name_for_seed(std::string pattern, std::uint64_t seed) {
  constexpr std::string_view kMark = "{seed}";
  for (auto at = pattern.find(kMark); at != std::string::npos; at = pattern.find(kMark, at)) {
    pattern.replace(at, kMark.size(), std::to_string(seed));
  }
  return pattern;
}

}  // namespace skerry
