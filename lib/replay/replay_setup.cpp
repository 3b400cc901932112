#include "replay/replay_setup.hpp"

#include "scenario/dump.hpp"

namespace skerry {

std::string self_contained(Scenario scenario) {
  scenario.expect.reset();
  // The replay holds the island itself, and should not tell where its maker keeps things.
  if (scenario.island.file) scenario.island.file = "island.json";
  return scenario_as_layers(std::move(scenario));
}

bool sets_path(const Overrides& overrides, std::string_view path) {
  return std::ranges::any_of(overrides, [&](const std::string& assignment) {
    std::string key = assignment.substr(0, assignment.find('='));
    std::erase(key, ' ');
    return same_name(key, path);
  });
}

}  // namespace skerry
