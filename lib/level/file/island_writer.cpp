#include "core/numbers.hpp"
#include "core/version.hpp"
#include "level/file/island_file.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

Json cell_json(const Island& island, CellId id) {
  const Mesh& mesh = *island.mesh;
  const Cell& cell = island.cells[id];
  Json json = Json::object();
  json["site"] = json_point(mesh.sites[id]);
  for (const Side& side : mesh.sides[id]) json["corners"].push_back(side.corner);
  mesh.for_each_neighbor(id, [&](CellId neighbor) { json["neighbors"].push_back(neighbor); });
  json["water"] = cell.water;
  json["ocean"] = cell.ocean;
  json["coast"] = cell.coast;
  json["elevation"] = json_float(cell.elevation);
  json["moisture"] = json_float(cell.moisture);
  json["biome"] = name_of(cell.biome);
  json["terrain"] = terrain_name(cell);
  return json;
}

}  // namespace

Json spot_json(Spot spot) { return {{"position", json_point(spot.position)}, {"cell", spot.cell}}; }

std::string write_island(const Island& island, std::uint64_t seed, const Json& annotations) {
  const Mesh& mesh = *island.mesh;
  JsonWriter writer({{"format", kFormatVersion},
                     {"rules", kRulesVersion},
                     {"seed", std::to_string(seed)},
                     {"size", json_float(mesh.size)},
                     {"river_width", json_float(island.river_width)},
                     {"start", spot_json(island.start)}});
  writer.begin_list("cells");
  for (CellId id = 0; id < island.cells.size(); ++id) writer.add_item(cell_json(island, id));
  writer.begin_list("corners");
  for (CornerId id = 0; id < island.corners.size(); ++id) {
    writer.add_item({{"position", json_point(mesh.corners[id])},
                     {"elevation", json_float(island.corners[id].elevation)},
                     {"flow", island.corners[id].flow}});
  }
  writer.begin_list("rivers");
  for (const River& river : island.rivers) writer.add_item({{"corners", river.corners}});
  writer.begin_list("camps");
  for (std::size_t id = 0; id < island.camps.size(); ++id) {
    Json camp = spot_json(island.camps[id].home);
    for (const auto& [role, count] : island.camps[id].units.by_role) camp["units"][role] = count;
    if (annotations.contains("camps")) camp.update(annotations["camps"].at(id));
    writer.add_item(camp);
  }
  for (const auto& [key, list] : annotations.items()) {
    if (key == "camps") continue;
    writer.begin_list(key);
    for (const Json& item : list) writer.add_item(item);
  }
  return writer.finish();
}

std::string write_island(const Island& island) {
  return write_island(island, island.seed, Json::object());
}

}  // namespace skerry
