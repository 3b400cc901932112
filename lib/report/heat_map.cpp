#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "report/charts.hpp"
#include "report/svg.hpp"

namespace skerry {
namespace {

// From pale yellow through teal to navy. It only darkens, so it reads without colour too.
std::string heat_color(double share) {
  constexpr std::array<std::array<double, 3>, 3> kStops{
      {{250, 246, 208}, {96, 186, 184}, {22, 48, 112}}};
  const std::size_t from = share < 0.5 ? 0 : 1;
  const double along = share * 2 - static_cast<double>(from);
  std::string color = "#";
  for (std::size_t i = 0; i < 3; ++i) {
    color +=
        fmt::format("{:02x}", std::lround(std::lerp(kStops[from][i], kStops[from + 1][i], along)));
  }
  return color;
}

void draw_heat_key(Svg& svg, const HeatMap& map, double left, double y) {
  constexpr int kSteps = 20;
  constexpr double kStepWidth = 5;
  const std::string low = quantity_text(map.low, map.quantity);
  const double start = left + static_cast<double>(low.size()) * kLetterWidth + 6;
  svg.text(left, y, low, Anchor::start);
  for (int i = 0; i < kSteps; ++i) {
    svg.rect({start + i * kStepWidth, y - 5, start + (i + 1) * kStepWidth + 0.5, y + 5}, "",
             heat_color(i / (kSteps - 1.0)));
  }
  svg.text(start + kSteps * kStepWidth + 6, y, quantity_text(map.high, map.quantity),
           Anchor::start);
}

}  // namespace

std::string svg_of(const HeatMap& map) {
  constexpr std::size_t kLongestLabel = 44;
  constexpr double kLineHeight = 14;
  const auto across = static_cast<double>(map.xs.size());
  const auto down = static_cast<double>(map.ys.size());
  const double left =
      static_cast<double>(std::min(widest(map.ys), kLongestLabel)) * kLetterWidth + 24;
  const double label_width =
      static_cast<double>(std::min<std::size_t>(widest(map.xs), 20) + 2) * kLetterWidth;
  const double cell_width =
      std::min(std::max({label_width, 52.0, 280 / across}), (890 - left) / across);
  const double cell_height = std::min(24.0, 900 / down);
  const Area plot{left, 22, left + cell_width * across, 22 + cell_height * down};

  Svg svg(plot.right + 30, plot.bottom + 62,
          fmt::format("A heat map of {} and {}", map.x_axis, map.y_axis));
  svg.text(2, 9, elided(map.y_axis, static_cast<std::size_t>(plot.right / kLetterWidth)),
           Anchor::start);
  draw_x_title(svg, map.x_axis, plot);
  draw_heat_key(svg, map, plot.left, plot.bottom + 50);

  const auto x_stride =
      static_cast<std::size_t>(std::ceil(std::min(label_width, 45.0) / cell_width));
  const auto y_stride = static_cast<std::size_t>(std::ceil(kLineHeight / cell_height));
  const auto columns =
      static_cast<std::size_t>(cell_width * static_cast<double>(x_stride) / kLetterWidth) - 1;
  const double gap = std::min(cell_width, cell_height) > 8 ? 0.5 : 0;
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    const std::size_t i = cell % map.xs.size();
    const std::size_t j = cell / map.xs.size();
    const double x = plot.left + cell_width * (static_cast<double>(i) + 0.5);
    const double y = plot.top + cell_height * (static_cast<double>(j) + 0.5);
    if (j == 0 && i % x_stride == 0) {
      svg.text(x, plot.bottom + 12, elided(map.xs[i], columns), Anchor::middle, "label");
    }
    if (i == 0 && j % y_stride == 0) {
      svg.text(plot.left - 8, y, elided(map.ys[j], kLongestLabel), Anchor::end, "label");
    }
    if (!map.cells[cell]) continue;

    const Estimate& estimate = *map.cells[cell];
    const double share =
        map.high > map.low ? std::clamp((estimate.mean - map.low) / (map.high - map.low), 0.0, 1.0)
                           : 0.5;
    svg.begin_group(
        0, fmt::format("{}, {}: {}", map.ys[j], map.xs[i], estimate_text(estimate, map.quantity)));
    svg.rect({x - cell_width / 2 + gap, y - cell_height / 2 + gap, x + cell_width / 2 - gap,
              y + cell_height / 2 - gap},
             "", heat_color(share));
    const std::string value = quantity_text(estimate.mean, map.quantity);
    if (y_stride == 1 && static_cast<double>(value.size()) * kLetterWidth + 2 < cell_width) {
      svg.text(x, y, value, Anchor::middle, share > 0.68 ? "on-dark" : "on-light");
    }
    svg.end_group();
  }
  return svg.finish();
}

}  // namespace skerry
