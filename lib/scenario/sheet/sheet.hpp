// A spreadsheet of roles, abilities or statuses, however it was saved.
#pragma once

#include "os/csv.hpp"
#include "scenario/scenario.hpp"
#include "scenario/sheet/columns.hpp"

namespace skerry {

/// It finds the separator, the row of headers, the column of names, and the decimal mark.
struct Sheet {
  /// Throws InputError if there is no table in the bytes.
  Sheet(SheetUse sheet_use, std::string_view bytes);
  Sheet(const Sheet&) = delete;  // Its rows point into its text.
  Sheet& operator=(const Sheet&) = delete;

  /// Empty if the row is too short to have it.
  static std::string cell(const CsvRow& row, std::size_t column);

  /// A cell of numbers as a scenario would write it. Throws InputError if it could be two numbers.
  std::string plain_value(const SheetColumn& column, std::string cell_text) const;

  SheetUse use;
  std::string text;
  char separator = ',';
  std::optional<char> decimal_mark;  ///< None if no cell shows it, or some show each.
  CsvRow header;
  std::vector<SheetColumn> columns;
  std::size_t name_column = 0;
  std::vector<CsvRow> rows;  ///< Those under the header.

 private:
  void find_header();
  void find_names();
  void find_decimal_mark();
};

}  // namespace skerry
