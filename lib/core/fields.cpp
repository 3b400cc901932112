#include "core/fields.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace skerry {
namespace {

std::string limit_text(double limit) {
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

std::string join_path(std::string_view parent, std::string_view key) {
  return parent.empty() ? std::string(key) : fmt::format("{}.{}", parent, key);
}

std::string expectation(const Slot& slot) {
  using Text = std::string;
  return std::visit(
      Overloaded{
          [](const ValueSlot<double>& s) { return bounded("a number", s.limits); },
          [](const ValueSlot<int>& s) { return bounded("a whole number", s.limits); },
          [](const ValueSlot<Duration>& s) { return bounded("seconds", s.limits); },
          [](const ValueSlot<std::uint64_t>&) { return Text("a whole number from 0 to 2^64-1"); },
          [](const ValueSlot<bool>&) { return Text("true or false"); },
          [](const ValueSlot<Text>& s) {
            return Text(s.limits.refers == Refers::nothing ? "text" : "a name");
          },
          [](const ValueSlot<Color>&) {
            return Text("a colour such as \"#aa5500\", \"#f00\" or orange");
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
