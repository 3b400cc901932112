#include "experiment/studies/tuned_file.hpp"

#include <set>

#include "core/errors.hpp"
#include "os/json.hpp"
#include "os/output_file.hpp"
#include "scenario/diff.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

Json settings_of(const Scenario& scenario) {
  Json json = Json::parse(scenario_as_json(scenario));
  json.erase("name");  // It is never inherited.
  return json;
}

// The rules by which files combine are the loader's, so each attempt is put to it.
class Patcher {
 public:
  Patcher(const BaseScenario& base, Scenario wanted, const fs::path& file)
      : source_(base.source()), wanted_(settings_of(wanted)) {
    walk(slot_of(wanted), "", [&](const Slot& slot, const std::string& path) {
      const auto* map = std::get_if<MapSlot>(&slot.kind);
      if (map != nullptr && map->replaces) replaced_.insert(path);
    });
    if (wanted.island.file) replaced_.insert("island");  // The file stands for all the rest.
    if (source_.file && source_.file != "-" && fs::is_regular_file(*source_.file)) {
      patch_["extends"] = path_between(file, *source_.file);
    }
    source_.file = file;
    source_.overrides.clear();
  }

  // One change can bring on another, as a first group takes away the default camps.
  std::optional<std::string> write() {
    constexpr int kMostRounds = 4;
    for (int round = 0; round < kMostRounds; ++round) {
      const std::optional<Json> loaded = load(false);
      if (!loaded) break;
      if (*loaded == wanted_) {
        prune(patch_, "");
        return block_yaml(patch_);
      }
      const auto replaces = [&](const std::string& path) { return replaced_.contains(path); };
      patch_.update(layer_between(*loaded, wanted_, replaces), /*merge_objects=*/true);
    }
    return std::nullopt;
  }

 private:
  std::optional<Json> load(bool needs_battle) {
    source_.text = block_yaml(patch_);
    source_.needs_battle = needs_battle;
    try {
      return settings_of(load_scenario(source_));
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  // Drops what follows from the rest, such as the values that a role inherits.
  void prune(Json& map, const std::string& path) {
    const Json all = map;
    for (const auto& [key, value] : all.items()) {
      if (path.empty() && key == "extends") continue;
      const Json kept = map;
      map.erase(key);
      if (load(true) == wanted_) continue;
      map = kept;
      if (value.is_object() && !replaced_.contains(join_path(path, key))) {
        prune(map[key], join_path(path, key));
      }
    }
  }

  ScenarioSource source_;
  Json wanted_;
  Json patch_ = Json::object();
  std::set<std::string> replaced_;  ///< The maps that do not merge.
};

}  // namespace

std::string tuned_file(const BaseScenario& base, const Scenario& wanted, const fs::path& file) {
  const std::optional<std::string> patch = Patcher(base, wanted, file).write();
  return patch ? *patch : scenario_as_yaml(wanted);
}

}  // namespace skerry
