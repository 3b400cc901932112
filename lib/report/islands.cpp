#include "report/islands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

std::string headline(const SearchResult& result) {
  const Query& query = result.query;
  std::string text = count_of(result.searched, "island");
  if (!query.criteria.empty()) {
    std::vector<std::string> criteria;
    criteria.reserve(query.criteria.size());
    for (const Criterion& criterion : query.criteria) criteria.push_back(criterion.text());
    text = fmt::format("{} of {} {} {}", result.matched == 0 ? "none" : with_commas(result.matched),
                       text, result.matched > 1 ? "have" : "has", list_in_words(criteria, "and"));
  }
  if (!query.ranking || result.islands.empty()) return text;
  const char* end = query.ranking->ascending ? "least" : "greatest";
  const std::string_view name = query.ranking->statistic->name;
  if (result.islands.size() == result.matched) {
    return fmt::format("{}; the {} {} first", text, end, name);
  }
  return fmt::format("{}; the {} with the {} {}", text, with_commas(result.islands.size()), end,
                     name);
}

Json row_json(const IslandRow& island) {
  Json json{{"seed", std::to_string(island.seed)}, {"hash", hash_text(island.hash)}};
  for (const IslandStatistic& statistic : island_statistics()) {
    json["stats"][std::string(statistic.name)] = json_number(island[statistic]);
  }
  return json;
}

}  // namespace

std::string island_text(const IslandRow& island) {
  std::string text = fmt::format("island {}, hash {}\n", island.seed, hash_text(island.hash));
  for (const IslandStatistic& statistic : island_statistics()) {
    text += fmt::format("  {:<24} {:>9}  {}\n", statistic.name,
                        figure_text(statistic, island[statistic]), statistic.meaning);
  }
  return text;
}

std::string search_text(const SearchResult& result, Style style) {
  std::vector<const IslandStatistic*> columns = result.query.statistics();
  for (const char* name : {"camps", "camp_units", "farthest_camp", "tour", "river_crossings",
                           "chokepoints", "lakes"}) {
    const IslandStatistic* statistic = &find_statistic(name, "");
    if (std::ranges::count(columns, statistic) == 0) columns.push_back(statistic);
  }
  Table::Row heading{"seed"};
  for (const IslandStatistic* column : columns) heading.emplace_back(column->name);
  Table table(std::string(heading.size(), 'r'), heading);
  for (const IslandRow& island : result.islands) {
    Table::Row row{std::to_string(island.seed)};
    for (const IslandStatistic* column : columns) {
      row.push_back(figure_text(*column, island[*column]));
    }
    table.add(std::move(row));
  }
  return as_text(headline(result), style) + "\n\n" + table.render(style);
}

std::string nearest_miss_text(const SearchResult& result) {
  const IslandRow& nearest = result.nearest.value();
  Table table("lrlrrr",
              {"criterion", fmt::format("seed {}", nearest.seed), "", "met by", "least", "most"});
  for (std::size_t i = 0; i < result.records.size(); ++i) {
    const Criterion& criterion = result.query.criteria[i];
    const IslandStatistic& statistic = *criterion.statistic;
    const double value = nearest[statistic];
    // Rounded, a narrow miss would look like a hit.
    const bool is_narrow = value != criterion.bound && std::abs(value - criterion.bound) < 0.001;
    table.add({criterion.text(),
               is_narrow ? fmt::format("{}", value) : figure_text(statistic, value),
               criterion.holds(value) ? "ok" : "misses", with_commas(result.records[i].met_by),
               figure_text(statistic, result.records[i].least),
               figure_text(statistic, result.records[i].most)});
  }
  return fmt::format("{}; the nearest is seed {}\n\n{}", headline(result), nearest.seed,
                     table.render(Style::plain));
}

std::string search_json(const SearchResult& result) {
  JsonWriter writer({{"format", kFormatVersion},
                     {"rules", kRulesVersion},
                     {"searched", result.searched},
                     {"matched", result.matched}});
  writer.begin_list("islands");
  for (const IslandRow& island : result.islands) writer.add_item(row_json(island));
  if (result.nearest) writer.add({{"nearest", row_json(*result.nearest)}});
  return writer.finish();
}

std::string search_csv(const SearchResult& result) {
  std::string text = "seed,hash";
  for (const IslandStatistic& statistic : island_statistics()) {
    text.append(",").append(statistic.name);
  }
  for (const IslandRow& island : result.islands) {
    text += fmt::format("\n{},{},{}", island.seed, hash_text(island.hash),
                        fmt::join(island.values, ","));
  }
  return text + '\n';
}

std::string search_seeds(const SearchResult& result) {
  std::string text;
  for (const IslandRow& island : result.islands) text += std::to_string(island.seed) + '\n';
  return text;
}

}  // namespace skerry
