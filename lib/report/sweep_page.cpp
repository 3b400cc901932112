#include <fmt/format.h>

#include <numeric>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::optional<Estimate> estimate_at(const Sweep& sweep, std::size_t point, FigureId figure) {
  const std::optional<Summary>& summary = sweep.points[point];
  return summary ? std::optional(summary->figures[figure].estimate) : std::nullopt;
}

// The points that had battles, from the least of a figure to the most.
std::vector<std::size_t> points_by(const Sweep& sweep, FigureId figure) {
  std::vector<std::pair<double, std::size_t>> ranked;
  for (std::size_t point = 0; point < sweep.points.size(); ++point) {
    if (const auto estimate = estimate_at(sweep, point, figure)) {
      ranked.emplace_back(estimate->mean, point);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<std::size_t> points(ranked.size());
  for (std::size_t i = 0; i < ranked.size(); ++i) points[i] = ranked[i].second;
  return points;
}

std::string place_of(const SweepGrid& grid, std::size_t point, std::span<const std::size_t> axes) {
  std::string text;
  for (const std::size_t axis : axes) {
    text += (text.empty() ? "" : ", ") + grid.axes()[axis].assignment(grid.value(point, axis));
  }
  return text;
}

std::string sweep_answer(const Sweep& sweep, const std::vector<std::size_t>& ranked,
                         std::span<const std::size_t> axes) {
  const auto level = [&](std::size_t point) {
    return quantity_text(estimate_at(sweep, point, sweep.figure)->mean, level_of(sweep.figure));
  };
  const std::string start = fmt::format("{}: {}", sweep.scenario, figure_label(sweep.figure));
  if (level(ranked.front()) == level(ranked.back())) {
    return fmt::format("{} is {} at every point.", start, level(ranked.front()));
  }
  const Estimate least = *estimate_at(sweep, ranked.front(), sweep.figure);
  const Estimate most = *estimate_at(sweep, ranked.back(), sweep.figure);
  const bool overlap = !least.high || least.high >= most.low;
  return fmt::format("{} goes from {} ({}) to {} ({}){}.", start, level(ranked.front()),
                     place_of(sweep.grid, ranked.front(), axes), level(ranked.back()),
                     place_of(sweep.grid, ranked.back(), axes),
                     overlap ? ", which may be only luck" : "");
}

Table point_table(const Sweep& sweep, std::span<const std::size_t> points) {
  const std::vector<FigureId> figures = key_figures_after(sweep.figure);
  Table::Row heading;
  for (const Axis& axis : sweep.grid.axes()) heading.push_back(axis.path);
  for (const FigureId figure : figures) {
    heading.emplace_back(figure_label(figure));
    if (figure == sweep.figure) heading.emplace_back("95% interval");
  }
  Table table(std::string(heading.size(), 'r'), heading);
  for (const std::size_t point : points) {
    Table::Row row;
    for (std::size_t axis = 0; axis < sweep.grid.axes().size(); ++axis) {
      row.push_back(sweep.grid.axes()[axis].written(sweep.grid.value(point, axis)));
    }
    for (const FigureId figure : figures) {
      const std::optional<Estimate> estimate = estimate_at(sweep, point, figure);
      row.push_back(estimate ? quantity_text(estimate->mean, level_of(figure)) : "no battle");
      if (figure == sweep.figure) {
        row.push_back(estimate ? interval_text(*estimate, is_rate(figure)) : "");
      }
    }
    table.add(row);
  }
  return table;
}

// The plane of the first two axes that vary, through a point.
HeatMap plane_through(const Sweep& sweep, std::size_t origin, std::span<const std::size_t> axes,
                      FigureId figure) {
  const SweepGrid& grid = sweep.grid;
  const Axis& x = grid.axes()[axes[0]];
  const Axis y = axes.size() > 1 ? grid.axes()[axes[1]] : Axis{"", {""}, {}};
  HeatMap map{x.path, y.path, x.values, y.values, level_of(figure), {}};
  for (std::size_t j = 0; j < y.values.size(); ++j) {
    const std::size_t row = origin + (j > 0 ? j * grid.stride(axes[1]) : 0);
    for (std::size_t i = 0; i < x.values.size(); ++i) {
      map.cells.push_back(estimate_at(sweep, row + i * grid.stride(axes[0]), figure));
    }
  }
  if (!is_rate(figure)) {
    const std::vector<std::size_t> ranked = points_by(sweep, figure);
    map.low = estimate_at(sweep, ranked.front(), figure)->mean;
    map.high = estimate_at(sweep, ranked.back(), figure)->mean;
  }
  return map;
}

CurveChart rows_as_curves(const HeatMap& map) {
  CurveChart chart{map.x_axis, map.xs, map.quantity, {}};
  auto row = map.cells.begin();
  for (const std::string& y : map.ys) {
    const auto end = row + std::ssize(map.xs);
    chart.curves.push_back({map.y_axis.empty() ? y : map.y_axis + '=' + y, {row, end}});
    row = end;
  }
  return chart;
}

void draw_grid(Page& page, const Sweep& sweep, std::vector<std::size_t> axes) {
  constexpr std::size_t kMostPlanes = 24;
  const SweepGrid& grid = sweep.grid;
  if (axes.size() <= 2) {
    const auto length = [&](std::size_t axis) { return grid.axes()[axis].values.size(); };
    if (length(axes.back()) > length(axes.front())) {
      std::ranges::reverse(axes);  // The longer goes across.
    }
    for (const FigureId figure : key_figures_after(sweep.figure)) {
      const HeatMap map = plane_through(sweep, 0, axes, figure);
      if (map.ys.size() <= kSeriesCount) {
        page.draw(fmt::format("{}, with 95% intervals", figure_label(figure)),
                  svg_of(rows_as_curves(map)));
      }
      if (axes.size() == 2) page.draw(figure_label(figure), svg_of(map));
    }
    return;
  }
  const std::size_t planes = grid.stride(axes[1]);
  for (std::size_t origin = 0; origin < std::min(planes, kMostPlanes); ++origin) {
    page.draw(
        fmt::format("{} at {}{}", figure_label(sweep.figure),
                    place_of(grid, origin, std::span(axes).subspan(2)),
                    planes > kMostPlanes ? fmt::format(" ({} of {})", origin + 1, planes) : ""),
        svg_of(plane_through(sweep, origin, axes, sweep.figure)));
  }
}

}  // namespace

Page page_of(const Sweep& sweep) {
  constexpr std::size_t kMostRows = 40;
  constexpr std::size_t kMostRowsInAFile = 2000;
  constexpr std::ptrdiff_t kRowsAtEachEnd = 8;
  std::vector<std::size_t> axes;
  for (std::size_t axis = 0; axis < sweep.grid.axes().size(); ++axis) {
    if (sweep.grid.axes()[axis].values.size() > 1) axes.push_back(axis);
  }
  if (axes.empty()) axes.push_back(0);
  std::vector<std::size_t> all(sweep.points.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<std::size_t> ranked = points_by(sweep, sweep.figure);

  Page page("balance sweep: " + sweep.scenario, sweep_answer(sweep, ranked, axes), sweep.warnings);
  draw_grid(page, sweep, axes);
  const std::string size = fmt::format("{}, each with the same {}.", count_of(all.size(), "point"),
                                       count_of(sweep.runs, "seed"));
  if (all.size() <= kMostRows) {
    page.show(point_table(sweep, all));
    page.say(size);
    return page;
  }
  if (std::ssize(ranked) > 2 * kRowsAtEachEnd) {
    ranked.erase(ranked.begin() + kRowsAtEachEnd, ranked.end() - kRowsAtEachEnd);
  }
  page.show(point_table(sweep, ranked));
  page.say(size +
           " These are the lowest and the highest, which luck has helped to be so. JSON and CSV "
           "have all.");
  if (all.size() <= kMostRowsInAFile) {
    page.begin_details("Every point");
    page.show(point_table(sweep, all));
  }
  return page;
}

}  // namespace skerry
