#include "experiment/check.hpp"

#include <fmt/core.h>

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

BoundCheck check_figure(const Figure& figure, const Bounds& bounds) {
  constexpr double kEqualWithin = 0.001;
  constexpr double kRounding = 1e-12;
  const bool exact = bounds.min && bounds.min == bounds.max;
  const auto slack = [&](double bound) {
    return std::abs(bound) * (exact ? kEqualWithin : kRounding);
  };
  const Estimate& estimate = figure.estimate;
  BoundCheck check{figure, bounds, true, {}};
  if (bounds.min) check.passed &= estimate.mean >= *bounds.min - slack(*bounds.min);
  if (bounds.max) check.passed &= estimate.mean <= *bounds.max + slack(*bounds.max);

  const auto straddles = [&](const std::optional<double>& bound) {
    return bound && estimate.low < bound && bound < estimate.high;
  };
  if (exact && figure.varies) {
    check.doubt = "this varies from run to run, so give it a min and a max";
  } else if (!exact && (straddles(bounds.min) || straddles(bounds.max))) {
    check.doubt = "the interval straddles the bound; more runs would settle it";
  }
  return check;
}

}  // namespace

Suite load_suite(const std::vector<std::string>& paths, const ScenarioSource& changes) {
  struct Loaded {
    FoundFile file;
    std::optional<Scenario> scenario;
    std::string mistakes;
  };
  Suite suite;
  std::vector<Loaded> all;
  std::set<fs::path> extended;
  for (const FoundFile& file : find_files(paths)) {
    ScenarioSource source = changes;
    source.file = file.path;
    std::vector<fs::path> files_read;
    Loaded& loaded = all.emplace_back(Loaded{file, std::nullopt, {}});
    try {
      loaded.scenario = load_scenario(source, &files_read);
    } catch (const InputError& error) {
      loaded.mistakes = error.what();
    }
    for (std::size_t i = 1; i < files_read.size(); ++i) extended.insert(real_path(files_read[i]));
    suite.files_read.insert(suite.files_read.end(), files_read.begin(), files_read.end());
  }

  std::string mistakes;
  for (Loaded& loaded : all) {
    const bool is_base = extended.contains(real_path(loaded.file.path));
    if (loaded.scenario && loaded.scenario->expect && loaded.scenario->expect->has_bounds()) {
      suite.scenarios.push_back({loaded.file.name, *loaded.scenario->expect, *loaded.scenario});
    } else if (is_base && (loaded.scenario || !states_expectations(loaded.file.path))) {
      // A base need not make sense alone; its real mistakes show in the files that extend it.
      suite.skipped.push_back({loaded.file.name, "it is only extended, and has no `expect`"});
    } else if (loaded.scenario) {
      suite.skipped.push_back({loaded.file.name, "it has no bounds in `expect`"});
    } else if (mistakes.find(loaded.mistakes) == std::string::npos) {
      mistakes += (mistakes.empty() ? "" : "\n") + loaded.mistakes;
    }
  }
  if (!mistakes.empty()) throw InputError(mistakes);
  return suite;
}

std::vector<BoundCheck> check_bounds(const Expectations& expectations, const Summary& summary) {
  std::vector<BoundCheck> checks;
  const std::size_t rates = expectations.rates.size();
  for (std::size_t i = 0; i < summary.figures.size(); ++i) {
    const auto& bounds = i < rates ? expectations.rates[i] : expectations.metrics[i - rates];
    if (bounds) checks.push_back(check_figure(summary.figures[i], *bounds));
  }
  return checks;
}

}  // namespace skerry
