// Names of roles, groups, keys and choices. Their letter case never matters.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace skerry {

std::string lower_case(std::string_view text);
bool same_name(std::string_view a, std::string_view b);

struct NameOrder {
  using is_transparent = void;
  bool operator()(std::string_view a, std::string_view b) const;
};

/// Sorted by name, so the order of keys in a file never reaches a result.
template <class T>
using NameMap = std::map<std::string, T, NameOrder>;

template <class T>
std::vector<std::string> keys_of(const NameMap<T>& map) {
  std::vector<std::string> keys;
  keys.reserve(map.size());
  for (const auto& entry : map) keys.push_back(entry.first);
  return keys;
}

/// How many of each role.
struct HeadCount {
  NameMap<int> by_role;

  long total() const;
};

/// An enum names its values with a `names_of(Enum)` that lists them in order.
template <class Enum>
concept NamedEnum = std::is_enum_v<Enum> && requires(Enum value) {
  names_of(value);
};

using Names = std::span<const std::string_view>;

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

/// "a, b or c".
std::string list_in_words(std::span<const std::string> items, std::string_view conjunction = "or");

/// The candidate that `name` is probably a slip for, or an empty string.
std::string near_miss(std::string_view name, std::span<const std::string> candidates);

/// The end of an error about an unknown name: the near miss, if any, and what is allowed.
std::string suggest(std::string_view name, std::span<const std::string> candidates);

}  // namespace skerry
