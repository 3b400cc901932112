// What a search of islands looks for: --where, --by and --top.
#pragma once

#include <optional>
#include <string>

#include "island/statistics.hpp"

namespace skerry {

struct Criterion {
  enum class Relation : std::uint8_t { at_least, at_most, equal, unequal, above, below };

  const IslandStatistic* statistic = nullptr;
  Relation relation = Relation::equal;
  double bound = 0;

  bool holds(double value) const;

  /// 0 if it holds; else how far off the value is, as a share of the bound.
  double shortfall(double value) const;
  std::string text() const;
};

struct Ranking {
  const IslandStatistic* statistic = nullptr;
  bool ascending = false;
};

struct Query {
  std::vector<Criterion> criteria;  ///< All must hold.
  std::optional<Ranking> ranking;   ///< Without one, islands keep the order of their seeds.
  std::optional<int> top;

  /// Each once, the ranking's first.
  std::vector<const IslandStatistic*> statistics() const;
};

// These three throw InputError.

/// One such as "camps>=12", or several joined by commas or "and".
std::vector<Criterion> parse_criteria(std::string_view text);

/// "tour" or "tour:asc".
Ranking parse_ranking(std::string_view text);

/// `flag` is for the message.
const IslandStatistic& find_statistic(std::string_view name, std::string_view flag);

/// A statistic's value, as briefly as people want it.
std::string figure_text(const IslandStatistic& statistic, double value);

}  // namespace skerry
