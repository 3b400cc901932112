// What the charts are drawn with. Colours come from the page's style sheet, by class.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "report/charts.hpp"

namespace skerry {

/// The charts' font is monospaced, so that their layout needs no browser.
inline constexpr double kLetterWidth = 6.7;

/// In columns.
std::size_t widest(const std::vector<std::string>& texts);

/// Shortened in the middle, since paths differ at both ends.
std::string elided(std::string_view text, std::size_t columns);

enum class Anchor : std::uint8_t { start, middle, end };

struct Area {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

class Svg {
 public:
  Svg(double width, double height, std::string_view description);

  /// `y` is the middle of the line.
  void text(double x, double y, std::string_view text, Anchor anchor, std::string_view style = "");
  void line(double x0, double y0, double x1, double y1, std::string_view style);
  void rect(const Area& box, std::string_view style, std::string_view fill = "");
  void dot(double x, double y, double radius);
  void path(const std::vector<std::pair<double, double>>& points, std::string_view style);

  /// What is drawn until `end_group` has a series' colour, and shows `tip` under the pointer.
  void begin_group(std::size_t series, std::string_view tip);
  void end_group() { text_ += "</g>\n"; }

  std::string finish() const { return text_ + "</svg>\n"; }

 private:
  std::string text_;
};

/// The values that an axis must have room for.
struct Reach {
  double low = std::numeric_limits<double>::max();
  double high = std::numeric_limits<double>::lowest();

  void add(double value);
  void add(const Estimate& estimate);
};

/// Turns values into pixels. It reaches no farther than they do, and has marks at round numbers.
class Scale {
 public:
  struct Mark {
    double at;
    std::string label;
  };

  /// `room` is how many pixels a mark needs.
  Scale(Reach reach, Quantity quantity, double from, double to, double room, bool is_whole = false);

  /// A value beyond the scale stays at its end.
  double operator()(double value) const;
  const std::vector<Mark>& marks() const { return marks_; }

 private:
  double low_, high_, from_, to_;
  std::vector<Mark> marks_;
};

/// Grid lines across a plot, with their labels below it or to its left.
void draw_x_grid(Svg& svg, const Scale& scale, const Area& plot);
void draw_y_grid(Svg& svg, const Scale& scale, const Area& plot);
void draw_x_title(Svg& svg, std::string_view title, const Area& plot);

}  // namespace skerry
