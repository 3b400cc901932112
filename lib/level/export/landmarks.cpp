#include "level/export/landmarks.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "os/json.hpp"
#include "render/map/map_key.hpp"

namespace skerry {
namespace {

std::string roster_text(const HeadCount& roster) {
  std::string text;
  for (const auto& [role, count] : roster.by_role) {
    text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", role, count);
  }
  return text;
}

Landmark landmark_of(const Group& group, Landmark::Kind kind) {
  return {kind,
          group.name,
          group.home.position,
          group.spawn_radius,
          {{"team", std::string(name_of(group.team))},
           {"behavior", std::string(name_of(group.behavior))},
           {"tactic", std::string(name_of(group.tactic))},
           {"triggered", group.status == Group::Status::to_come},
           {"units", roster_text(*group.roster)},
           {"unit_count", group.roster->total()},
           {"spawn_radius", group.spawn_radius},
           {"activation_radius", group.activation_radius},
           {"leash", group.leash}},
          group.route,
          {}};
}

Landmark landmark_of(const Mesh& mesh, const Zone& zone) {
  return {Landmark::Kind::zone,
          zone.name,
          zone.center.position,
          zone.radius,
          {{"radius", zone.radius}},
          {},
          tracts_where(mesh, [&](CellId cell) { return zone.contains(mesh, cell); })};
}

}  // namespace

std::vector<Landmark> list_landmarks(const World& world) {
  std::vector<Landmark> landmarks{
      {Landmark::Kind::start, "start", start_of(world).position, 0, {}, {}, {}}};
  for (GroupId id = 0; id < world.groups.size(); ++id) {
    const bool is_named = id < world.rules->groups.size();
    landmarks.push_back(
        landmark_of(world.groups[id], is_named ? Landmark::Kind::group : Landmark::Kind::camp));
  }
  for (const Zone& zone : world.zones) landmarks.push_back(landmark_of(world.mesh(), zone));
  return landmarks;
}

Json properties_json(const Landmark& landmark, float scale) {
  Json json = Json::object();
  for (const auto& [name, value] : landmark.properties) {
    json[name] = std::visit(Overloaded{[&](float length) { return Json(widen(length * scale)); },
                                       [](const auto& other) { return Json(other); }},
                            value);
  }
  return json;
}

}  // namespace skerry
