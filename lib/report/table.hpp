// Tables and figures for people to read.
#pragma once

#include <string>
#include <vector>

#include "core/numbers.hpp"
#include "stats/estimate.hpp"

namespace skerry {

enum class Style : std::uint8_t { plain, markdown };

class Table {
 public:
  using Row = std::vector<std::string>;

  /// `alignment` has an l or an r for each column.
  Table(std::string alignment, Row heading)
      : alignment_(std::move(alignment)), rows_{std::move(heading)} {}

  void add(Row row) { rows_.push_back(std::move(row)); }
  std::string render(Style style) const;

  const std::string& alignment() const { return alignment_; }
  const std::vector<Row>& rows() const { return rows_; }  ///< The heading first.

 private:
  std::string alignment_;
  std::vector<Row> rows_;
};

/// Text that stays text: no control character reaches a terminal, and no markup a page.
std::string as_text(std::string_view text, Style style);

std::string percent(double share);

/// "low to high".
std::string interval_text(const Estimate& estimate, bool as_percent);

}  // namespace skerry
