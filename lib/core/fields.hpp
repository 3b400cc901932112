// Each setting is declared once, in its struct's `describe`: key, member, limits and meaning.
// Reading, validation, --set, --dump-config, the schema and the reference page all walk that list.
//
//   Fields describe(Zone& zone) {
//     auto& [radius, capture_time] = zone;  // A forgotten member does not compile.
//     return {{"radius", radius, between(0, 64, "distance"), "How far it reaches."}, ...};
//   }
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "core/names.hpp"
#include "core/time.hpp"

namespace skerry {

inline constexpr double kMaxDistance = 64;
inline constexpr double kMaxCoordinate = 1000;  ///< Shapes may reach beyond the map.
inline constexpr double kMaxSeconds = 86'400;
inline constexpr double kMaxHitPoints = 1e9;
inline constexpr int kMaxUnits = 200'000;

/// The table in which a name must be found.
enum class Refers : std::uint8_t {
  nothing,
  role,
  perk,
  command,
  zone,
  group_or_terrain,
  ability,
  status,
  status_label,  ///< A status, or a tag of one.
  label,         ///< A status, or any tag.
  role_or_tag,
};

struct Limits {
  double min = 0;
  double max = 0;
  std::string_view unit;
  bool min_excluded = false;
  Refers refers = Refers::nothing;

  constexpr bool allow(double value) const {
    return (min_excluded ? value > min : value >= min) && value <= max;
  }
};

constexpr Limits between(double min, double max, std::string_view unit = {}) {
  return {min, max, unit};
}
constexpr Limits positive(double max, std::string_view unit = {}) { return {0, max, unit, true}; }
constexpr Limits name_in(Refers table) { return {0, 0, {}, false, table}; }

inline constexpr Limits kShare = between(0, 1, "share");
inline constexpr Limits kFactor = between(0, 100, "factor");
inline constexpr Limits kDistance = between(0, kMaxDistance, "distance");
inline constexpr Limits kSeconds = between(0, kMaxSeconds, "seconds");
inline constexpr Limits kHitPoints = between(0, kMaxHitPoints, "hit points");

/// A place as a scenario writes it. It must lie on the map.
struct Position {
  std::array<double, 2> xy{};

  Point2 point() const { return {static_cast<float>(xy[0]), static_cast<float>(xy[1])}; }
};

/// Changes to other fields, by dotted path: a value, "*x" or "+x".
struct Changes {
  NameMap<std::string> by_path;
};

// A slot is a typed handle on one value inside a settings struct.
struct Slot;
struct Field;
using Fields = std::vector<Field>;

template <class T>
struct ValueSlot {
  T* value;
  Limits limits;
};

struct ChoiceSlot {
  std::uint8_t* index;
  Names names;
};

/// A fixed number of coordinates.
struct TupleSlot {
  std::span<double> values;
  std::string_view shape;  ///< Such as "[x, y]".
  bool on_map = false;
};

struct RecordSlot {
  std::function<Fields()> fields;
};

struct OptionalSlot {
  std::function<bool()> has_value;
  std::function<Slot()> engage;
  std::function<void()> reset;
};

struct ListSlot {
  std::function<std::size_t()> size;
  std::function<void(std::size_t)> resize;
  std::function<Slot(std::size_t)> item;
};

/// Entries under names that the user picks.
struct MapSlot {
  std::function<std::vector<std::string>()> keys;
  std::function<Slot(const std::string&)> entry;  ///< Adds the entry if it is missing.
  std::function<bool(const std::string&)> erase;
  Refers keys_refer = Refers::nothing;
  bool replaces = false;  ///< A new map takes the old one's place, and does not merge into it.
  bool keys_are_paths = false;  ///< Then `a: {b: 1}` is another way to write `a.b: 1`.
};

struct Slot {
  std::variant<ValueSlot<float>, ValueSlot<double>, ValueSlot<int>, ValueSlot<std::uint64_t>,
               ValueSlot<Duration>, ValueSlot<bool>, ValueSlot<std::string>, ValueSlot<Color>,
               ChoiceSlot, TupleSlot, RecordSlot, OptionalSlot, ListSlot, MapSlot>
      kind;
};

template <class T>
concept Described = requires(T& settings) {
  describe(settings);
};

template <class T>
Slot slot_of(T& value, Limits limits = {});
template <class T>
Slot slot_of(std::optional<T>& value, Limits limits = {});
template <class T>
Slot slot_of(std::vector<T>& list, Limits limits = {});
template <class T>
Slot slot_of(NameMap<T>& map, Limits limits = {});
Slot slot_of(HeadCount& count, Limits limits = {});
Slot slot_of(Position& position, Limits limits = {});
Slot slot_of(Changes& changes, Limits limits = {});

struct Field {
  enum Trait : std::uint8_t {
    /// The record is incomplete without it.
    kRequired = 1,
    /// A bare value in place of the whole record sets this field.
    kShorthand = 2,
    /// Leaving it out does not mean `none`, so a file that we write spells that out.
    kWritesNone = 4,
  };

  std::string_view key;
  Slot slot;
  std::string_view meaning;
  std::uint8_t traits = 0;

  template <class T>
  Field(std::string_view name, T& member, Limits limits, std::string_view text,
        std::uint8_t flags = 0)
      : key(name), slot(slot_of(member, limits)), meaning(text), traits(flags) {}

  template <class T>
  Field(std::string_view name, T& member, std::string_view text, std::uint8_t flags = 0)
      : Field(name, member, Limits{}, text, flags) {}

  bool has(Trait trait) const { return (traits & trait) != 0; }
};

const Field* find_field(const Fields& fields, std::string_view key);
std::vector<std::string> keys_of(const Fields& fields);

/// The fields of two structs as those of one. Two records under one key are joined in turn.
Fields joined(Fields first, const Fields& second);

/// "a.b" from "a" and "b"; "b" from "" and "b".
std::string join_path(std::string_view parent, std::string_view key);

/// What a slot takes, in words: "a number from 0 to 1".
std::string expectation(const Slot& slot);

/// Sets a slot that holds one plain value from text. False if the text is not what it takes.
bool assign(const Slot& slot, std::string_view text);

/// Calls `visit` on every slot that holds a value, parents first, with its dotted path.
void walk(const Slot& slot, const std::string& path,
          const std::function<void(const Slot&, const std::string&)>& visit);

/// For std::visit with one lambda per kind.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

template <class T>
Slot slot_of(T& value, Limits limits) {
  if constexpr (Described<T>) {
    return {RecordSlot{[&value] { return describe(value); }}};
  } else if constexpr (NamedEnum<T>) {
    static_assert(std::is_same_v<std::underlying_type_t<T>, std::uint8_t>);
    return {ChoiceSlot{reinterpret_cast<std::uint8_t*>(&value), names_of(value)}};
  } else if constexpr (requires { T::kShape; }) {
    return {TupleSlot{value.numbers, T::kShape}};
  } else {
    return {ValueSlot<T>{&value, limits}};
  }
}

template <class T>
Slot slot_of(std::optional<T>& value, Limits limits) {
  return {
      OptionalSlot{[&value] { return value.has_value(); },
                   [&value, limits] { return slot_of(value ? *value : value.emplace(), limits); },
                   [&value] { value.reset(); }}};
}

template <class T>
Slot slot_of(std::vector<T>& list, Limits limits) {
  return {ListSlot{[&list] { return list.size(); },
                   [&list](std::size_t size) { list.resize(size); },
                   [&list, limits](std::size_t index) { return slot_of(list[index], limits); }}};
}

template <class T>
Slot slot_of(NameMap<T>& map, Limits limits) {
  return {MapSlot{[&map] { return keys_of(map); },
                  [&map, limits](const std::string& key) { return slot_of(map[key], limits); },
                  [&map](const std::string& key) { return map.erase(key) > 0; }}};
}

}  // namespace skerry
