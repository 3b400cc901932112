// The world's state, listed once: for its hash, for replays, and for saying where two runs part.
#pragma once

#include <bit>

#include "sim/world.hpp"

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

/// Adding zero turns -0 into +0, so equal values have equal bits.
template <class T>
constexpr std::uint64_t bits_of(T value) {
  if constexpr (std::is_same_v<T, float>) {
    return std::bit_cast<std::uint32_t>(value + 0.0F);
  } else if constexpr (std::is_same_v<T, double>) {
    return std::bit_cast<std::uint64_t>(value + 0.0);
  } else {
    return static_cast<std::uint64_t>(value);
  }
}

struct StateField {
  std::string_view name;
  ValueKind kind;
  Names choices;
  std::uint64_t (*read)(const World& world, std::size_t row);
};

/// A table with a row for each unit, projectile or zone; the battle as a whole is one row.
struct StatePart {
  std::string_view name;
  std::size_t (*rows)(const World& world);
  std::span<const StateField> fields;
};

/// Replays store these by name, so a name keeps its meaning for good.
std::span<const StatePart> state_parts();

}  // namespace skerry
