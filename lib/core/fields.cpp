#include "core/fields.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"

namespace skerry {
namespace {

std::string limit_text(double limit) {
  if (limit < 0) return '-' + limit_text(-limit);
  const bool large_and_whole = limit >= 1000 && std::floor(limit) == limit;
  return large_and_whole ? with_commas(static_cast<std::uint64_t>(limit))
                         : fmt::format("{}", limit);
}

std::string bounded(std::string_view what, const Limits& limits) {
  const std::string min = limit_text(limits.min);
  const std::string max = limit_text(limits.max);
  return limits.min_excluded ? fmt::format("{} above {}, up to {}", what, min, max)
                             : fmt::format("{} from {} to {}", what, min, max);
}

template <class T>
bool store(T* destination, const std::optional<T>& value) {
  if (value) *destination = *value;
  return value.has_value();
}

template <class T>
bool store_number(const ValueSlot<T>& slot, std::string_view text) {
  const std::optional<double> value = parse_number(text);
  if (!value || !slot.limits.allow(*value)) return false;
  if (std::is_integral_v<T> && std::floor(*value) != *value) return false;
  if constexpr (std::is_same_v<T, Duration>) {
    *slot.value = seconds(*value);
  } else {
    *slot.value = static_cast<T>(*value);
  }
  return !slot.limits.min_excluded || *slot.value > T{};  // It may have been rounded to 0.
}

}  // namespace

Slot slot_of(HeadCount& count, Limits /*limits*/) {
  Slot slot = slot_of(count.by_role, between(0, kMaxUnits, "units"));
  auto& map = std::get<MapSlot>(slot.kind);
  map.keys_refer = Refers::role;
  map.replaces = true;
  return slot;
}

Slot slot_of(Position& position, Limits /*limits*/) {
  return {TupleSlot{position.xy, "[x, y]", true}};
}

Slot slot_of(Changes& changes, Limits /*limits*/) {
  Slot slot = slot_of(changes.by_path);
  std::get<MapSlot>(slot.kind).keys_are_paths = true;
  return slot;
}

const Field* find_field(const Fields& fields, std::string_view key) {
  for (const Field& field : fields) {
    if (same_name(field.key, key)) return &field;
  }
  return nullptr;
}

std::vector<std::string> keys_of(const Fields& fields) {
  std::vector<std::string> keys;
  for (const Field& field : fields) keys.emplace_back(field.key);
  return keys;
}

Fields joined(Fields first, const Fields& second) {
  for (const Field& field : second) {
    const auto twin = std::ranges::find(first, field.key, &Field::key);
    if (twin == first.end()) {
      first.push_back(field);
      continue;
    }
    auto& record = std::get<RecordSlot>(twin->slot.kind);
    record.fields = [ours = record.fields, theirs = std::get<RecordSlot>(field.slot.kind).fields] {
      return joined(ours(), theirs());
    };
  }
  return first;
}

std::string join_path(std::string_view parent, std::string_view key) {
  return parent.empty() ? std::string(key) : fmt::format("{}.{}", parent, key);
}

std::string expectation(const Slot& slot) {
  using Text = std::string;
  return std::visit(
      Overloaded{
          [](const ValueSlot<float>& s) { return bounded("a number", s.limits); },
          [](const ValueSlot<double>& s) { return bounded("a number", s.limits); },
          [](const ValueSlot<int>& s) { return bounded("a whole number", s.limits); },
          [](const ValueSlot<Duration>& s) { return bounded("seconds", s.limits); },
          [](const ValueSlot<std::uint64_t>&) { return Text("a whole number from 0 to 2^64-1"); },
          [](const ValueSlot<bool>&) { return Text("true or false"); },
          [](const ValueSlot<Text>& s) {
            return Text(s.limits.refers == Refers::nothing ? "text" : "a name");
          },
          [](const ValueSlot<Color>&) {
            return Text(R"(a colour such as "#aa5500", "#f00" or orange)");
          },
          [](const ChoiceSlot& s) {
            return list_in_words(std::vector<Text>(s.names.begin(), s.names.end()));
          },
          [](const TupleSlot& s) { return Text(s.shape); },
          [](const RecordSlot&) { return Text("a map of keys and values"); },
          [](const OptionalSlot& s) { return expectation(s.engage()); },
          [](const ListSlot&) { return Text("a list"); },
          [](const MapSlot& s) {
            return Text(s.replaces ? "a head count such as {archer: 2}" : "a map of names");
          },
      },
      slot.kind);
}

bool assign(const Slot& slot, std::string_view text) {
  return std::visit(
      Overloaded{
          [&](const ValueSlot<float>& s) { return store_number(s, text); },
          [&](const ValueSlot<double>& s) { return store_number(s, text); },
          [&](const ValueSlot<int>& s) { return store_number(s, text); },
          [&](const ValueSlot<Duration>& s) { return store_number(s, text); },
          [&](const ValueSlot<std::uint64_t>& s) { return store(s.value, parse_unsigned(text)); },
          [&](const ValueSlot<bool>& s) { return store(s.value, parse_flag(text)); },
          [&](const ValueSlot<Color>& s) { return store(s.value, parse_color(text)); },
          [&](const ValueSlot<std::string>& s) { return store(s.value, {std::string(text)}); },
          [&](const ChoiceSlot& s) {
            const auto found = std::ranges::find_if(
                s.names, [&](std::string_view name) { return same_name(name, text); });
            if (found != s.names.end()) {
              *s.index = static_cast<std::uint8_t>(found - s.names.begin());
            }
            return found != s.names.end();
          },
          [&](const OptionalSlot& s) { return assign(s.engage(), text); },
          [](const auto& /*compound*/) { return false; },
      },
      slot.kind);
}

void walk(const Slot& slot, const std::string& path,
          const std::function<void(const Slot&, const std::string&)>& visit) {
  if (const auto* optional = std::get_if<OptionalSlot>(&slot.kind)) {
    if (optional->has_value()) walk(optional->engage(), path, visit);
    return;
  }
  visit(slot, path);
  if (const auto* record = std::get_if<RecordSlot>(&slot.kind)) {
    for (const Field& field : record->fields()) walk(field.slot, join_path(path, field.key), visit);
  } else if (const auto* list = std::get_if<ListSlot>(&slot.kind)) {
    for (std::size_t i = 0; i < list->size(); ++i) {
      walk(list->item(i), fmt::format("{}[{}]", path, i), visit);
    }
  } else if (const auto* map = std::get_if<MapSlot>(&slot.kind)) {
    for (const std::string& key : map->keys()) walk(map->entry(key), join_path(path, key), visit);
  }
}

}  // namespace skerry
