#include "scenario/scenario.hpp"

#include "core/version.hpp"

namespace skerry {

Fields describe(Bounds& bounds) {
  constexpr Limits kAny = between(-1e15, 1e15);
  auto& [min, max] = bounds;
  return {
      {"min", min, kAny, "The mean must be at least this.", Field::kShorthand},
      {"max", max, kAny, "The mean must be at most this.", Field::kShorthand},
  };
}

bool Expectations::has_bounds() const {
  const auto is_set = [](const std::optional<Bounds>& bounds) { return bounds.has_value(); };
  return std::ranges::any_of(rates, is_set) || std::ranges::any_of(metrics, is_set);
}

Fields describe(Expectations& expectations) {
  auto& [runs, rates, metrics] = expectations;
  Fields fields{{"runs", runs, between(1, kMaxRuns), "How many battles; by default 1,000."}};
  for (std::size_t i = 0; i < rates.size(); ++i) {
    fields.emplace_back(kRateNames[i], rates[i], "The share of runs with this outcome.");
  }
  for (std::size_t i = 0; i < metrics.size(); ++i) {
    fields.emplace_back(kMetrics[i].name, metrics[i], kMetrics[i].meaning);
  }
  return fields;
}

Fields describe(TableSource& source) {
  auto& [file, columns] = source;
  return {
      {"file", file, "A CSV file, relative to this one.", Field::kShorthand},
      {"columns", columns, "By header: the key that a column holds, or `name`, or `ignore`."},
  };
}

Fields describe(TableSources& sources) {
  Fields fields;
  for (std::size_t i = 0; i < kTableNames.size(); ++i) {
    fields.emplace_back(kTableNames[i], sources.of[i],
                        "A row for each, and a column for each key.");
  }
  return fields;
}

Fields describe(Scenario& scenario) {
  auto& [format, name, description, extends, tables, metres, seed, island, battle, expect,
         saved_island, sheets, notes, changes] = scenario;
  Fields fields{
      {"format", format, between(1, kFormatVersion), "The file format. Left out, it is always 1."},
      {"name", name, "Its name in reports: by default the file's stem. It is never inherited."},
      {"description", description, "What it is for."},
      {"extends", extends, "One file or a list of files to start from, relative to this one."},
      {"tables", tables, "Spreadsheets, which are read just before this file's own keys."},
      {"metres", metres, between(0.001, 1e6),
       "How many metres a distance of 1 is, for values such as `7m` and `5.5m/s`."},
      {"seed", seed, "All chance comes from it. In a batch, it is the first seed."},
      {"island", island, "The island."},
  };
  std::ranges::move(describe(battle), std::back_inserter(fields));
  fields.emplace_back("expect", expect,
                      "What `balance check` demands. A bare number means equal, to within 0.1%.");
  return fields;
}

}  // namespace skerry
