#include "scenario/island_layers.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/version.hpp"

namespace skerry {
namespace {

Island load_island(const ScenarioSource& source, const std::filesystem::path& file,
                   std::vector<std::string>& notes) {
  if (source.island) return *source.island;
  LoadedIsland loaded = source.read_island(file);
  if (loaded.rules != kRulesVersion) {
    notes.push_back(fmt::format(
        "{} was saved under rules {}, and these are rules {}: the island is the same, but its "
        "battles may go otherwise",
        file.string(), loaded.rules, kRulesVersion));
  }
  return std::move(loaded.island);
}

// Generating fewer camps also gives the first ones, so the file and its seed still agree.
void keep_wanted_camps(Island& island, BattleSettings& battle) {
  if (!battle.camps.count) {
    battle.camps.count = std::min(static_cast<int>(island.camps.size()), kMaxCamps);
  }
  if (std::ssize(island.camps) > *battle.camps.count) {
    island.camps.resize(static_cast<std::size_t>(*battle.camps.count));
  }
}

// Each role takes the scenario's spelling.
void match_roles(Island& island, const NameMap<Role>& roles, Reader& reader) {
  for (std::size_t index = 0; index < island.camps.size() && !reader.mistakes().full(); ++index) {
    HeadCount respelled;
    for (const auto& [name, count] : island.camps[index].units.by_role) {
      if (const auto role = roles.find(name); role != roles.end()) {
        respelled.by_role[role->first] = count;
      } else {
        reader.complain("island.file",
                        fmt::format("camps[{}].units: the scenario has no role {}; {}", index,
                                    in_quotes(name), suggest(name, keys_of(roles))));
      }
    }
    island.camps[index].units = std::move(respelled);
  }
}

}  // namespace

void IslandLayers::add(const Node& island, const std::filesystem::path& folder) {
  if (island.find("file") != nullptr) {
    folder_ = folder;
    keys_since_file_.clear();
  }
  for (const auto& [key, value] : island.entries) {
    if (!key->is_word("file") && !value->is_word("none")) keys_since_file_.push_back(key);
  }
}

bool IslandLayers::resolve(Scenario& scenario, const ScenarioSource& source, Reader& reader,
                           std::vector<std::filesystem::path>& files_read) const {
  if (!scenario.island.file) return true;
  if (reader.mistakes().any_within("island.file")) return false;
  for (const Node* key : keys_since_file_) {
    const std::string path = join_path("island", key->text);
    if (reader.mistakes().any_within(path)) continue;
    reader.mistakes().add(key->mark, path,
                          "it cannot change the saved island of island.file; remove it, or set "
                          "`island.file: none` to generate one");
  }

  std::string name = *scenario.island.file;
  std::ranges::replace(name, '\\', '/');  // As Windows writes paths.
  const std::filesystem::path file = folder_ / (name == "-" ? "./-" : name);
  Island island;
  try {
    if (name.empty()) throw InputError("expected the name of a file");
    if (!source.island) files_read.push_back(file);
    island = load_island(source, file, scenario.notes);
  } catch (const InputError& error) {
    const bool several = std::string_view(error.what()).find('\n') != std::string_view::npos;
    reader.complain("island.file",
                    fmt::format("{}{}", several ? "the island has faults:\n" : "", error.what()));
    return false;
  }
  keep_wanted_camps(island, scenario.battle);
  match_roles(island, scenario.battle.roles, reader);

  std::error_code ignored;
  scenario.island = {};
  scenario.island.file = std::filesystem::weakly_canonical("." / file, ignored).string();
  scenario.island.seed = island.seed;
  scenario.island.size = widen(island.mesh->size);
  scenario.island.cells = static_cast<int>(island.cells.size());
  scenario.saved_island = std::make_shared<const Island>(std::move(island));
  return true;
}

}  // namespace skerry
