// One tick of a battle as tables of numbers. Its columns go by name and say what they hold, so a
// ledger from any version can be read and compared.
#pragma once

#include <deque>

#include "sim/state.hpp"

namespace skerry {

struct LedgerColumn {
  std::string name;
  ValueKind kind = ValueKind::integer;
  std::vector<std::string> choices;
  std::vector<std::uint64_t> values;  ///< By row, as `bits_of` gives them.
};

struct LedgerSheet {
  std::string name;
  std::size_t rows = 0;
  std::deque<LedgerColumn> columns;  ///< Adding one moves no other.

  void resize(std::size_t new_rows);
  const LedgerColumn* find(std::string_view column) const;

  /// Adds the column if it is missing.
  LedgerColumn& column(std::string_view column, ValueKind kind, Names choices);
};

struct Ledger {
  std::deque<LedgerSheet> sheets;

  const LedgerSheet* find(std::string_view sheet) const;

  /// Adds the sheet if it is missing.
  LedgerSheet& sheet(std::string_view sheet);
};

/// Fills in a sheet for each part of the world's state.
void write_state(const World& world, Ledger& ledger);

}  // namespace skerry
