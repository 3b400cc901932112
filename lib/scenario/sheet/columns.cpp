#include "scenario/sheet/columns.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "os/text_file.hpp"
#include "scenario/reader.hpp"
#include "scenario/units.hpp"
#include "sim/config/settings.hpp"

namespace skerry {
namespace {

std::string squashed(std::string_view title) {
  std::string letters = lower_case(title);
  std::erase_if(letters, [](char letter) {
    return letter == ' ' || letter == '_' || letter == '-' || letter == '.';
  });
  return letters;
}

// The fields are good only during the call.
void with_fields_of(std::string_view table, const std::function<void(const Fields&)>& use) {
  Role role;
  Ability ability;
  Status status;
  use(table == "roles"       ? describe(role)
      : table == "abilities" ? describe(ability)
                             : describe(status));
}

// A unit that changes no number, such as (gold), is only a remark. Where it would, it must be
// known.
std::string check_unit(const SheetColumn& column) {
  const std::string_view metric = metric_suffix(column.limits);
  const bool is_time = column.limits.unit == "seconds";
  const std::string& unit = column.unit;
  if (unit.empty() || unit == metric || (is_time && (unit == "s" || unit == "ms"))) return {};
  if (metric.empty() && !is_time) {
    return unit == "m" || unit == "m/s" ? "this key is no distance or speed" : "";
  }
  return fmt::format("the unit of this key must be {}, and not {}", is_time ? "s or ms" : metric,
                     in_quotes(unit));
}

}  // namespace

std::string tidy_cell(std::string_view cell) {
  std::u32string letters = to_utf32(plain_forms(cell));
  std::erase_if(letters,
                [](char32_t letter) { return letter == U'\u200B' || letter == U'\uFEFF'; });
  for (char32_t& letter : letters) {
    if (letter < ' ') letter = ' ';
    if (letter == U'\u2212') letter = '-';
  }
  return std::string(trimmed(to_utf8(letters)));
}

std::string name_from_cell(std::string_view cell) {
  return lower_case(fmt::to_string(fmt::join(split_at_any(cell, " "), "_")));
}

SheetKeys::SheetKeys(std::string_view table) : table_(table) {
  with_fields_of(table,
                 [&](const Fields& fields) { collect({RecordSlot{[&] { return fields; }}}, {}); });
  fields_["name"].kind = SheetColumn::Kind::name;
}

void SheetKeys::collect(const Slot& slot, SheetColumn column) {
  using enum SheetColumn::Kind;
  if (const auto* optional = std::get_if<OptionalSlot>(&slot.kind)) {
    return collect(optional->engage(), column);
  }
  if (const auto* record = std::get_if<RecordSlot>(&slot.kind)) {
    for (const Field& field : record->fields()) {
      SheetColumn inner = column;
      inner.keys.emplace_back(field.key);
      collect(field.slot, inner);
    }
    if (column.keys.empty()) return;
  }
  const std::string path = squashed(fmt::to_string(fmt::join(column.keys, ".")));
  if (const auto* map = std::get_if<MapSlot>(&slot.kind)) {
    const Slot entry = map->entry("any");
    maps_[path] = {map->keys_are_paths ? change : number, column.keys,
                   map->keys_are_paths ? Limits() : *number_limits(entry)};
  }
  const bool is_word = std::holds_alternative<ChoiceSlot>(slot.kind) ||
                       std::holds_alternative<ValueSlot<std::string>>(slot.kind);
  column.kind = number_limits(slot) != nullptr                ? number
                : std::holds_alternative<ListSlot>(slot.kind) ? words
                : is_word                                     ? word
                                                              : text;
  if (column.kind == number) column.limits = *number_limits(slot);
  fields_[path] = column;
}

std::string SheetKeys::find_slip(const std::string& title) const {
  std::string slip;
  with_fields_of(table_,
                 [&](const Fields& fields) { slip = find_synonym(fields, name_from_cell(title)); });
  std::vector<std::string> paths;
  for (const auto& [letters, column] : fields_) {
    if (column.is_field()) paths.push_back(fmt::to_string(fmt::join(column.keys, ".")));
  }
  constexpr std::size_t kShortest = 3;  // "ID" and "XP" are no slips of `if` and `hp`.
  return !slip.empty() || title.size() < kShortest ? slip : near_miss(name_from_cell(title), paths);
}

SheetColumn SheetKeys::column_for(std::string_view header) const {
  const bool has_unit = header.ends_with(')') || header.ends_with(']');
  const std::size_t bracket = has_unit ? header.find_last_of("([") : std::string_view::npos;
  const std::string title(trimmed(header.substr(0, bracket)));
  const std::size_t dot = title.find('.');
  SheetColumn column;
  if (const auto field = fields_.find(squashed(title)); field != fields_.end()) {
    column = field->second;
  } else if (const auto map = maps_.find(squashed(title.substr(0, dot))); map != maps_.end()) {
    column = map->second;
    column.keys.push_back(name_from_cell(title.substr(dot + 1)));
  } else if (const std::string slip = find_slip(title); !slip.empty()) {
    column.mistake = fmt::format(
        "{0} is no key; did you mean '{1}'? To keep the header, give the table columns: {{{0}: "
        "{1}}}, or {{{0}: ignore}}",
        in_quotes(header), slip);
  }
  if (bracket == std::string_view::npos) return column;
  column.unit = lower_case(trimmed(header.substr(bracket), "()[] "));
  for (const char* spelling : {"metres", "meters"}) {
    column.unit = column.unit == spelling ? "m" : column.unit;
  }
  for (const char* spelling : {"sec", "secs", "seconds"}) {
    column.unit = column.unit == spelling ? "s" : column.unit;
  }
  if (column.kind == SheetColumn::Kind::number) column.mistake = check_unit(column);
  return column;
}

}  // namespace skerry
