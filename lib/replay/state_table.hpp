// One tick of a battle as tables of numbers. Its columns go by name and say what they hold, so a
// table from any version can be read and compared.
#pragma once

#include <deque>

#include "sim/state.hpp"

namespace skerry {

struct StateColumn {
  std::string name;
  ValueKind kind = ValueKind::integer;
  std::vector<std::string> choices;
  std::vector<std::uint64_t> values;  ///< By row, as `bits_of` gives them.
};

struct StateSheet {
  std::string name;
  std::size_t rows = 0;
  std::deque<StateColumn> columns;  ///< Adding one moves no other.

  void resize(std::size_t new_rows);
  const StateColumn* find(std::string_view column) const;

  /// Adds the column if it is missing.
  StateColumn& column(std::string_view column, ValueKind kind, Names choices);
};

struct StateTable {
  std::deque<StateSheet> sheets;

  const StateSheet* find(std::string_view sheet) const;

  /// Adds the sheet if it is missing.
  StateSheet& sheet(std::string_view sheet);
};

/// Fills in a sheet for each part of the world's state.
void write_state(const World& world, StateTable& table);

}  // namespace skerry
