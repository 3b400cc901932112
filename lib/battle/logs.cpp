#include "battle/logs.hpp"

#include <fmt/format.h>

#include "os/csv.hpp"
#include "os/json.hpp"
#include "sim/queries.hpp"
#include "sim/state.hpp"

namespace skerry {
namespace {

template <class T>
void add_cells(std::string& row, const T& value) {
  if constexpr (XAndY<T>) {
    fmt::format_to(std::back_inserter(row), ",{},{}", value.x + 0.0F, value.y + 0.0F);
  } else if constexpr (std::is_same_v<T, Named>) {
    row += ',' + csv_text(value.name);
  } else if constexpr (std::is_same_v<T, UnitId>) {
    row += ',' + (value == kNone ? "" : std::to_string(value));
  } else if constexpr (NamedEnum<T>) {
    fmt::format_to(std::back_inserter(row), ",{}", name_of(value));
  } else {
    fmt::format_to(std::back_inserter(row), ",{}", value);
  }
}

}  // namespace

std::string event_lines(const World& world) {
  std::string lines;
  for (const Event& event : world.events) {
    Json line{{"tick", world.tick},
              {"time", json_number(seconds_after(world.tick, world.settings().tick_rate))},
              {"type", name_of(event.type)}};
    if (event.unit != kNone) line["unit"] = event.unit;
    if (event.target != kNone) line["target"] = event.target;
    if (event.amount) line["amount"] = json_number(*event.amount);
    if (event.position) line["position"] = json_point(*event.position);
    if (!event.name.empty()) line["name"] = event.name;
    if (event.ability != kNone && event.ability != kAttack) {
      line["ability"] = world.rules->abilities[event.ability].name;
    }
    lines += json_line(line);
  }
  return lines;
}

std::string trace_rows(const World& world) {
  std::string rows;
  auto add = [&](StateKey key, const auto& value) {
    if (key.is_for(kTraced)) add_cells(rows, value);
  };
  for (const UnitId id : list_those_who_played(world)) {
    fmt::format_to(std::back_inserter(rows), "{},{}", world.tick, id);
    list_state(world, world.units[id], add);
    rows += '\n';
  }
  return rows;
}

}  // namespace skerry
