#include "export/island_json.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "island/graph.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

Json json_float(float value) { return json_number(widen(value)); }

Json spot_json(Spot spot) { return {{"position", json_point(spot.position)}, {"cell", spot.cell}}; }

Json cell_json(const Island& island, CellId id) {
  const Cell& cell = island.cells[id];
  Json corners = Json::array();
  Json neighbors = Json::array();
  for (const Side& side : island.mesh->sides[id]) {
    corners.push_back(side.corner);
    if (side.neighbor != kNoCell) neighbors.push_back(side.neighbor);
  }
  return {{"site", json_point(island.mesh->sites[id])},
          {"corners", std::move(corners)},
          {"neighbors", std::move(neighbors)},
          {"water", cell.water},
          {"ocean", cell.ocean},
          {"coast", cell.coast},
          {"elevation", json_float(cell.elevation)},
          {"moisture", json_float(cell.moisture)},
          {"biome", name_of(cell.biome)},
          {"terrain", cell.water ? "water" : name_of(cell.terrain)}};
}

Json corner_json(const Island& island, CornerId id) {
  return {{"position", json_point(island.mesh->corners[id])},
          {"elevation", json_float(island.corners[id].elevation)},
          {"flow", island.corners[id].flow}};
}

Json camp_json(const Group& group) {
  Json json = {{"name", group.name}};
  json.update(spot_json(group.home));
  json["units"] = Json::object();
  for (const auto& [role, count] : group.roster->by_role) json["units"][role] = count;
  json["spawn_radius"] = json_float(group.spawn_radius);
  json["activation_radius"] = json_float(group.activation_radius);
  json["leash"] = json_float(group.leash);
  return json;
}

Json group_json(const Group& group, const GroupBlueprint& blueprint) {
  Json json = camp_json(group);
  json["team"] = name_of(group.team);
  json["behavior"] = name_of(group.behavior);
  json["tactic"] = name_of(group.tactic);
  json["triggered"] = blueprint.triggered;
  json["route"] = Json::array();
  for (const Point2 stop : group.route) json["route"].push_back(json_point(stop));
  return json;
}

Json zone_json(const Mesh& mesh, const Zone& zone) {
  Json json = {{"name", zone.name}};
  json.update(spot_json(zone.center));
  json["radius"] = json_float(zone.radius);
  json["cells"] = cells_where(mesh, [&](CellId cell) { return zone.contains(mesh, cell); });
  return json;
}

// One item a line, which suits diff and grep; and no tree of a million cells is ever in memory.
class LineWriter {
 public:
  void value(std::string_view key, const Json& json) {
    begin(key);
    append(json);
  }

  template <class Item>
  void list(std::string_view key, std::size_t count, Item item) {
    begin(key);
    text_ += '[';
    for (std::uint32_t index = 0; index < count; ++index) {
      throw_if_interrupted();
      text_ += index == 0 ? "\n    " : ",\n    ";
      append(item(index));
    }
    text_ += count == 0 ? "]" : "\n  ]";
  }

  std::string finish() { return std::move(text_) + "\n}\n"; }

 private:
  void begin(std::string_view key) {
    text_ += fmt::format("{}\n  \"{}\": ", text_.empty() ? '{' : ',', key);
  }

  void append(const Json& json) {
    text_ += json_line(json);
    text_.pop_back();
  }

  std::string text_;
};

}  // namespace

std::string island_json(const World& world, std::uint64_t seed) {
  const Island& island = *world.island;
  const std::vector<GroupBlueprint>& blueprints = world.rules->groups;
  LineWriter out;
  out.value("format", kFormatVersion);
  out.value("rules", kRulesVersion);
  out.value("seed", std::to_string(seed));
  out.value("size", json_float(world.mesh().size));
  out.value("river_width", json_float(island.river_width));
  out.value("start", spot_json(island.start));
  out.list("cells", island.cells.size(), [&](CellId id) { return cell_json(island, id); });
  out.list("corners", island.corners.size(), [&](CornerId id) { return corner_json(island, id); });
  out.list("rivers", island.rivers.size(), [&](std::size_t id) {
    return Json{{"corners", island.rivers[id].corners}};
  });
  out.list("camps", island.camps.size(),
           [&](std::size_t id) { return camp_json(world.groups[blueprints.size() + id]); });
  out.list("groups", blueprints.size(),
           [&](GroupId id) { return group_json(world.groups[id], blueprints[id]); });
  out.list("zones", world.zones.size(),
           [&](ZoneId id) { return zone_json(world.mesh(), world.zones[id]); });
  return out.finish();
}

}  // namespace skerry
