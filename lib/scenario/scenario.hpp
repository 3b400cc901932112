// A scenario: everything that a YAML file can say.
#pragma once

#include "island/island.hpp"
#include "sim/config/settings.hpp"
#include "sim/metrics.hpp"

namespace skerry {

inline constexpr int kDefaultRuns = 1000;
inline constexpr int kMaxRuns = 1'000'000'000;

/// Bounds on the mean of a metric. When the two are equal, the mean must be that to within 0.1%.
struct Bounds {
  std::optional<double> min;
  std::optional<double> max;
};
Fields describe(Bounds& bounds);

struct Expectations {
  std::optional<int> runs;
  std::array<std::optional<Bounds>, kRateNames.size()> rates;
  std::array<std::optional<Bounds>, kMetricCount> metrics;

  bool has_bounds() const;
};
Fields describe(Expectations& expectations);

struct TableSource {
  std::string file;
  NameMap<std::string> columns;
};
Fields describe(TableSource& source);

inline constexpr auto kTableNames =
    std::to_array<std::string_view>({"roles", "abilities", "statuses"});

struct TableSources {
  std::array<std::optional<TableSource>, kTableNames.size()> of;
};
Fields describe(TableSources& sources);

/// A spreadsheet that went into a scenario.
struct SheetUse {
  std::string table;
  TableSource source;  ///< Its file is as it was opened.
  std::vector<std::string> names = {};
};

struct Scenario {
  int format = 1;
  std::string name;
  std::string description;
  std::vector<std::string> extends;    ///< Empty once the scenario is loaded.
  std::optional<TableSources> tables;  ///< So is this.
  double metres = 100;
  std::uint64_t seed = 1;
  IslandSettings island;
  BattleSettings battle;
  std::optional<Expectations> expect;

  // The rest is filled in by the loader.
  /// What `island.file` held, less the camps beyond `camps.count`. A dump has only the path, so a
  /// key for a scenario's results must add this island's `hash_island`.
  std::shared_ptr<const Island> saved_island;
  std::vector<SheetUse> sheets;
  std::vector<std::string> notes;
  /// As --set flags, these turn its file into it. The seed is left out.
  std::vector<std::string> changes;
};
Fields describe(Scenario& scenario);

/// None if it has no player.
inline std::optional<std::string> pilot_name(const BattleSettings& battle) {
  return battle.player ? std::optional<std::string>(name_of(battle.player->pilot)) : std::nullopt;
}

}  // namespace skerry
