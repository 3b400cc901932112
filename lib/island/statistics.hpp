// Figures that describe an island. Each is declared once, and appears in every table and export.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "island/walks.hpp"

namespace skerry {

/// Works out what several statistics share when the first of them asks, so that a search pays only
/// for those that it looks at. The island must outlive it.
class IslandGauge {
 public:
  explicit IslandGauge(const Island& measured) : island(measured) {}

  struct Areas {
    double map = 0;
    double land = 0;
    std::array<double, kBiomeNames.size()> biomes{};
    std::array<double, kTerrainNames.size()> terrains{};
    std::array<double, kTerrainNames.size()> terrains_in_reach{};
  };
  const Areas& areas();
  const Tour& tour();

  const Island& island;

 private:
  std::optional<Areas> areas_;
  std::optional<Tour> tour_;
};

struct IslandStatistic {
  enum class Kind : std::uint8_t { count, share, length };

  std::string_view name;
  Kind kind;
  std::string_view meaning;
  std::function<double(IslandGauge&)> formula;

  /// With no more digits than a float has, since the mesh has none.
  double measure(IslandGauge& gauge) const;
};

std::span<const IslandStatistic> island_statistics();

}  // namespace skerry
