// What is measured in a battle, from the squad team's side. A metric is declared once, and appears
// in every table, study and gate.
#pragma once

#include <array>
#include <string_view>

#include "sim/world.hpp"

namespace skerry {

struct Metric {
  std::string_view name;
  std::string_view meaning;
  double (*measure)(const World&);
};

inline constexpr std::size_t kMetricCount = 13;
extern const std::array<Metric, kMetricCount> kMetrics;
using MetricValues = std::array<double, kMetricCount>;

/// The index of a metric that exists.
std::size_t metric_index(std::string_view name);

MetricValues measure(const World& world);

/// The share of runs with each outcome, in the order of `Outcome`.
inline constexpr auto kRateNames =
    std::to_array<std::string_view>({"win_rate", "loss_rate", "draw_rate", "timeout_rate"});

/// Covers the state of the battle, as `state.hpp` lists it, and none of its settings.
std::uint64_t hash_state(const World& world);

}  // namespace skerry
