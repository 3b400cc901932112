#include "report/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace skerry {

std::string Table::render(Style style) const {
  std::vector<Row> cells = rows_;
  std::vector<std::size_t> widths(alignment_.size(), 3);
  for (Row& row : cells) {
    row.resize(widths.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column] = as_text(row[column], style);
      widths[column] = std::max(widths[column], text_columns(row[column]));
    }
  }
  const bool markdown = style == Style::markdown;
  if (markdown) {
    Row rule;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      rule.push_back(std::string(widths[column] - 1, '-') +
                     (alignment_[column] == 'r' ? ':' : '-'));
    }
    cells.insert(cells.begin() + 1, rule);
  }

  std::string text;
  for (const Row& row : cells) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - text_columns(row[column]), ' ');
      if (markdown) text += "| ";
      text += alignment_[column] == 'r' ? padding + row[column] : row[column] + padding;
      text += markdown ? " " : "  ";
    }
    if (markdown) text += '|';
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

std::string as_text(std::string_view text, Style style) {
  constexpr std::string_view kMarkup = "\\`*_[]|~#$!";
  const auto in_word = [&](std::size_t i) {
    return i < text.size() &&
           ((text[i] >= 'a' && text[i] <= 'z') || (text[i] >= '0' && text[i] <= '9'));
  };
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (static_cast<unsigned char>(letter) < ' ') {
      safe += ' ';
    } else if (style == Style::plain || (letter == '_' && in_word(i - 1) && in_word(i + 1))) {
      safe += letter;
    } else if (letter == '<' || letter == '>' || letter == '&') {
      safe += letter == '&' ? "&amp;" : fmt::format("&{}t;", letter == '<' ? 'l' : 'g');
    } else {
      if (kMarkup.find(letter) != std::string_view::npos) safe += '\\';
      safe += letter;
    }
  }
  return safe;
}

// One loss in ten thousand must not read as 100.0%.
std::string percent(double share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return fmt::format("{:.1f}%", share * 100);
}

std::string interval_text(const Estimate& estimate, bool as_percent) {
  if (!estimate.low || !estimate.high) return "not defined";
  const auto write = as_percent ? percent : short_number;
  return write(*estimate.low) + " to " + write(*estimate.high);
}

}  // namespace skerry
