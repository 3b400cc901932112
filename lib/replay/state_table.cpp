#include "replay/state_table.hpp"

namespace skerry {
namespace {

template <class Items>
auto* find_named(Items& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](auto& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

void StateSheet::resize(std::size_t new_rows) {
  if (std::exchange(rows, new_rows) == new_rows) return;
  for (StateColumn& each : columns) each.values.resize(rows);
}

const StateColumn* StateSheet::find(std::string_view column) const {
  return find_named(columns, column);
}

StateColumn& StateSheet::column(std::string_view column, ValueKind kind, Names choices) {
  if (StateColumn* found = find_named(columns, column)) return *found;
  return columns.emplace_back(StateColumn{std::string(column),
                                          kind,
                                          {choices.begin(), choices.end()},
                                          std::vector<std::uint64_t>(rows)});
}

const StateSheet* StateTable::find(std::string_view sheet) const {
  return find_named(sheets, sheet);
}

StateSheet& StateTable::sheet(std::string_view sheet) {
  if (StateSheet* found = find_named(sheets, sheet)) return *found;
  return sheets.emplace_back(StateSheet{std::string(sheet), 0, {}});
}

void write_state(const World& world, StateTable& table) {
  for (const StatePart& part : state_parts()) {
    StateSheet& sheet = table.sheet(part.name);
    sheet.resize(part.rows(world));
    for (const StateField& field : part.fields) {
      StateColumn& column = sheet.column(field.name, field.kind, field.choices);
      for (std::size_t row = 0; row < sheet.rows; ++row) {
        column.values[row] = field.read(world, row);
      }
    }
  }
}

}  // namespace skerry
