#include "scenario/schema.hpp"

#include <fmt/format.h>
#include "os/json.hpp"
#include "scenario/dump.hpp"
#include "scenario/units.hpp"

namespace skerry {
namespace {

Json schema_of(const Slot& slot);

Json any_of(std::initializer_list<Json> choices) { return {{"anyOf", Json(choices)}}; }
Json or_none(const Json& schema) { return any_of({schema, {{"const", "none"}}}); }

Json number_schema(std::string_view type, const Limits& limits) {
  const std::string_view suffix = metric_suffix(limits);
  const std::string number = "[-+]?[0-9._]+([eE][-+]?[0-9]+)?";
  return {{"type", {type, "string"}},
          {"pattern", suffix.empty() ? fmt::format(R"(^\*{}$)", number)
                                     : fmt::format(R"(^(\*{0}|{0} ?{1})$)", number, suffix)},
          {limits.min_excluded ? "exclusiveMinimum" : "minimum", json_number(limits.min)},
          {"maximum", json_number(limits.max)}};
}

// Nothing is `required`: a file may leave to the one that it extends whatever it likes.
Json record_schema(const RecordSlot& record) {
  Json properties = Json::object();
  std::optional<Json> shorthand;
  for (const Field& field : record.fields()) {
    const Json value = value_of(field.slot);
    Json schema = schema_of(field.slot);
    if (field.has(Field::kShorthand)) shorthand = schema;
    schema["description"] = field.meaning;
    const bool is_unset = value == "none" || value == Json(std::string());
    if (!value.is_structured() && !is_unset) schema["default"] = value;
    properties[std::string(field.key)] = schema;
  }
  const Json map{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
  return shorthand ? any_of({map, *shorthand}) : map;
}

Json list_schema(const ListSlot& list) {
  list.resize(1);
  const Json item = schema_of(list.item(0));
  const Json schema{{"type", "array"}, {"items", item}};
  if (item.contains("enum") || item.contains("maximum")) return or_none(any_of({schema, item}));
  return item.value("type", Json()) == "string" ? any_of({schema, item}) : or_none(schema);
}

Json map_schema(const MapSlot& map) {
  const Json change{{"type", {"string", "number", "boolean", "object"}}};
  const Json entry = map.keys_are_paths ? change : or_none(schema_of(map.entry("any name")));
  return or_none({{"type", "object"}, {"additionalProperties", entry}});
}

Json schema_of(const Slot& slot) {
  return std::visit(
      Overloaded{
          [](const ValueSlot<int>& s) { return number_schema("integer", s.limits); },
          [](const ValueSlot<std::uint64_t>&) {
            return Json{{"type", {"integer", "string"}}, {"minimum", 0}, {"pattern", "^[0-9]+$"}};
          },
          [](const ValueSlot<bool>&) {
            return Json{{"type", "boolean"}};
          },
          [](const ValueSlot<std::string>&) {
            return Json{{"type", "string"}};
          },
          [](const ValueSlot<Color>&) {
            return Json{{"type", "string"}};
          },
          [](const ChoiceSlot& s) {
            return Json{{"enum", std::vector<std::string>(s.names.begin(), s.names.end())}};
          },
          [](const TupleSlot& s) {
            return Json{{"type", "array"},
                        {"items", number_schema("number", between(-kMaxCoordinate, kMaxCoordinate,
                                                                  "distance"))},
                        {"minItems", s.values.size()},
                        {"maxItems", s.values.size()}};
          },
          [](const RecordSlot& s) { return record_schema(s); },
          [](const OptionalSlot& s) { return or_none(schema_of(s.engage())); },
          [](const ListSlot& s) { return list_schema(s); },
          [](const MapSlot& s) { return map_schema(s); },
          [](const auto& number) { return number_schema("number", number.limits); },
      },
      slot.kind);
}

}  // namespace

std::string scenario_schema() {
  Scenario scenario;
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Skerry scenario"}};
  schema.update(schema_of(slot_of(scenario)));
  return json_document(schema);
}

}  // namespace skerry
