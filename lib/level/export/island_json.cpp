#include "level/export/island_json.hpp"

#include "core/numbers.hpp"
#include "island/graph.hpp"
#include "level/file/island_file.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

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

}  // namespace

std::string island_json(const World& world, std::uint64_t seed) {
  const std::vector<GroupBlueprint>& blueprints = world.rules->groups;
  Json lists = {{"camps", Json::array()}, {"groups", Json::array()}, {"zones", Json::array()}};
  for (GroupId id = 0; id < world.groups.size(); ++id) {
    if (id < blueprints.size()) {
      lists["groups"].push_back(group_json(world.groups[id], blueprints[id]));
    } else {
      lists["camps"].push_back(camp_json(world.groups[id]));
    }
  }
  for (const Zone& zone : world.zones) lists["zones"].push_back(zone_json(world.mesh(), zone));
  return write_island(*world.island, seed, lists);
}

}  // namespace skerry
