#include "experiment/runner/base_scenario.hpp"

#include <fmt/format.h>

#include <mutex>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "os/text_file.hpp"

namespace skerry {
namespace {

ScenarioSource reading_once(ScenarioSource source) {
  struct Texts {
    std::mutex mutex;
    std::map<std::filesystem::path, std::string> by_path;
  };
  source.read = [texts = std::make_shared<Texts>()](const std::filesystem::path& file,
                                                    std::size_t limit_mib) {
    const std::scoped_lock lock(texts->mutex);
    if (!texts->by_path.contains(file)) {
      texts->by_path.emplace(file, read_text_file(file, limit_mib));
    }
    return texts->by_path[file];
  };
  return source;
}

// Removing a scenario's last group brings back the camps of its saved island.
bool may_change_saved_island(const std::string& change) {
  const std::string text = lower_case(change);
  return std::ranges::any_of(std::array{"@", "island", "camps", "none"},
                             [&](const char* word) { return text.find(word) != text.npos; });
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
  source.overrides.insert(source.overrides.end(), changes.begin(), changes.end());
  if (std::ranges::none_of(changes, may_change_saved_island)) {
    source.island = scenario_.saved_island;
  }
  try {
    return load_scenario(source, files_read);
  } catch (const InputError& error) {
    throw InputError(blame_flag(error.what(), changes, flag));
  }
}

std::string BaseScenario::arguments(const Assignments& changes, std::uint64_t seed) const {
  std::string text;
  if (source_.file) {
    const std::string file = source_.file->string();
    text = shell_word(file.starts_with('-') && file != "-" ? "./" + file : file) + ' ';
  }
  for (const Assignments* list : {&source_.overrides, &changes}) {
    for (const std::string& change : *list) {
      if (!change.starts_with("seed=")) text += "--set " + shell_word(change) + ' ';
    }
  }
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

std::string shell_word(std::string_view text) {
  constexpr std::string_view kHarmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
  if (!text.empty() && text.find_first_not_of(kHarmless) == std::string_view::npos) {
    return std::string(text);
  }
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? std::string(R"('\'')") : std::string{letter};
  }
  return word + '\'';
}

}  // namespace skerry
