// What a study can estimate: the rate of each outcome, and the mean of each metric.
#pragma once

#include <deque>

#include "sim/metrics.hpp"

namespace skerry {

/// Counts through the rates, and then the metrics.
using FigureId = std::size_t;
inline constexpr std::size_t kFigureCount = kRateNames.size() + kMetricCount;
inline constexpr FigureId kWinRate = 0;

constexpr bool is_rate(FigureId figure) { return figure < kRateNames.size(); }
std::string_view figure_name(FigureId figure);

/// Throws an InputError, which starts with `flag`, if there is none of that name.
FigureId find_figure(std::string_view name, std::string_view flag = {});

/// Win rate, margin and time: what verdicts rest on, and what tables show unless asked for more.
const std::array<FigureId, 3>& key_figures();

/// The key figures, after `leading` and without it.
std::vector<FigureId> key_figures_after(FigureId leading);

/// What studies keep of one battle.
struct RunRow {
  std::uint64_t seed = 0;
  std::uint64_t hash = 0;
  std::uint32_t index = 0;  ///< Of its seed in the batch. Seeds that give no battle leave gaps.
  Outcome outcome = Outcome::timeout;
  MetricValues metrics{};

  /// For a rate, 1 or 0.
  double value(FigureId figure) const {
    if (is_rate(figure)) return static_cast<FigureId>(outcome) == figure ? 1 : 0;
    return metrics[figure - kRateNames.size()];
  }

  /// Two runs are the same battle if these are equal. It covers the final state and the key
  /// figures, since another objective can score the same state differently.
  std::uint64_t fingerprint() const;
};

/// Unlike a vector, it never needs twice its size to grow.
using RunRows = std::deque<RunRow>;

/// Equal for two batches if each seed gave both the same battle.
std::uint64_t fingerprint_of(const RunRows& rows);

std::vector<double> values_of(const RunRows& rows, FigureId figure);

}  // namespace skerry
