#include "battle/unit_json.hpp"

#include "core/numbers.hpp"
#include "os/json.hpp"
#include "sim/ability_queries.hpp"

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

void add_condition(Json& json, const World& world, UnitId id) {
  const Unit& unit = world.units[id];
  json["shield"] = json_number(shield_of(world, id));
  json["mana"] = json_number(mana_of(world, unit, world.end_of_tick()));
  json["full_mana"] = json_number(world.role_of(unit).mana);
  Json statuses = Json::array();
  for_each_status(world, id, [&](const ActiveStatus& active, const StatusEntry& entry) {
    statuses.push_back(
        {{"name", entry.name},
         {"stacks", active.stacks},
         {"ends_in", end_of(active) == kNever ? Json() : seconds_until(world, end_of(active))},
         {"source", active.source}});
  });
  json["statuses"] = std::move(statuses);
}

Json seconds_until(const World& world, Microticks moment) {
  return json_number(seconds_left(world, moment));
}

}  // namespace skerry
