#include "scenario/sheet/sheet_writer.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "os/json.hpp"
#include "os/text_file.hpp"
#include "scenario/dump.hpp"
#include "scenario/sheet/sheet.hpp"
#include "scenario/units.hpp"
#include "sim/config/field_change.hpp"

namespace skerry {
namespace {

void flatten_entry(const Json& value, const std::string& path, Json& cells) {
  if (!value.is_object()) cells[path] = value;
  if (!value.is_object()) return;
  for (const auto& [key, inner] : value.items()) flatten_entry(inner, join_path(path, key), cells);
}

std::string dumped_cell(const Json& value, double scale) {
  if (value.is_null()) return {};
  if (value.is_number()) {
    return scale == 1 ? value.dump() : number_text(value.get<double>() * scale);
  }
  const auto is_word = [](const Json& item) {
    return item.is_string() && inline_yaml(item) == item.get<std::string>();
  };
  if (value.is_array() && !value.empty() && std::all_of(value.begin(), value.end(), is_word)) {
    return csv_text(fmt::to_string(fmt::join(value.get<std::vector<std::string>>(), ", ")));
  }
  return csv_text(value.is_string() ? value.get<std::string>() : inline_yaml(value));
}

// In the unit of the cell that it replaces, or else of its column.
std::string tuned_cell(const Sheet& sheet, const SheetColumn& column, const std::string& old,
                       const Json& value, double metres) {
  std::string cell = value.is_string() ? value.get<std::string>() : "";
  if (value.is_number()) {
    const std::size_t last_digit = old.find_last_of("0123456789");
    const std::string suffix = last_digit == std::string::npos ? "" : old.substr(last_digit + 1);
    const std::string unit = suffix.empty() ? column.unit : lower_case(tidy_cell(suffix));
    cell = number_text(value.get<double>() * (unit == "m" || unit == "m/s" ? metres
                                              : unit == "%"                ? 100
                                              : unit == "ms"               ? 1000
                                                                           : 1));
    // Without another cell to show the decimal mark, 1,125 could be read two ways.
    if (!sheet.decimal_mark && cell.size() > 4 && cell[cell.size() - 4] == '.') cell += '0';
    cell += suffix;
  }
  if (sheet.decimal_mark.value_or(sheet.separator == ';' ? ',' : '.') == ',') {
    std::ranges::replace(cell, '.', ',');
  }
  if (value.is_string() && cell.find_first_of("+-") == 0) cell.insert(0, "'");
  return cell.find(sheet.separator) == std::string::npos ? cell : '"' + cell + '"';
}

std::size_t end_of_row(const Sheet& sheet, const CsvRow& row) {
  return static_cast<std::size_t>(row.sources.back().data() - sheet.text.data()) +
         row.sources.back().size();
}

// Makes one change. Returns false if that was only to add the row or the column.
bool set_cell(const Sheet& sheet, const NamedPath& path, const Json& value, double metres,
              std::string& text) {
  const SheetColumn wanted = SheetKeys(sheet.use.table).column_for(path.field);
  const auto column = static_cast<std::size_t>(
      std::ranges::find(sheet.columns, wanted.keys, &SheetColumn::keys) - sheet.columns.begin());
  const auto is_named = [&](const CsvRow& row) {
    return same_name(name_from_cell(Sheet::cell(row, sheet.name_column)), path.name);
  };
  const auto row = std::ranges::find_if(sheet.rows, is_named);
  const auto gap = [&](std::size_t cells) { return std::string(cells, sheet.separator); };
  text = sheet.text;
  if (row == sheet.rows.end()) {
    const std::string line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    text += (text.ends_with('\n') ? "" : line_end) + gap(sheet.name_column) + csv_text(path.name) +
            gap(sheet.columns.size() - sheet.name_column - 1) + line_end;
  } else if (column == sheet.columns.size()) {
    for (auto other = sheet.rows.rbegin(); other != sheet.rows.rend(); ++other) {
      if (other->cells.size() == column) text.insert(end_of_row(sheet, *other), gap(1));
    }
    const std::string_view unit = metric_suffix(wanted.limits);
    text.insert(end_of_row(sheet, sheet.header),
                gap(1) + csv_text(unit.empty() ? std::string(path.field)
                                               : fmt::format("{} ({})", path.field, unit)));
  } else if (column >= row->cells.size()) {
    text.insert(end_of_row(sheet, *row), gap(column + 1 - row->cells.size()));
  } else {
    const std::string_view old = row->sources[column];
    text.replace(
        static_cast<std::size_t>(old.data() - sheet.text.data()), old.size(),
        tuned_cell(sheet, sheet.columns[column], Sheet::cell(*row, column), value, metres));
    return true;
  }
  return false;
}

}  // namespace

std::string table_as_csv(const Scenario& scenario, std::string_view table) {
  const Json entries = Json::parse(scenario_as_json(scenario)).at(table);
  Json rows = Json::object();
  Json paths = Json::object();
  for (const auto& [name, entry] : entries.items()) {
    flatten_entry(entry, "", rows[name]);
    for (const auto& [path, value] : rows[name].items()) paths[path];
  }
  const SheetKeys keys(table);
  std::vector<std::string> lines{"name"};
  for (const auto& [name, cells] : rows.items()) lines.push_back(csv_text(name));
  for (const auto& [path, unused] : paths.items()) {
    const std::string_view unit = metric_suffix(keys.column_for(path).limits);
    auto line = lines.begin();
    *line += ',' + csv_text(unit.empty() ? path : fmt::format("{} ({})", path, unit));
    for (const Json& cells : rows) {
      *++line += ',' + dumped_cell(cells.value(path, Json()), unit.empty() ? 1 : scenario.metres);
    }
  }
  const std::string text = fmt::format("{}\n", fmt::join(lines, "\n"));
  // Without the mark, Excel takes accents for another encoding's.
  return std::ranges::all_of(text,
                             [](char letter) { return static_cast<unsigned char>(letter) < 0x80; })
             ? text
             : "\uFEFF" + text;
}

std::string sheet_with(const SheetUse& use, std::string bytes, Scenario scenario,
                       const std::vector<std::string>& paths) {
  constexpr int kMostSteps = 4;  // A row, a column, the cells before it, and the cell.
  walk(slot_of(scenario), "", [&](const Slot& slot, const std::string& path) {
    if (std::ranges::none_of(paths,
                             [&](const std::string& wanted) { return same_name(wanted, path); })) {
      return;
    }
    const std::string_view inner = std::string_view(path).substr(use.table.size() + 1);
    const BattleSettings& battle = scenario.battle;
    const NamedPath named = use.table == "roles"       ? split_at_name(inner, battle.roles)
                            : use.table == "abilities" ? split_at_name(inner, battle.abilities)
                                                       : split_at_name(inner, battle.statuses);
    bool is_set = false;
    for (int step = 0; step < kMostSteps && !is_set; ++step) {
      std::string text;
      is_set = set_cell(Sheet(use, bytes), named, value_of(slot), scenario.metres, text);
      bytes = encode_like(text, bytes);
    }
  });
  return bytes;
}

}  // namespace skerry
