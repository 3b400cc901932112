#include "scenario/diff.hpp"

#include "core/hash.hpp"
#include "core/numbers.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

void list_layer(const Json& from, const Json& layer, const std::string& path,
                std::vector<ChangedField>& changes) {
  for (const auto& [key, value] : layer.items()) {
    const Json before = from.value(key, Json("none"));
    if (before.is_object() && value.is_object()) {
      list_layer(before, value, join_path(path, key), changes);
    } else {
      changes.push_back({join_path(path, key), inline_yaml(before), inline_yaml(value)});
    }
  }
}

}  // namespace

Json layer_between(const Json& from, const Json& to, const Replaces& replaces,
                   const std::string& path) {
  Json layer = Json::object();
  if (from == to) return layer;
  for (const auto& [key, value] : to.items()) {
    const auto old = from.find(key);
    if (old != from.end() && *old == value) continue;
    const std::string inner = join_path(path, key);
    const bool merges = old != from.end() && old->is_object() && value.is_object() &&
                        !(replaces && replaces(inner));
    layer[key] = merges ? layer_between(*old, value, replaces, inner) : value;
  }
  for (const auto& [key, value] : from.items()) {
    if (!to.contains(key)) layer[key] = "none";
  }
  return layer;
}

bool ChangedField::is_within(std::string_view field) const {
  return path.starts_with(field) && (path.size() == field.size() || path[field.size()] == '.');
}

std::vector<ChangedField> changed_fields(Scenario before, Scenario after) {
  const Json from = value_of(slot_of(before));
  std::vector<ChangedField> changes;
  list_layer(from, layer_between(from, value_of(slot_of(after))), "", changes);
  return changes;
}

std::string battle_key(const Scenario& scenario) {
  Scenario essence;
  essence.island = scenario.island;
  essence.battle = scenario.battle;
  if (const auto& island = scenario.saved_island) {
    essence.island.file = hash_text(hash_of(hash_island(*island), island->seed));
  }
  const std::string text = scenario_as_json(std::move(essence));
  // Two hashes, since a store may see billions of pairs of scenarios.
  return hash_text(hash_of(0, std::string_view(text))) +
         hash_text(hash_of(1, std::string_view(text)));
}

}  // namespace skerry
