#include "replay/replay_setup.hpp"

#include "os/json.hpp"
#include "scenario/diff.hpp"
#include "scenario/dump.hpp"

namespace skerry {

std::string self_contained(Scenario scenario) {
  scenario.expect.reset();
  // The replay holds the island itself, and should not tell where its maker keeps things.
  if (scenario.island.file) scenario.island.file = "island.json";
  Json json = Json::parse(scenario_as_json(std::move(scenario)));
  // Spelled out in full, a role would no longer follow a change to the one that it extends.
  const Json whole_roles = json["roles"];
  for (Json& role : json["roles"]) {
    if (!role.contains("extends")) continue;
    role = layer_between(whole_roles[role["extends"].get<std::string>()], role);
  }
  return json_document(json);
}

bool sets_path(const Overrides& overrides, std::string_view path) {
  return std::ranges::any_of(overrides, [&](const std::string& assignment) {
    std::string key = assignment.substr(0, assignment.find('='));
    std::erase(key, ' ');
    return same_name(key, path);
  });
}

}  // namespace skerry
