#include "scenario/dump.hpp"

#include "core/numbers.hpp"
#include "os/json.hpp"
#include "scenario/diff.hpp"

namespace skerry {
namespace {

// Leaving it out reads back as the same thing.
bool is_implied(const Field& field) {
  if (const auto* optional = std::get_if<OptionalSlot>(&field.slot.kind)) {
    return !optional->has_value() && !field.has(Field::kWritesNone);
  }
  if (const auto* list = std::get_if<ListSlot>(&field.slot.kind)) return list->size() == 0;
  const auto* text = std::get_if<ValueSlot<std::string>>(&field.slot.kind);
  return text != nullptr && text->value->empty();
}

// Maps merge over the defaults, so a built-in command or change that is gone must say `none`.
void spell_out_removals(Json& commands) {
  for (const auto& [name, changes] : builtin_commands()) {
    if (!commands.contains(name)) {
      commands[name] = "none";
      continue;
    }
    for (const auto& entry : changes.by_path) commands[name].emplace(entry.first, "none");
  }
}

enum class Children : std::uint8_t { in_full, as_changes };

// An entry is read over its parent, or over the built-in one, so it must say what it does without.
void relate_to_bases(Json& table, const Json& builtins, Children children) {
  const Json whole = table;
  for (const auto& [name, entry] : whole.items()) {
    const bool is_child = entry.contains("extends");
    if (!is_child && !builtins.contains(name)) continue;
    const Json layer =
        layer_between(is_child ? whole[entry["extends"].get<std::string>()] : builtins[name], entry,
                      [](const std::string& path) { return path == "summon"; });
    if (is_child && children == Children::as_changes) table[name] = Json::object();
    table[name].update(layer, /*merge_objects=*/true);
  }
}

Json whole_scenario(Scenario& scenario, Children children = Children::in_full) {
  static const Json defaults = [] {
    BattleSettings settings;
    return value_of(slot_of(settings));
  }();
  Json json = value_of(slot_of(scenario));
  spell_out_removals(json["commands"]);
  for (const char* table : {"roles", "abilities", "statuses"}) {
    relate_to_bases(json[table], defaults[table], children);
  }
  if (scenario.island.file) json["island"] = {{"file", *scenario.island.file}};
  return json;
}

// Quotes whatever any YAML reader might take for something other than text.
std::string yaml_string(const std::string& text) {
  const auto is_plain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
           letter == '.' || letter == '-';
  };
  const bool plain = text.size() > 1 && text[0] >= 'a' && std::ranges::all_of(text, is_plain) &&
                     !parse_flag(text) && text != "null";
  if (plain) return text;
  std::string quoted = json_line(text);
  quoted.pop_back();
  return quoted;
}

void write_block(const Json& map, const std::string& indent, std::string& out) {
  constexpr std::size_t kLongestInline = 72;
  for (const auto& [key, value] : map.items()) {
    out += indent + yaml_string(key) + ':';
    const std::string flow = inline_yaml(value);
    if (!value.is_structured() || flow.size() <= kLongestInline) {
      out += ' ' + flow + '\n';
      continue;
    }
    out += '\n';
    if (value.is_object()) {
      write_block(value, indent + "  ", out);
    } else {
      for (const Json& item : value) out += indent + "  - " + inline_yaml(item) + '\n';
    }
  }
}

}  // namespace

Json value_of(const Slot& slot) {
  return std::visit(
      Overloaded{
          [](const ValueSlot<float>& s) { return json_number(widen(*s.value)); },
          [](const ValueSlot<double>& s) { return json_number(*s.value); },
          [](const ValueSlot<Duration>& s) { return json_number(s.value->seconds()); },
          [](const ValueSlot<std::uint64_t>& s) { return Json(std::to_string(*s.value)); },
          [](const ValueSlot<Color>& s) { return Json(to_hex(*s.value)); },
          [](const ChoiceSlot& s) { return Json(s.names[*s.index]); },
          [](const TupleSlot& s) {
            Json list = Json::array();
            for (const double value : s.values) list.push_back(json_number(value));
            return list;
          },
          [](const RecordSlot& s) {
            Json map = Json::object();
            for (const Field& field : s.fields()) {
              if (!is_implied(field)) map[std::string(field.key)] = value_of(field.slot);
            }
            return map;
          },
          [](const OptionalSlot& s) { return s.has_value() ? value_of(s.engage()) : Json("none"); },
          [](const ListSlot& s) {
            Json list = Json::array();
            for (std::size_t i = 0; i < s.size(); ++i) list.push_back(value_of(s.item(i)));
            return list;
          },
          [](const MapSlot& s) {
            Json map = Json::object();
            for (const std::string& key : s.keys()) map[key] = value_of(s.entry(key));
            return map;
          },
          [](const auto& plain) { return Json(*plain.value); },
      },
      slot.kind);
}

std::string inline_yaml(const Json& value) {
  if (value.is_string()) return yaml_string(value.get<std::string>());
  if (!value.is_structured()) return value.dump();
  std::string text;
  for (const auto& [key, item] : value.items()) {
    if (!text.empty()) text += ", ";
    if (value.is_object()) text += yaml_string(key) + ": ";
    text += inline_yaml(item);
  }
  return value.is_object() ? '{' + text + '}' : '[' + text + ']';
}

std::string inline_yaml(const Slot& slot) { return inline_yaml(value_of(slot)); }

std::string block_yaml(const Json& map) {
  std::string text;
  write_block(map, "", text);
  return text;
}

std::string scenario_as_yaml(Scenario scenario) {
  return block_yaml(whole_scenario(scenario, Children::as_changes));
}

std::string scenario_as_json(Scenario scenario) { return json_document(whole_scenario(scenario)); }

std::string scenario_as_layers(Scenario scenario) {
  return json_document(whole_scenario(scenario, Children::as_changes));
}

}  // namespace skerry
