#include "report/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "os/markup.hpp"
#include "stats/distributions.hpp"
#include "stats/histogram.hpp"

namespace skerry {
namespace {

std::size_t columns_of_byte(char byte) { return text_columns({&byte, 1}); }

std::string mark_label(double value, Quantity quantity) {
  if (quantity != Quantity::number) value *= 100;
  const double size = std::abs(value);
  const double divisor = size >= 1e6 ? 1e6 : size >= 1e4 ? 1e3 : 1;
  return fmt::format("{}{}{}{}", quantity == Quantity::points && value > 0 ? "+" : "",
                     round_to_digits(value / divisor, 10),
                     divisor == 1     ? ""
                     : divisor == 1e3 ? "k"
                                      : "M",
                     quantity == Quantity::share ? "%" : "");
}

}  // namespace

std::size_t widest(const std::vector<std::string>& texts) {
  std::size_t most = 0;
  for (const std::string& text : texts) most = std::max(most, text_columns(text));
  return most;
}

std::string elided(std::string_view text, std::size_t columns) {
  if (text_columns(text) <= columns) return std::string(text);
  const std::size_t half = (std::max<std::size_t>(columns, 3) - 1) / 2;
  std::size_t head = 0;
  for (std::size_t used = 0; (used += columns_of_byte(text[head])) <= half;) ++head;
  std::size_t tail = text.size();
  for (std::size_t at = tail, used = 0; (used += columns_of_byte(text[--at])) <= half;) {
    if (columns_of_byte(text[at]) > 0) tail = at;
    if (at == 0) break;
  }
  return fmt::format("{}…{}", text.substr(0, head), text.substr(std::max(head, tail)));
}

Svg::Svg(double width, double height, std::string_view description)
    : text_(fmt::format(
          R"(<svg width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img" aria-label="{2}">)",
          width, height, as_markup(description))) {}

void Svg::text(double x, double y, std::string_view text, Anchor anchor, std::string_view style) {
  constexpr std::array kAnchors{"start", "middle", "end"};
  constexpr double kToBaseline = 4;
  text_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" class="{}">{}</text>)", x,
                       y + kToBaseline, kAnchors[static_cast<std::size_t>(anchor)], style,
                       as_markup(text));
}

void Svg::line(double x0, double y0, double x1, double y1, std::string_view style) {
  text_ += fmt::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" class="{}"/>)", x0,
                       y0, x1, y1, style);
}

void Svg::rect(const Area& box, std::string_view style, std::string_view fill) {
  text_ += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" {}="{}"/>)",
                       std::min(box.left, box.right), box.top, std::abs(box.right - box.left),
                       box.bottom - box.top, fill.empty() ? "class" : "fill",
                       fill.empty() ? style : fill);
}

void Svg::dot(double x, double y, double radius) {
  text_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" class="solid"/>)", x, y, radius);
}

void Svg::path(const std::vector<std::pair<double, double>>& points, std::string_view style) {
  text_ += "<polyline points=\"";
  for (const auto& [x, y] : points) text_ += fmt::format("{:.1f},{:.1f} ", x, y);
  text_ += fmt::format(R"(" class="{}"/>)", style);
}

void Svg::begin_group(std::size_t series, std::string_view tip) {
  text_ +=
      fmt::format(R"(<g class="s{}"><title>{}</title>)", series % kSeriesCount, as_markup(tip));
}

void Reach::add(double value) {
  low = std::min(low, value);
  high = std::max(high, value);
}

void Reach::add(const Estimate& estimate) {
  add(estimate.low.value_or(estimate.mean));
  add(estimate.high.value_or(estimate.mean));
}

Scale::Scale(Reach reach, Quantity quantity, double from, double to, double room, bool is_whole)
    : from_(from), to_(to) {
  if (reach.low > reach.high) reach = {0, 1};
  const double size = std::max(std::abs(reach.low), std::abs(reach.high));
  if (reach.high - reach.low <= std::max(size * 1e-4, 1e-6)) {
    const double padding = std::max(size / 10, 0.01);
    reach = {reach.low >= 0 ? std::max(reach.low - padding, 0.0) : reach.low - padding,
             reach.high + padding};
  }
  if (quantity == Quantity::share) reach = {std::max(reach.low, 0.0), std::min(reach.high, 1.0)};
  low_ = reach.low;
  high_ = reach.high;
  // Under half the reach, a step always leaves two marks within it.
  const double span = high_ - low_;
  const double step = std::max(round_step(span * std::min(0.7 * room / std::abs(to - from), 0.2)),
                               is_whole ? 1.0 : 0.0);
  constexpr double kCrumb = 1e-6;
  const double first = std::ceil(low_ / step - kCrumb);
  for (int i = 0; first + i <= high_ / step + kCrumb; ++i) {
    marks_.push_back({(*this)((first + i) * step), mark_label((first + i) * step + 0.0, quantity)});
  }
}

double Scale::operator()(double value) const {
  return from_ + (to_ - from_) * std::clamp((value - low_) / (high_ - low_), 0.0, 1.0);
}

void draw_x_grid(Svg& svg, const Scale& scale, const Area& plot) {
  for (const auto& [x, label] : scale.marks()) {
    svg.line(x, plot.top, x, plot.bottom, "grid");
    svg.text(x, plot.bottom + 12, label, Anchor::middle);
  }
}

void draw_y_grid(Svg& svg, const Scale& scale, const Area& plot) {
  for (const auto& [y, label] : scale.marks()) {
    svg.line(plot.left, y, plot.right, y, "grid");
    svg.text(plot.left - 6, y - 3, label, Anchor::end);
  }
}

void draw_x_title(Svg& svg, std::string_view title, const Area& plot) {
  const auto columns = static_cast<std::size_t>((plot.right - plot.left) / kLetterWidth);
  svg.text((plot.left + plot.right) / 2, plot.bottom + 30, elided(title, columns), Anchor::middle);
}

}  // namespace skerry
