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

Json json_point(Point2 point);

/// Both end in a newline.
std::string json_document(const Json& json);
std::string json_line(const Json& json);

}  // namespace skerry
