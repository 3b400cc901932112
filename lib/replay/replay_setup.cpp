#include "replay/replay_setup.hpp"

#include <set>

#include "os/json.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

void drop_inherited(Json& child, const Json& parent) {
  for (const auto& [key, value] : parent.items()) {
    if (!child.contains(key)) continue;
    if (child[key] == value) {
      child.erase(key);
    } else if (value.is_object()) {
      drop_inherited(child[key], value);
    }
  }
}

void add_changed_keys(const Json& a, const Json& b, const std::string& parent,
                      std::set<std::string>& keys) {
  for (const auto& [key, value] : a.items()) {
    if (b.contains(key) && b[key] == value) continue;
    if (key == "player" && value.is_object() && b[key].is_object()) {
      add_changed_keys(value, b[key], key, keys);
    } else {
      keys.insert(join_path(parent, key));
    }
  }
}

}  // namespace

std::string self_contained(Scenario scenario) {
  scenario.expect.reset();
  // The replay holds the island itself, and should not tell where its maker keeps things.
  if (scenario.island.file) scenario.island.file = "island.json";
  Json json = Json::parse(scenario_as_json(std::move(scenario)));
  // Spelled out in full, a role would no longer follow a change to the one that it extends.
  const Json whole_roles = json["roles"];
  for (Json& role : json["roles"]) {
    if (!role.contains("extends")) continue;
    drop_inherited(role, whole_roles[role["extends"].get<std::string>()]);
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

std::vector<std::string> changed_keys(Scenario a, Scenario b) {
  const std::array whole{value_of(slot_of(a)), value_of(slot_of(b))};
  std::set<std::string> keys;
  add_changed_keys(whole[0], whole[1], "", keys);
  add_changed_keys(whole[1], whole[0], "", keys);
  return {keys.begin(), keys.end()};
}

}  // namespace skerry
