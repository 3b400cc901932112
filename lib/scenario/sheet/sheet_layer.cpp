#include "scenario/sheet/sheet_layer.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace skerry {
namespace {

// Such as #DIV/0!, #N/A or Err:502; but #ff0000 is a colour.
bool is_failed_formula(const std::string& cell) {
  return (cell.starts_with('#') && !parse_color(cell)) || cell.starts_with("Err:");
}

bool sums_up(std::string_view name) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"total", "totals", "subtotal", "grand_total", "sum", "average", "mean", "median"});
  return std::ranges::count(kWords, trimmed(name, ":")) > 0;
}

class SheetReader {
 public:
  SheetReader(const Sheet& sheet, YamlForest& forest, Mistakes& mistakes)
      : sheet_(sheet),
        forest_(forest),
        mistakes_(mistakes),
        file_(forest.keep(sheet.use.source.file)) {}

  const Node& read(Scenario& scenario) {
    check_header(scenario.notes);
    Node& table = forest_.make(Node::Kind::map, mark_of(sheet_.header, 0));
    for (const CsvRow& row : sheet_.rows) {
      if (const std::string name = Sheet::cell(row, sheet_.name_column);
          sums_up(name_from_cell(name))) {
        scenario.notes.push_back(fmt::format("{}: row {}, {}, sums up the others, and is left out",
                                             file_, row.number, in_quotes(name)));
      } else if (!mistakes_.full()) {
        read_row(row, table);
      }
    }
    scenario.sheets.emplace_back(sheet_.use).names = keys_of(rows_by_name_);
    return table;
  }

 private:
  Mark mark_of(const CsvRow& row, std::size_t column) const {
    return {file_, row.number, static_cast<int>(column) + 1, true};
  }
  void complain(const CsvRow& row, std::size_t column, const std::string& message) {
    mistakes_.add(mark_of(row, column), "", message);
  }

  void check_encoding(const CsvRow& row) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (row.cells[i].find("\uFFFD") == std::string::npos) continue;
      complain(row, i, in_quotes(row.cells[i]) + " is not Unicode; save the sheet as CSV in UTF-8");
    }
  }

  void check_header(std::vector<std::string>& notes) {
    check_encoding(sheet_.header);
    std::vector<std::string> others;
    for (std::size_t i = 0; i < sheet_.columns.size(); ++i) {
      const SheetColumn& column = sheet_.columns[i];
      const auto is_twin = [&](const SheetColumn& other) {
        return other.kind == column.kind && other.keys == column.keys;
      };
      const auto first = static_cast<std::size_t>(std::ranges::find_if(sheet_.columns, is_twin) -
                                                  sheet_.columns.begin());
      const std::string title = Sheet::cell(sheet_.header, i);
      if (!column.mistake.empty()) {
        complain(sheet_.header, i, column.mistake);
      } else if (column.kind == SheetColumn::Kind::other) {
        if (!title.empty() && column.unit != "ignore") others.push_back(in_quotes(title));
      } else if (first < i) {
        complain(sheet_.header, i,
                 fmt::format("{} is given twice; column {} has it too", in_quotes(title),
                             column_letters(static_cast<int>(first) + 1)));
      }
    }
    if (others.empty()) return;
    notes.push_back(fmt::format("{}: {} {}, and so {} no battle", file_,
                                list_in_words(others, "and"),
                                others.size() == 1 ? "is no key" : "are no keys",
                                others.size() == 1 ? "changes" : "change"));
  }

  const Node* value_in(const CsvRow& row, std::size_t i, const std::string& cell) {
    using enum SheetColumn::Kind;
    const SheetColumn& column = sheet_.columns[i];
    const auto scalar = [&](std::string value) {
      return &forest_.make(Node::Kind::scalar, mark_of(row, i), std::move(value));
    };
    if (cell.starts_with('[') || cell.starts_with('{')) {
      return forest_.parse(cell,
                           fmt::format("{}, row {}, column {}", file_, row.number,
                                       column_letters(static_cast<int>(i) + 1)),
                           mistakes_, false);
    }
    if (column.kind == number || column.kind == change) {
      return scalar(sheet_.plain_value(column, cell));
    }
    if (column.kind != words || same_name(cell, "none")) {
      return scalar(column.kind == text ? cell : name_from_cell(cell));
    }
    Node& list = forest_.make(Node::Kind::list, mark_of(row, i));
    for (const std::string_view item : split_at_any(cell, ",;")) {
      if (!trimmed(item).empty()) list.items.push_back(scalar(name_from_cell(item)));
    }
    return &list;
  }

  void put(Node& map, std::span<const std::string> keys, const Node& value) {
    const Node& key = forest_.make(Node::Kind::scalar, value.mark, keys.front());
    if (keys.size() == 1) return map.entries.push_back({&key, &value});
    Node*& inner = inner_maps_[{&map, keys.front()}];
    if (inner == nullptr) {
      map.entries.push_back({&key, inner = &forest_.make(Node::Kind::map, value.mark)});
    }
    put(*inner, keys.subspan(1), value);
  }

  void read_row(const CsvRow& row, Node& table) {
    check_encoding(row);
    const std::size_t width = sheet_.columns.size();
    for (std::size_t i = width; i < row.cells.size(); ++i) {
      if (!row.cells[i].empty()) {
        return complain(
            row, i,
            fmt::format("the row is longer than the header; a cell with a '{}' in it needs quotes",
                        sheet_.separator));
      }
    }
    Node& entry = forest_.make(Node::Kind::map, mark_of(row, sheet_.name_column));
    for (std::size_t i = 0; i < width; ++i) {
      const std::string cell = Sheet::cell(row, i);
      if (cell.empty() || sheet_.columns[i].kind == SheetColumn::Kind::other) continue;
      try {
        if (is_failed_formula(cell)) {
          throw InputError(in_quotes(cell) +
                           " is a formula that failed; mend it in the spreadsheet");
        }
        if (const Node* value = sheet_.columns[i].is_field() ? value_in(row, i, cell) : nullptr) {
          put(entry, sheet_.columns[i].keys, *value);
        }
      } catch (const InputError& error) {
        complain(row, i, error.what());
      }
    }
    if (entry.entries.empty()) return;  // It is empty, or the title of a section.
    const std::string name = name_from_cell(Sheet::cell(row, sheet_.name_column));
    if (name.empty()) return complain(row, sheet_.name_column, "the row has values, but no name");
    if (const auto [first, is_new] = rows_by_name_.emplace(name, row.number); !is_new) {
      return complain(
          row, sheet_.name_column,
          fmt::format("{} is given twice; row {} has it too", in_quotes(name), first->second));
    }
    put(table, {&name, 1}, entry);
  }

  const Sheet& sheet_;
  YamlForest& forest_;
  Mistakes& mistakes_;
  std::string_view file_;
  NameMap<int> rows_by_name_;
  std::map<std::pair<const Node*, std::string>, Node*> inner_maps_;
};

}  // namespace

const Node& layer_of(const Sheet& sheet, YamlForest& forest, Mistakes& mistakes,
                     Scenario& scenario) {
  return SheetReader(sheet, forest, mistakes).read(scenario);
}

}  // namespace skerry
