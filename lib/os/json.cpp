#include "os/json.hpp"

#include "core/numbers.hpp"

namespace skerry {
namespace {

// A file name may hold bytes that are not UTF-8; they must not cost the user a result.
std::string serialize(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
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

Json json_point(Point2 point) {
  return Json::array({json_number(widen(point.x)), json_number(widen(point.y))});
}

std::string json_document(const Json& json) { return serialize(json, 2); }
std::string json_line(const Json& json) { return serialize(json, -1); }

}  // namespace skerry
