#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace skerry {

/// A cell of users' text, quoted as RFC 4180 asks. Text that a spreadsheet would run as a formula
/// gets a leading apostrophe.
std::string csv_text(std::string_view text);

struct CsvRow {
  int number = 0;  ///< From 1.
  std::vector<std::string> cells;
  std::vector<std::string_view> sources;  ///< The part of the text that each cell was read from.
};

/// Calls `take` with the trimmed cells of each row of a table. Throws
/// InputError for a quote that is never closed.
void read_csv(std::string_view text, char separator,
              const std::function<void(const CsvRow&)>& take);

}  // namespace skerry
