// Charts as SVG, for a page.
#pragma once

#include <string>
#include <vector>

#include "stats/estimate.hpp"
#include "stats/histogram.hpp"

namespace skerry {

/// A share shows as a percentage, and a difference of two in points.
enum class Quantity : std::uint8_t { number, share, points };

std::string quantity_text(double value, Quantity quantity);

/// "value (low to high)".
std::string estimate_text(const Estimate& estimate, Quantity quantity);

/// Colours. The first is for what is usual, the second for what stands out, and the last is grey.
inline constexpr std::size_t kSeriesCount = 7;
inline constexpr std::size_t kAlarmSeries = 1;
inline constexpr std::size_t kQuietSeries = kSeriesCount - 1;

struct IntervalRow {
  std::string label;
  Estimate estimate;
  std::size_t series = 0;
  /// What is wanted or tolerated, shaded behind it. With only one end, it runs off the chart.
  std::optional<double> band_low = std::nullopt;
  std::optional<double> band_high = std::nullopt;
};

struct IntervalChart {
  /// `differences` marks 0, and `bars` rise from it.
  enum class Kind : std::uint8_t { levels, differences, bars };

  Kind kind = Kind::levels;
  std::string axis;
  Quantity quantity = Quantity::number;
  std::vector<IntervalRow> rows;
};

struct Curve {
  std::string name;
  std::vector<std::optional<Estimate>> points;
};

/// If every x is a number, the points are joined; if not, they stand side by side.
struct CurveChart {
  std::string x_axis;
  std::vector<std::string> xs;
  Quantity quantity = Quantity::number;
  std::vector<Curve> curves;  ///< At most `kSeriesCount`.
  bool has_dots = true;
};

struct HeatMap {
  std::string x_axis;
  std::string y_axis;
  std::vector<std::string> xs;
  std::vector<std::string> ys;
  Quantity quantity = Quantity::number;
  std::vector<std::optional<Estimate>> cells;  ///< Row by row, from the top.
  double low = 0;                              ///< The palest value.
  double high = 1;
};

std::string svg_of(const IntervalChart& chart);
std::string svg_of(const CurveChart& chart);
std::string svg_of(const HeatMap& map);
std::string svg_of(const Histogram& histogram, std::string_view axis,
                   Quantity quantity = Quantity::number);

}  // namespace skerry
