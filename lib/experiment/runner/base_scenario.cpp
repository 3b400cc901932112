#include "experiment/runner/base_scenario.hpp"

#include <fmt/format.h>

#include <mutex>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "os/text_file.hpp"

namespace skerry {
namespace {

template <class Contents, class... More>
void remember(std::function<Contents(const std::filesystem::path&, More...)>& read) {
  struct Memory {
    std::mutex mutex;
    std::map<std::filesystem::path, Contents> by_path;
  };
  read = [read, memory = std::make_shared<Memory>()](const auto& file, More... more) {
    const std::scoped_lock lock(memory->mutex);
    if (!memory->by_path.contains(file)) memory->by_path.emplace(file, read(file, more...));
    return memory->by_path.at(file);
  };
}

ScenarioSource reading_once(ScenarioSource source) {
  remember(source.read);
  remember(source.read_island);
  return source;
}

}  // namespace

std::string blame_flag(std::string message, const Assignments& changes, std::string_view flag) {
  std::string all;
  bool names_one = false;
  for (const std::string& change : changes) {
    all +=
        fmt::format("{}{}", all.empty() ? "" : " ", change.substr(change.starts_with('@') ? 1 : 0));
    const std::string as_set = "--set " + in_quotes(change);
    for (std::size_t at = 0; (at = message.find(as_set, at)) != std::string::npos; ++at) {
      message.replace(at, as_set.find(' '), flag);
      names_one = true;
    }
  }
  return names_one && changes.size() == 1 ? message : fmt::format("with {}: {}", all, message);
}

BaseScenario::BaseScenario(ScenarioSource source, std::vector<std::filesystem::path>* files_read)
    : source_(reading_once(std::move(source))), scenario_(load_scenario(source_, files_read)) {}

Scenario BaseScenario::with(const Assignments& changes, std::string_view flag,
                            std::vector<std::filesystem::path>* files_read) const {
  if (changes.empty()) return scenario_;
  ScenarioSource source = source_;
  source.variant = changes;
  try {
    return load_scenario(source, files_read);
  } catch (const InputError& error) {
    throw InputError(blame_flag(error.what(), changes, flag));
  }
}

BaseScenario BaseScenario::played_by(PilotKind pilot, std::string_view flag) const {
  const std::optional<PlayerSettings>& player = scenario_.battle.player;
  if (!player) {
    throw InputError(
        fmt::format("{}: {} has `player: none`, so there is nobody to play", flag, scenario_.name));
  }
  if (player->pilot == pilot) return *this;
  ScenarioSource source = source_;
  source.overrides.push_back(fmt::format("player.pilot={}", name_of(pilot)));
  return BaseScenario(source);
}

std::string BaseScenario::arguments(const Scenario& variant, std::uint64_t seed) const {
  std::string text;
  if (source_.file) {
    const std::string file = source_.file->string();
    text = shell_word(file.starts_with('-') && file != "-" ? "./" + file : file) + ' ';
  }
  for (const std::string& change : variant.changes) text += "--set " + shell_word(change) + ' ';
  return fmt::format("{}--seed {}", text, seed);
}

std::vector<std::string> distinct_names(const std::vector<BaseScenario>& bases) {
  std::vector<std::string> names;
  for (const BaseScenario& base : bases) {
    const auto namesakes = std::ranges::count(
        bases, base.scenario().name, [](const BaseScenario& s) { return s.scenario().name; });
    std::string name =
        namesakes > 1 ? base.source().file.value_or("default").string() : base.scenario().name;
    if (std::ranges::count(names, name) > 0) name += fmt::format(" ({})", names.size() + 1);
    names.push_back(std::move(name));
  }
  return names;
}

}  // namespace skerry
