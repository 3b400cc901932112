#include "report/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/numbers.hpp"
#include "report/svg.hpp"
#include "report/table.hpp"

namespace skerry {
namespace {

constexpr double kHalfPage = 460;
constexpr double kAxisHeight = 42;
constexpr double kRoomAcross = 75;  // For each mark of a scale.
constexpr double kRoomDown = 36;

double width_of(std::size_t columns) { return static_cast<double>(columns) * kLetterWidth; }

void draw_interval(Svg& svg, const IntervalChart& chart, const IntervalRow& row, const Scale& x,
                   double y) {
  const Estimate& estimate = row.estimate;
  svg.begin_group(row.series, row.label + ": " + estimate_text(estimate, chart.quantity));
  if (chart.kind == IntervalChart::Kind::bars) {
    svg.rect({x(0), y - 7, x(estimate.mean), y + 7}, "bar");
  }
  if (estimate.low && estimate.high) svg.line(x(*estimate.low), y, x(*estimate.high), y, "line");
  svg.dot(x(estimate.mean), y, 3.5);
  svg.end_group();
}

// The points are in the order of x.
void draw_curve(Svg& svg, const std::vector<std::pair<double, Estimate>>& points, const Scale& y) {
  std::vector<std::pair<double, double>> means;
  std::vector<std::pair<double, double>> outline(2 * points.size());
  for (const auto& [x, estimate] : points) {
    outline[means.size()] = {x, y(estimate.low.value_or(estimate.mean))};
    outline[outline.size() - 1 - means.size()] = {x, y(estimate.high.value_or(estimate.mean))};
    means.emplace_back(x, y(estimate.mean));
  }
  svg.path(outline, "area");
  svg.path(means, "line");
}

void draw_legend(Svg& svg, const std::vector<Curve>& curves, const Area& plot) {
  constexpr std::size_t kColumns = 54;
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const double y = plot.bottom + kAxisHeight + 8 + 15 * static_cast<double>(i);
    svg.begin_group(i, curves[i].name);
    svg.dot(plot.left + 4, y, 4);
    svg.text(plot.left + 14, y, elided(curves[i].name, kColumns), Anchor::start, "label");
    svg.end_group();
  }
}

// Where each x stands. Names have equal slots, and as many labels as fit.
std::vector<double> lay_out_xs(Svg& svg, const CurveChart& chart, const Area& plot,
                               bool are_numbers) {
  std::vector<double> places;
  if (are_numbers) {
    Reach reach;
    for (const std::string& x : chart.xs) {
      reach.add(places.emplace_back(parse_number(x).value_or(0)));
    }
    const Scale scale(reach, Quantity::number, plot.left, plot.right, kRoomAcross);
    draw_x_grid(svg, scale, plot);
    std::ranges::transform(places, places.begin(), std::cref(scale));
    return places;
  }
  const double slot = (plot.right - plot.left) / static_cast<double>(chart.xs.size());
  const auto stride = static_cast<std::size_t>(width_of(6) / slot) + 1;
  const auto columns =
      static_cast<std::size_t>(slot * static_cast<double>(stride) / kLetterWidth) - 1;
  for (std::size_t i = 0; i < chart.xs.size(); ++i) {
    places.push_back(plot.left + slot * (static_cast<double>(i) + 0.5));
    if (i % stride == 0) {
      svg.text(places[i], plot.bottom + 12, elided(chart.xs[i], columns), Anchor::middle, "label");
    }
  }
  return places;
}

}  // namespace

std::string quantity_text(double value, Quantity quantity) {
  if (quantity == Quantity::points) return value == 0 ? "0" : fmt::format("{:+.1f}", value * 100);
  return quantity == Quantity::share ? percent(value) : short_number(value);
}

std::string estimate_text(const Estimate& estimate, Quantity quantity) {
  const std::string mean = quantity_text(estimate.mean, quantity);
  if (!estimate.low || !estimate.high) return mean + " (no interval)";
  return fmt::format("{} ({} to {})", mean, quantity_text(*estimate.low, quantity),
                     quantity_text(*estimate.high, quantity));
}

std::string svg_of(const IntervalChart& chart) {
  constexpr double kRowHeight = 20;
  constexpr std::size_t kLongestLabel = 48;
  constexpr double kEndless = std::numeric_limits<double>::max();
  Reach reach;
  std::size_t columns = 0;
  if (chart.kind != IntervalChart::Kind::levels) reach.add(0);
  for (const IntervalRow& row : chart.rows) {
    reach.add(row.estimate);
    for (const auto& end : {row.band_low, row.band_high}) {
      reach.add(end.value_or(row.estimate.mean));
    }
    columns = std::max(columns, std::min(text_columns(row.label), kLongestLabel));
  }
  const double width = columns > 26 ? 2 * kHalfPage : kHalfPage;
  const Area plot{width_of(columns) + 28, 4, width - 28,
                  4 + kRowHeight * static_cast<double>(chart.rows.size())};
  const Scale x(reach, chart.quantity, plot.left, plot.right, kRoomAcross);
  const auto middle_of = [&](const IntervalRow& row) {
    return plot.top + kRowHeight * (static_cast<double>(&row - chart.rows.data()) + 0.5);
  };

  Svg svg(width, plot.bottom + kAxisHeight, "Estimates and intervals of " + chart.axis);
  for (const IntervalRow& row : chart.rows) {
    if (!row.band_low && !row.band_high) continue;
    svg.rect({x(row.band_low.value_or(-kEndless)) - 1, middle_of(row) - 9,
              x(row.band_high.value_or(kEndless)) + 1, middle_of(row) + 9},
             "band");
  }
  draw_x_grid(svg, x, plot);
  draw_x_title(svg, chart.axis, plot);
  if (chart.kind == IntervalChart::Kind::differences) {
    svg.line(x(0), plot.top, x(0), plot.bottom, "mark");
  }
  for (const IntervalRow& row : chart.rows) {
    svg.text(plot.left - 10, middle_of(row), elided(row.label, kLongestLabel), Anchor::end,
             "label");
    draw_interval(svg, chart, row, x, middle_of(row));
  }
  return svg.finish();
}

std::string svg_of(const CurveChart& chart) {
  constexpr std::size_t kMostDots = 60;
  const bool are_numbers = std::ranges::all_of(chart.xs, [](const std::string& x) {
    return std::abs(parse_number(x).value_or(1e15)) < 1e15;
  });
  const auto curves = static_cast<double>(chart.curves.size());
  Reach reach;
  for (const Curve& curve : chart.curves) {
    for (const auto& point : curve.points) {
      if (point) reach.add(*point);
    }
  }
  const Area plot{62, 14, kHalfPage - 28, 224};
  const Scale y(reach, chart.quantity, plot.bottom, plot.top, kRoomDown);
  Svg svg(kHalfPage, plot.bottom + kAxisHeight + (curves > 1 ? 15 * curves + 4 : 0),
          "Estimates and intervals by " + chart.x_axis);
  draw_y_grid(svg, y, plot);
  draw_x_title(svg, chart.x_axis, plot);
  const std::vector<double> places = lay_out_xs(svg, chart, plot, are_numbers);
  if (curves > 1) draw_legend(svg, chart.curves, plot);

  for (std::size_t c = 0; c < chart.curves.size(); ++c) {
    const Curve& curve = chart.curves[c];
    const double aside = are_numbers ? 0 : 7 * (static_cast<double>(c) - (curves - 1) / 2);
    std::vector<std::pair<double, Estimate>> points;
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (!curve.points[i]) continue;
      const auto& [x, estimate] = points.emplace_back(places[i] + aside, *curve.points[i]);
      if (are_numbers && (places.size() > kMostDots || !chart.has_dots)) continue;
      svg.begin_group(c, chart.xs[i] + ": " + estimate_text(estimate, chart.quantity));
      if (!are_numbers && estimate.low) svg.line(x, y(*estimate.low), x, y(*estimate.high), "line");
      svg.dot(x, y(estimate.mean), 3);
      svg.end_group();
    }
    if (!are_numbers) continue;
    std::stable_sort(points.begin(), points.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    svg.begin_group(c, curve.name);
    draw_curve(svg, points, y);
    svg.end_group();
  }
  return svg.finish();
}

std::string svg_of(const Histogram& histogram, std::string_view axis, Quantity quantity) {
  const std::vector<std::uint64_t>& counts = histogram.counts;
  const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
  const auto edge = [&](std::size_t bin) {
    return histogram.low + histogram.width * static_cast<double>(bin);
  };
  // A bin of one whole number stands on that number.
  const double shift = histogram.is_whole && histogram.width == 1 ? 0.5 : 0;
  const Area plot{48, 14, kHalfPage - 28, 164};
  const Scale x({edge(0) - shift, edge(counts.size()) - shift}, quantity, plot.left, plot.right,
                kRoomAcross, histogram.is_whole);
  const Scale y({0, static_cast<double>(std::ranges::max(counts)) / total}, Quantity::share,
                plot.bottom, plot.top, kRoomDown);

  Svg svg(kHalfPage, plot.bottom + kAxisHeight, fmt::format("A histogram of {}", axis));
  draw_x_grid(svg, x, {plot.left, plot.bottom, plot.right, plot.bottom});
  draw_y_grid(svg, y, plot);
  draw_x_title(svg, axis, plot);
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    if (counts[bin] == 0) continue;
    const std::string upper = shift > 0 ? "" : " to " + short_number(edge(bin + 1));
    const double top = std::min(y(static_cast<double>(counts[bin]) / total), plot.bottom - 1);
    svg.begin_group(0, short_number(edge(bin)) + upper + ": " + count_of(counts[bin], "run"));
    svg.rect({x(edge(bin) - shift) + 0.5, top, x(edge(bin + 1) - shift) - 0.5, plot.bottom},
             "solid");
    svg.end_group();
  }
  return svg.finish();
}

}  // namespace skerry
