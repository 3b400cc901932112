// Reads a JSON object whose lists are too long to hold as a tree.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace skerry {

/// An item of a list at the top of the document, or a value there that is no list.
struct JsonItem {
  const std::string& key;
  bool in_list;
  const nlohmann::ordered_json& value;
  int line;  ///< Where it starts, counted from 1.
};

/// Hands over each item as soon as it is whole; a list itself comes after its items, emptied.
/// Throws InputError, naming `source` and the line, for bad syntax and for a repeated key.
void read_json_items(std::string_view text, std::string_view source,
                     const std::function<void(const JsonItem&)>& take);

}  // namespace skerry
