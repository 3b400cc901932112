#include "replay/ledger.hpp"

namespace skerry {
namespace {

template <class Items>
auto* find_named(Items& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](auto& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

void LedgerSheet::resize(std::size_t new_rows) {
  if (std::exchange(rows, new_rows) == new_rows) return;
  for (LedgerColumn& each : columns) each.values.resize(rows);
}

const LedgerColumn* LedgerSheet::find(std::string_view column) const {
  return find_named(columns, column);
}

LedgerColumn& LedgerSheet::column(std::string_view column, ValueKind kind, Names choices) {
  if (LedgerColumn* found = find_named(columns, column)) return *found;
  return columns.emplace_back(LedgerColumn{std::string(column),
                                           kind,
                                           {choices.begin(), choices.end()},
                                           std::vector<std::uint64_t>(rows)});
}

const LedgerSheet* Ledger::find(std::string_view sheet) const { return find_named(sheets, sheet); }

LedgerSheet& Ledger::sheet(std::string_view sheet) {
  if (LedgerSheet* found = find_named(sheets, sheet)) return *found;
  return sheets.emplace_back(LedgerSheet{std::string(sheet), 0, {}});
}

void write_state(const World& world, Ledger& ledger) {
  for (const StatePart& part : state_parts()) {
    LedgerSheet& sheet = ledger.sheet(part.name);
    sheet.resize(part.rows(world));
    for (const StateField& field : part.fields) {
      LedgerColumn& column = sheet.column(field.name, field.kind, field.choices);
      for (std::size_t row = 0; row < sheet.rows; ++row) {
        column.values[row] = field.read(world, row);
      }
    }
  }
}

}  // namespace skerry
