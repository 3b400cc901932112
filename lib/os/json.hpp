// The JSON library is slow to compile: include this in source files only.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "core/geometry.hpp"

namespace skerry {

/// Keeps keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// A whole number is written without ".0".
Json json_number(double value);

/// A figure that is not defined is null.
Json json_number(const std::optional<double>& value);

/// With no more digits than it takes to read back as the same float.
Json json_float(float value);
Json json_point(Point2 point);

template <class Items, class Write>
Json json_list(const Items& items, Write write) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(write(item));
  return list;
}

/// Both end in a newline.
std::string json_document(const Json& json);
std::string json_line(const Json& json);

/// Writes an object whose lists may be too long to hold as a tree. Each of their items gets a line,
/// which suits diff and grep.
class JsonWriter {
 public:
  explicit JsonWriter(const Json& members) { add(members); }

  void add(const Json& members);
  void begin_list(std::string_view key);
  void add_item(const Json& item);
  std::string finish();

 private:
  void begin_member(std::string_view key);
  void end_list();

  std::string text_ = "{";
  bool in_list_ = false;
};

}  // namespace skerry
