#include "replay/turn.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

const std::vector<std::string>& amendable_fields() {
  static const std::vector<std::string> paths{
      "roles",          "command",       "commands",      "player.pilot",   "player.novice",
      "player.careful", "player.expert", "player.script", "player.ability", "abilities",
      "statuses",       "formation",     "combat",        "power"};
  return paths;
}

}  // namespace

ScenarioSource stored_source(std::string text, std::shared_ptr<const Island> island) {
  return {.file = {},
          .overrides = {},
          .text = std::move(text),
          .island = std::move(island),
          .is_stored_dump = true};
}

bool is_amendable(const ChangedField& change) {
  return std::ranges::any_of(amendable_fields(),
                             [&](auto& path) { return change.is_within(path); });
}

std::string amended(const std::string& playing, const std::string& wanted) {
  Json json = Json::parse(playing);
  const Json other = Json::parse(wanted);
  for (std::string path : amendable_fields()) {
    std::ranges::replace(path, '.', '/');
    const Json::json_pointer field('/' + path);
    if (json.contains(field) && other.contains(field)) json[field] = other[field];
  }
  return json_document(json);
}

bool has_same_entries(const BattleSettings& a, const BattleSettings& b) {
  return keys_of(a.roles) == keys_of(b.roles) && keys_of(a.commands) == keys_of(b.commands) &&
         keys_of(a.abilities) == keys_of(b.abilities) && keys_of(a.statuses) == keys_of(b.statuses);
}

Turn::Turn(const Amendment& amendment, const Scenario& before, Scenario after,
           std::shared_ptr<const Island> island)
    : after_tick(amendment.after_tick) {
  const std::vector<ChangedField> changed = changed_fields(before, after);
  if (const auto fixed = std::ranges::find_if_not(changed, is_amendable); fixed != changed.end()) {
    throw InputError(fmt::format("{} cannot change in mid-battle; --resume can --set {}",
                                 fixed->path, list_in_words(amendable_fields(), "and")));
  }
  if (!has_same_entries(before.battle, after.battle)) {
    throw InputError(
        "in mid-battle, roles, abilities, statuses and commands can be changed, but none can be "
        "added or removed");
  }
  prepared = std::make_shared<const PreparedScenario>(std::move(after), std::move(island));
  const Rulebook& rules = prepared->rules();
  if (amendment.gives_command) command = rules.find_command(rules.settings.command);
  // An autopilot gives commands only if the scenario's is `normal`, and settles that as it starts.
  const auto& player = rules.settings.player;
  new_pilot = std::ranges::any_of(changed, [&](const ChangedField& change) {
    return change.is_within("player") ||
           (change.path == "command" && player && player->habits() != nullptr);
  });
}

}  // namespace skerry
