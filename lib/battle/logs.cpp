#include "battle/logs.hpp"

#include <fmt/format.h>

#include "os/csv.hpp"
#include "os/json.hpp"

namespace skerry {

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
    lines += json_line(line);
  }
  return lines;
}

std::string trace_rows(const World& world) {
  // The crowd still holds those who fell in this tick, and not yet those who arrived in it.
  std::vector<UnitId> ids(world.crowd.id.begin(), world.crowd.id.begin() + world.crowd.size);
  std::erase_if(ids, [&](UnitId id) {
    return !world.units[id].alive() && world.totals[id].died_in != world.tick;
  });
  std::ranges::sort(ids);

  std::string rows;
  for (const UnitId id : ids) {
    const Unit& unit = world.units[id];
    fmt::format_to(std::back_inserter(rows), "{},{},{},{},{},{},{},{},{},{},{}\n", world.tick, id,
                   csv_text(world.role_name(id)), name_of(unit.team), unit.position.x,
                   unit.position.y, unit.velocity.x + 0.0F, unit.velocity.y + 0.0F, unit.hp,
                   name_of(unit.state), unit.target == kNone ? "" : std::to_string(unit.target));
  }
  return rows;
}

}  // namespace skerry
