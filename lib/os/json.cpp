#include "os/json.hpp"

#include "core/numbers.hpp"
#include "os/interrupt.hpp"

namespace skerry {
namespace {

// A file name may hold bytes that are not UTF-8; they must not cost the user a result.
std::string serialize(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Json json_number(double value) {
  if (std::floor(value) == value && std::abs(value) < 0x1p53) {
    return static_cast<std::int64_t>(value);
  }
  return value;
}

Json json_number(const std::optional<double>& value) {
  return value ? json_number(*value) : Json(nullptr);
}

Json json_float(float value) { return json_number(widen(value)); }

Json json_point(Point2 point) { return Json::array({json_float(point.x), json_float(point.y)}); }

std::string json_document(const Json& json) { return serialize(json, 2) + '\n'; }
std::string json_line(const Json& json) { return serialize(json, -1) + '\n'; }

void JsonWriter::add(const Json& members) {
  constexpr std::size_t kLongestOnOneLine = 72;
  for (const auto& [key, value] : members.items()) {
    begin_member(key);
    const bool is_short = serialize(value, -1).size() <= kLongestOnOneLine;
    for (const char letter : serialize(value, is_short ? -1 : 2)) {
      letter == '\n' ? text_ += "\n  " : text_ += letter;
    }
  }
}

void JsonWriter::begin_list(std::string_view key) {
  begin_member(key);
  text_ += '[';
  in_list_ = true;
}

void JsonWriter::add_item(const Json& item) {
  throw_if_interrupted();
  text_ += text_.ends_with('[') ? "\n    " : ",\n    ";
  text_ += serialize(item, -1);
}

std::string JsonWriter::finish() {
  end_list();
  return std::move(text_ += "\n}\n");
}

void JsonWriter::begin_member(std::string_view key) {
  end_list();
  text_ += (text_ == "{" ? "\n  " : ",\n  ") + serialize(key, -1) + ": ";
}

void JsonWriter::end_list() {
  if (std::exchange(in_list_, false)) text_ += text_.ends_with('[') ? "]" : "\n  ]";
}

}  // namespace skerry
