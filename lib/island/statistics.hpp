// Figures that describe an island. Each is declared once, and appears in every table and export.
#pragma once

#include <span>
#include <string_view>

#include "island/island.hpp"

namespace skerry {

struct IslandStatistic {
  std::string_view name;
  std::string_view meaning;
  double (*measure)(const Island&);
};

std::span<const IslandStatistic> island_statistics();

}  // namespace skerry
