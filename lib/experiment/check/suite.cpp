#include "experiment/check/suite.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "battle/battle.hpp"
#include "core/errors.hpp"
#include "experiment/check/suite_files.hpp"
#include "experiment/results/difference.hpp"
#include "os/output_file.hpp"
#include "os/text_file.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

struct LoadedFile {
  FoundFile file;
  std::optional<BaseScenario> base;
  std::string error;
  std::vector<fs::path> files_read;
};

LoadedFile try_to_load(const FoundFile& file, ScenarioSource source) {
  LoadedFile loaded{file, std::nullopt, {}, {}};
  source.file = file.path;
  try {
    loaded.base.emplace(std::move(source), &loaded.files_read);
  } catch (const InputError& error) {
    loaded.error = error.what();
  }
  return loaded;
}

// Some seeds' islands may have no room for an enemy, so it tries several.
bool can_be_played(const BaseScenario& base) try {
  constexpr std::uint64_t kTries = 20;
  if (is_played_externally(base.scenario().battle)) return false;
  const PreparedScenario prepared(base.scenario());
  Battle battle(prepared);
  for (std::uint64_t i = 0; i < kTries; ++i) {
    if (battle.try_start(base.scenario().seed + i)) return true;
  }
  return false;
} catch (const InputError&) {
  return false;
}

}  // namespace

const SuiteEntry* Suite::find(const std::string& name) const {
  const auto found = std::ranges::find(scenarios, name, &SuiteEntry::name);
  return found == scenarios.end() ? nullptr : &*found;
}

Suite load_suite(const SuiteSource& source) {
  Suite suite;
  suite.has_folder = std::ranges::any_of(source.paths, is_folder);
  std::vector<LoadedFile> all;
  std::set<fs::path> sound_bases;
  std::set<fs::path> bases;
  const FoundFiles found = find_files(source.paths, source.known_names);
  suite.passed_by = found.passed_by;
  for (const FoundFile& file : found.files) {
    const LoadedFile& loaded = all.emplace_back(try_to_load(file, source.changes));
    for (std::size_t i = 0; i < loaded.files_read.size(); ++i) {
      suite.files_read.push_back(loaded.files_read[i]);
      if (i > 0) bases.insert(real_path(loaded.files_read[i]));
      if (i > 0 && loaded.base) sound_bases.insert(real_path(loaded.files_read[i]));
    }
  }

  // A base need not make sense alone, since its real mistakes show in the files that extend it.
  // Only if none does, as in a cycle of bases, are its own reported.
  std::string mistakes;
  std::string mistakes_in_bases;
  for (const auto& [file, base, error, files_read] : all) {
    const fs::path path = real_path(file.path);
    const bool only_a_base = bases.contains(path) && !states_expectations(file.path);
    const bool has_bounds = base && base->scenario().expect.value_or(Expectations()).has_bounds();
    suite.files_found.insert(path);
    if (has_bounds || (base && !source.needs_bounds && (!only_a_base || can_be_played(*base)))) {
      suite.scenarios.push_back({file.name, *base});
    } else if (base && source.needs_bounds) {
      suite.skipped.push_back({file.name, "it has no bounds in `expect`"});
    } else if (only_a_base && (base || sound_bases.contains(path))) {
      suite.skipped.push_back({file.name, "other files extend it, and alone it gives no battle"});
    } else if (std::string& list = only_a_base ? mistakes_in_bases : mistakes;
               list.find(error) == std::string::npos) {
      list += (list.empty() ? "" : "\n") + error;
    }
  }
  if (!mistakes.empty()) throw InputError(mistakes);
  if (!mistakes_in_bases.empty()) throw InputError(mistakes_in_bases);
  return suite;
}

std::string without_pilot(const std::string& name) {
  for (const std::string_view pilot : kPilotNames) {
    if (const std::string end = with_pilot("", pilot); name.ends_with(end)) {
      return name.substr(0, name.size() - end.size());
    }
  }
  return name;
}

void multiply_by_pilots(Suite& suite, const std::vector<PilotKind>& pilots) {
  for (const SuiteEntry& entry : std::exchange(suite.scenarios, {})) {
    const std::optional<PlayerSettings>& player = entry.base.scenario().battle.player;
    suite.passed_by.insert(entry.name);  // So it is not missing under the pilots that are left out.
    if (pilots.empty() || !player || player->pilot == PilotKind::script) {
      suite.scenarios.push_back(entry);
      continue;
    }
    for (const PilotKind pilot : pilots) {
      const bool is_own = pilot == player->pilot;
      suite.scenarios.push_back({is_own ? entry.name : with_pilot(entry.name, name_of(pilot)),
                                 entry.base.played_by(pilot, "--pilots"), is_own});
    }
  }
}

Suite load_other_checkout(const fs::path& checkout, SuiteSource source, const Suite& ours) {
  if (!is_folder(checkout)) {
    throw InputError(fmt::format("--against: {} is not a folder", checkout.string()));
  }
  const auto twin_of = [&](const fs::path& path) {
    const fs::path relative =
        path.is_absolute() ? path.lexically_relative(fs::current_path()) : path.lexically_normal();
    if (!relative.empty() && *relative.begin() != "..") return checkout / relative;
    throw InputError(
        fmt::format("--against: {} is outside the current folder, so it has no counterpart in {}. "
                    "Run the check from the root of the checkout",
                    path.string(), checkout.string()));
  };
  const std::vector<std::string> paths = std::exchange(source.paths, {});
  for (const std::string& path : paths) {
    if (std::error_code error; fs::exists(twin_of(path), error)) {
      source.paths.push_back(twin_of(path).string());
    }
  }
  if (source.paths.empty()) {
    throw InputError(fmt::format("--against: there is no {}, so there is nothing to compare with",
                                 twin_of(paths.front()).string()));
  }

  Suite theirs = load_suite(source);
  std::map<fs::path, std::string> our_names;
  for (const auto& [name, base, has_own_pilot] : ours.scenarios) {
    our_names[twin_of(*base.source().file).lexically_normal()] = name;
  }
  for (auto& [name, base, has_own_pilot] : theirs.scenarios) {
    const fs::path file = base.source().file->lexically_normal();
    if (our_names.contains(file)) {
      name = our_names[file];
    } else if (ours.find(name) != nullptr) {  // A namesake from another folder.
      name = file.generic_string();
    }
  }
  return theirs;
}

}  // namespace skerry
