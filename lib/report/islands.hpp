// A search's islands, for people and for programs.
#pragma once

#include "level/search/search.hpp"
#include "report/table.hpp"

namespace skerry {

/// Every statistic of one island, with its meaning.
std::string island_text(const IslandRow& island);

/// A row for each island, with the query's statistics and those that matter most in play.
std::string search_text(const SearchResult& result, Style style);

/// For a search without a match: the nearest island, and how each criterion fared.
std::string nearest_miss_text(const SearchResult& result);

std::string search_json(const SearchResult& result);
std::string search_csv(const SearchResult& result);

/// A seed a line, as `--seeds @FILE` reads them.
std::string search_seeds(const SearchResult& result);

}  // namespace skerry
