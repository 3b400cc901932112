#include "replay/state_table.hpp"

namespace skerry {
namespace {

template <class Items>
auto* find_named(Items& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](auto& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

// Calls `visit(name, suffix, value)` for each column of one row of the state.
template <class Row, class Visit>
void list_columns(const World& world, const Row& row, Visit visit) {
  auto split = [&]<class T>(StateKey key, const T& value) {
    if constexpr (XAndY<T>) {
      visit(key.name, ".x", value.x);
      visit(key.name, ".y", value.y);
    } else if constexpr (std::is_same_v<T, Named>) {
      visit(key.name, "", value.index);
    } else {
      visit(key.name, "", value);
    }
  };
  list_state(world, row, split);
}

// Every battle has a unit, but it may have none of the other rows.
template <class Rows>
void add_columns(const World& world, const Rows& rows, StateSheet& sheet) {
  const std::remove_cvref_t<decltype(rows[0])> blank{};
  list_columns(world, rows.size() > 0 ? rows[0] : blank,
               [&]<class T>(std::string_view name, std::string_view suffix, T /*value*/) {
                 sheet.column(std::string(name).append(suffix), kind_of<T>(), choices_of<T>());
               });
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
  list_parts(world, [&](std::string_view name, const auto& rows) {
    StateSheet& sheet = table.sheet(name);
    if (sheet.columns.empty()) add_columns(world, rows, sheet);
    sheet.resize(rows.size());
    for (std::size_t row = 0; row < sheet.rows; ++row) {
      auto column = sheet.columns.begin();
      list_columns(world, rows[row],
                   [&](std::string_view /*name*/, const char* /*suffix*/, auto value) {
                     column++->values[row] = bits_of(value);
                   });
    }
  });
}

}  // namespace skerry
