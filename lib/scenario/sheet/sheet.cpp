#include "scenario/sheet/sheet.hpp"

#include <fmt/format.h>

#include <set>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/text_file.hpp"
#include "scenario/units.hpp"

namespace skerry {
namespace {

constexpr std::string_view kDigits = "0123456789";

// The digits of a cell with what lies between them, and without its sign and its unit.
std::string_view digits_in(std::string_view cell) {
  const std::size_t first = cell.find_first_of(".,0123456789");
  const std::size_t last = cell.find_last_of(kDigits);
  return last == std::string_view::npos ? cell.substr(0, 0) : cell.substr(first, last + 1 - first);
}

// As in 1,200 or 12.500.000.
bool is_grouped_by(std::string_view digits, char mark) {
  const std::vector<std::string_view> groups = split_trimmed(digits, mark);
  const auto is_full = [](std::string_view group) {
    return group.size() == 3 && group.find_first_not_of(kDigits) == group.npos;
  };
  return groups.size() > 1 && parse_unsigned(groups[0]) > 0U && groups[0].size() <= 3 &&
         std::all_of(groups.begin() + 1, groups.end(), is_full);
}

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

// None if it has no mark, or could be read either way.
std::optional<char> decimal_mark_in(std::string_view digits) {
  const std::size_t last = digits.find_last_of(".,");
  if (last == std::string_view::npos) return std::nullopt;
  if (!is_grouped_by(digits, digits[last])) return digits[last];
  return digits.find(digits[last]) < last ? std::optional(other_mark(digits[last])) : std::nullopt;
}

bool holds_numbers(const SheetColumn& column) {
  return column.kind == SheetColumn::Kind::number || column.kind == SheetColumn::Kind::change;
}

}  // namespace

Sheet::Sheet(SheetUse sheet_use, std::string_view bytes) : use(std::move(sheet_use)) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw InputError(use.source.file + " is a workbook; save its sheet as CSV, in UTF-8");
  }
  text = decode_text(bytes);
  find_header();
  try {
    read_csv(text, separator, [&](const CsvRow& row) {
      if (row.number > header.number) rows.push_back(row);
    });
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", use.source.file, error.what()));
  }
  find_names();
  find_decimal_mark();
}

// The header is the row, and the separator the one, that gives most keys.
void Sheet::find_header() {
  constexpr int kMostRowsAbove = 50;
  const SheetKeys keys(use.table);
  const auto column_for = [&](const std::string& title) {
    const auto mapped = std::ranges::find_if(use.source.columns, [&](const auto& entry) {
      return same_name(tidy_cell(entry.first), title);
    });
    if (mapped == use.source.columns.end()) return keys.column_for(title);
    if (same_name(mapped->second, "ignore")) return SheetColumn{.unit = "ignore"};
    const std::size_t bracket = title.find_last_of("([");
    const bool lends_unit =
        bracket != std::string::npos && mapped->second.find('(') == std::string::npos;
    SheetColumn column =
        keys.column_for(mapped->second + (lends_unit ? title.substr(bracket) : ""));
    if (column.kind == SheetColumn::Kind::other) {
      column.mistake =
          fmt::format("`columns` makes it {}, which is no key", in_quotes(mapped->second));
    }
    return column;
  };
  std::ptrdiff_t most = 0;
  for (const char mark : {',', ';', '\t'}) {
    const auto try_row = [&](const CsvRow& row) {
      if (row.number > kMostRowsAbove) throw InputError("far enough");
      std::vector<SheetColumn> found;
      for (std::size_t i = 0; i < row.cells.size(); ++i) found.push_back(column_for(cell(row, i)));
      const auto score = std::ranges::count_if(
          found, [](const SheetColumn& column) { return column.kind != SheetColumn::Kind::other; });
      if (score > most) {
        std::tie(most, separator, header, columns) = std::tie(score, mark, row, found);
      }
    };
    try {
      read_csv(text, mark, try_row);
    } catch (const InputError&) {  // With the wrong separator, a quote may seem never to close.
    }
  }
  if (most == 0) {
    throw InputError(
        fmt::format("{} has no row of headers: no cell in it is `name`, or a key of {}",
                    use.source.file, use.table));
  }
  for (const auto& [title, key] : use.source.columns) {
    if (std::ranges::any_of(header.cells, [&wanted = title](const std::string& one) {
          return same_name(tidy_cell(one), tidy_cell(wanted));
        })) {
      continue;
    }
    throw InputError(fmt::format("`columns` names {}, but {} has no such header; {}",
                                 in_quotes(title), use.source.file, suggest(title, header.cells)));
  }
}

void Sheet::find_names() {
  name_column = static_cast<std::size_t>(
      std::ranges::find(columns, SheetColumn::Kind::name, &SheetColumn::kind) - columns.begin());
  if (name_column < columns.size()) return;
  const auto is_blank = [&](const CsvRow& row) { return cell(row, name_column).empty(); };
  for (name_column = 0; is_blank(header) && std::ranges::all_of(rows, is_blank);) ++name_column;
  if (columns[name_column].is_field()) {
    throw InputError(use.source.file +
                     " has no column of names; put one first, or head one `name`");
  }
  columns[name_column] = {SheetColumn::Kind::name};
}

void Sheet::find_decimal_mark() {
  std::set<char> marks;
  for (const CsvRow& row : rows) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::optional<char> mark =
          holds_numbers(columns[i]) ? decimal_mark_in(digits_in(cell(row, i))) : std::nullopt;
      if (mark) marks.insert(*mark);
    }
  }
  if (marks.size() == 1) decimal_mark = *marks.begin();
}

// `csv_text` puts the apostrophe there.
std::string Sheet::cell(const CsvRow& row, std::size_t column) {
  const std::string tidy = column < row.cells.size() ? tidy_cell(row.cells[column]) : "";
  return tidy.starts_with('\'') && tidy.find_first_of("=+-@", 1) == 1 ? tidy.substr(1) : tidy;
}

std::string Sheet::plain_value(const SheetColumn& column, std::string cell_text) const {
  const std::string_view place = digits_in(cell_text);
  std::string digits(place);
  const std::string sign(trimmed({cell_text.data(), place.data()}));
  std::string unit =
      lower_case(trimmed({place.data() + place.size(), cell_text.data() + cell_text.size()}));
  for (const char mark : {' ', '\''}) {
    if (is_grouped_by(digits.substr(0, digits.find_first_of(".,")), mark)) std::erase(digits, mark);
  }
  std::optional<char> mark = decimal_mark_in(digits);
  if (const std::size_t only = digits.find_first_of(".,"); !mark && only != std::string::npos) {
    // Where commas part the cells, a point is nearly always the decimal mark.
    mark = decimal_mark                              ? decimal_mark
           : separator == ',' && digits[only] == '.' ? std::optional('.')
                                                     : std::nullopt;
    if (!mark) {
      throw InputError(fmt::format(
          "{} could be {} or {}, and no other cell tells which; write it so", in_quotes(cell_text),
          digits.substr(0, only) + digits.substr(only + 1), digits + '0'));
    }
  }
  if (mark && is_grouped_by(digits.substr(0, digits.find(*mark)), other_mark(*mark))) {
    std::erase(digits, other_mark(*mark));
  }
  if (mark && digits.find(other_mark(*mark)) != std::string::npos) return cell_text;
  std::ranges::replace(digits, ',', '.');
  const std::optional<double> number = parse_number(digits);
  if (!number) return cell_text;

  if (unit.empty() && sign != "*") unit = column.unit;
  const bool is_time = column.limits.unit == "seconds";
  const bool takes_percent =
      !is_time && metric_suffix(column.limits).empty() && column.limits.max <= kFactor.max;
  if (unit == "%" && takes_percent) return sign + number_text(*number / 100);
  if (unit == "ms" && is_time) return sign + number_text(*number / 1000);
  const bool is_remark = (unit == column.unit && unit != "m" && unit != "m/s" && unit != "%") ||
                         (unit == "s" && is_time);
  return sign + digits + (is_remark ? "" : unit);
}

}  // namespace skerry
