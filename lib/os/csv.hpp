#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace skerry {

/// A cell of users' text, quoted as RFC 4180 asks. Text that a spreadsheet would run as a formula
/// gets a leading apostrophe.
std::string csv_text(std::string_view text);

/// Calls `take` with the trimmed cells of each row of a table, and the row's number from 1. Throws
/// InputError for a quote that is never closed.
void read_csv(std::string_view text, char separator,
              const std::function<void(int row, const std::vector<std::string>& cells)>& take);

}  // namespace skerry
