// One tick of a battle as tables of numbers. Its columns go by name and say what they hold, so a
// table from any version can be read and compared.
#pragma once

#include <deque>

#include "sim/state.hpp"

namespace skerry {

/// How to read the 64 bits of a value. An `id` may be `kNone`, and a `timer` is in microticks.
enum class ValueKind : std::uint8_t { integer, flag, id, timer, choice, float32, float64 };
inline constexpr auto kValueKindNames = std::to_array<std::string_view>(
    {"integer", "flag", "id", "timer", "choice", "float32", "float64"});
constexpr Names names_of(ValueKind /*unused*/) { return kValueKindNames; }

template <class T>
constexpr ValueKind kind_of() {
  if (std::is_same_v<T, bool>) return ValueKind::flag;
  if (std::is_same_v<T, UnitId>) return ValueKind::id;
  if (std::is_same_v<T, Microticks>) return ValueKind::timer;
  if (std::is_same_v<T, float>) return ValueKind::float32;
  if (std::is_same_v<T, double>) return ValueKind::float64;
  return NamedEnum<T> ? ValueKind::choice : ValueKind::integer;
}

template <class T>
constexpr Names choices_of() {
  if constexpr (NamedEnum<T>) return names_of(T{});
  return {};
}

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

/// Fills in a sheet for each part of the world's state. The table must be empty the first time, as
/// the state takes the first sheets and the first columns of each.
void write_state(const World& world, StateTable& table);

}  // namespace skerry
