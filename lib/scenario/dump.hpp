// Writing a scenario out in full. What is written reloads to the same battles.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "scenario/scenario.hpp"

namespace skerry {

/// An entry that extends another has only what differs, and so still follows it.
std::string scenario_as_yaml(Scenario scenario);

/// The same as JSON.
std::string scenario_as_layers(Scenario scenario);

/// JSON in which every entry states every field.
std::string scenario_as_json(Scenario scenario);

/// A slot's value as a scenario would write it.
nlohmann::ordered_json value_of(const Slot& slot);

/// A map, as the text of a YAML file.
std::string block_yaml(const nlohmann::ordered_json& map);

/// On one line, in YAML's flow style.
std::string inline_yaml(const nlohmann::ordered_json& value);
std::string inline_yaml(const Slot& slot);

}  // namespace skerry
