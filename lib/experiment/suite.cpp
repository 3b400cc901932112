#include "experiment/suite.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/errors.hpp"
#include "os/output_file.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

struct FoundFile {
  fs::path path;
  std::string name;
};

void find_in_folder(const fs::path& folder, std::vector<FoundFile>& files) {
  std::vector<FoundFile> found;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string extension = extension_of(entry->path());
    if (entry->path().filename().string().starts_with('.')) {  // Editors' copies, and .github.
      entry.disable_recursion_pending();
    } else if (extension == ".yaml" || extension == ".yml") {
      found.push_back({entry->path(), entry->path().lexically_relative(folder).generic_string()});
    }
  }
  if (error) throw InputError(fmt::format("cannot read {}: {}", folder.string(), error.message()));
  std::ranges::sort(found, {}, &FoundFile::name);
  files.insert(files.end(), found.begin(), found.end());
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

std::vector<FoundFile> find_files(const std::vector<std::string>& paths) {
  std::vector<FoundFile> files;
  for (const fs::path path : paths) {
    if (std::error_code error; fs::is_directory(path, error)) {
      find_in_folder(path, files);
    } else {
      files.push_back({path, path.filename().string()});
    }
  }
  std::set<fs::path> seen;
  std::erase_if(files,
                [&](const FoundFile& file) { return !seen.insert(real_path(file.path)).second; });

  // Files of one name from two folders are told apart by their whole paths.
  std::map<std::string, int> uses;
  for (const FoundFile& file : files) ++uses[file.name];
  for (FoundFile& file : files) {
    if (uses[file.name] > 1) file.name = file.path.lexically_normal().generic_string();
  }
  return files;
}

struct LoadedFile {
  FoundFile file;
  std::optional<Scenario> scenario;
  std::string error;
  std::vector<fs::path> files_read;
};

LoadedFile try_to_load(const FoundFile& file, ScenarioSource source) {
  LoadedFile loaded{file, std::nullopt, {}, {}};
  source.file = file.path;
  try {
    loaded.scenario = load_scenario(source, &loaded.files_read);
  } catch (const InputError& error) {
    loaded.error = error.what();
  }
  return loaded;
}

}  // namespace

Suite load_suite(const std::vector<std::string>& paths, const ScenarioSource& changes) {
  Suite suite;
  std::vector<LoadedFile> all;
  std::set<fs::path> sound_bases;
  std::set<fs::path> bases;
  for (const FoundFile& file : find_files(paths)) {
    const LoadedFile& loaded = all.emplace_back(try_to_load(file, changes));
    for (std::size_t i = 0; i < loaded.files_read.size(); ++i) {
      suite.files_read.push_back(loaded.files_read[i]);
      if (i > 0) bases.insert(real_path(loaded.files_read[i]));
      if (i > 0 && loaded.scenario) sound_bases.insert(real_path(loaded.files_read[i]));
    }
  }

  // A base need not make sense alone, since its real mistakes show in the files that extend it.
  // Only if none does, as in a cycle of bases, are its own reported.
  std::string mistakes;
  std::string mistakes_in_bases;
  for (const auto& [file, scenario, error, files_read] : all) {
    const fs::path path = real_path(file.path);
    const bool only_a_base = bases.contains(path) && !states_expectations(file.path);
    if (scenario && scenario->expect && scenario->expect->has_bounds()) {
      suite.scenarios.push_back({file.name, *scenario->expect, *scenario});
    } else if (only_a_base && (scenario || sound_bases.contains(path))) {
      suite.skipped.push_back({file.name, "it is only extended, and has no `expect`"});
    } else if (scenario) {
      suite.skipped.push_back({file.name, "it has no bounds in `expect`"});
    } else if (std::string& list = only_a_base ? mistakes_in_bases : mistakes;
               list.find(error) == std::string::npos) {
      list += (list.empty() ? "" : "\n") + error;
    }
  }
  if (!mistakes.empty()) throw InputError(mistakes);
  if (!mistakes_in_bases.empty()) throw InputError(mistakes_in_bases);
  return suite;
}

}  // namespace skerry
