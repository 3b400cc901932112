#include "battle/unit_json.hpp"

#include "core/numbers.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

template <class T>
Json state_value_json(const T& value) {
  if constexpr (XAndY<T>) {
    return json_point({value.x, value.y});
  } else if constexpr (std::is_same_v<T, Named>) {
    return value.index == kNone ? Json() : Json(value.name);
  } else if constexpr (std::is_same_v<T, UnitId>) {
    return value == kNone ? Json() : Json(value);
  } else if constexpr (NamedEnum<T>) {
    return name_of(value);
  } else if constexpr (std::is_same_v<T, float>) {
    return json_number(widen(value));
  } else if constexpr (std::is_same_v<T, double>) {
    return json_number(value);
  } else {
    return value;
  }
}

}  // namespace

Json unit_state_json(const World& world, UnitId id, Audience audience) {
  Json json{{"id", id}};
  auto add = [&](StateKey key, const auto& value) {
    if (key.is_for(audience)) json[key.name] = state_value_json(value);
  };
  list_state(world, world.units[id], add);
  return json;
}

Json seconds_until(const World& world, Microticks moment) {
  const Microticks wait = std::max(moment - start_of(world.tick + 1), Microticks{0});
  return json_number(static_cast<double>(wait) / kMicro / world.settings().tick_rate);
}

}  // namespace skerry
