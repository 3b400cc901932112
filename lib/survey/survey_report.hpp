// A survey's islands, for people and for programs.
#pragma once

#include "report/table.hpp"
#include "survey/search.hpp"

namespace skerry {

/// A statistic's value, as briefly as people want it.
std::string figure_text(const IslandStatistic& statistic, double value);

/// Every statistic of one island, with its meaning.
std::string island_text(const IslandRow& island);

/// A row for each island, with the query's statistics and those that matter most in play.
std::string survey_text(const Survey& survey, Style style);

/// For a survey without a match: the nearest island, and how each criterion fared.
std::string nearest_miss_text(const Survey& survey);

std::string survey_json(const Survey& survey);
std::string survey_csv(const Survey& survey);

/// A seed a line, as `--seeds @FILE` reads them.
std::string survey_seeds(const Survey& survey);

}  // namespace skerry
