#include "experiment/check/suite_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/errors.hpp"
#include "os/output_file.hpp"
#include "os/text_file.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

bool one_holds_other(const fs::path& a, const fs::path& b) {
  const auto [rest_of_a, rest_of_b] = std::ranges::mismatch(a, b);
  return rest_of_a == a.end() || rest_of_b == b.end();
}

// `trees` are the real folders being searched. A link into one, or above one, would go round.
void add_files(const fs::path& folder, const fs::path& name, std::vector<fs::path> trees,
               std::vector<FoundFile>& found) {
  const fs::path real = real_path(folder);
  if (std::error_code error; trees.empty() || fs::is_symlink(folder, error)) {
    const auto overlaps = [&](const fs::path& tree) { return one_holds_other(tree, real); };
    if (std::ranges::any_of(trees, overlaps)) return;
    trees.push_back(real);
  }
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) continue;  // Editors' copies, and .github.
    if (is_folder(path)) {
      add_files(path, name / path.filename(), trees, found);
    } else if (names_yaml(path)) {
      found.push_back({path, (name / path.filename()).generic_string()});
    }
  }
  if (error) throw InputError(fmt::format("cannot read {}: {}", folder.string(), error.message()));
}

std::vector<FoundFile> find_in_folder(const fs::path& folder) {
  std::vector<FoundFile> found;
  add_files(folder, {}, {}, found);
  std::ranges::sort(found, {}, &FoundFile::name);
  return found;
}

bool is_there(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

// The folder, at or above `start`, that holds the most of the known files; the nearest of equals.
fs::path find_root(const fs::path& start, const std::set<std::string>& known) {
  const auto held_by = [&](const fs::path& folder) {
    return std::ranges::count_if(known, [&](const auto& name) { return is_there(folder / name); });
  };
  fs::path root = start;
  for (fs::path folder = start; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (held_by(folder) > held_by(root)) root = folder;
  }
  return root;
}

// Files of one name from two folders are told apart by their whole paths.
void part_namesakes(std::vector<FoundFile>& files) {
  std::map<std::string, int> uses;
  for (const FoundFile& file : files) ++uses[file.name];
  for (FoundFile& file : files) {
    if (uses[file.name] > 1) file.name = file.path.lexically_normal().generic_string();
    file.name = decode_text(file.name);  // A baseline can hold only UTF-8.
  }
}

}  // namespace

FoundFiles find_files(const std::vector<std::string>& paths, const std::set<std::string>& known) {
  FoundFiles result;
  std::set<fs::path> seen;
  std::map<fs::path, fs::path> roots;
  for (const fs::path path : paths) {
    const bool whole = is_folder(path);
    const fs::path start = real_path(whole ? path / "." : path.parent_path() / ".");
    if (!roots.contains(start)) roots[start] = find_root(start, known);
    const fs::path& root = roots[start];
    std::vector<FoundFile> found{{path, path.filename().string()}};
    if (whole) found = find_in_folder(path);
    for (FoundFile& file : found) {
      // A baseline of several folders has names that start at each.
      const bool is_known_so = known.contains(file.name) && !is_there(root / file.name);
      if (!is_known_so) file.name = (start / file.name).lexically_relative(root).generic_string();
      if (seen.insert(real_path(file.path)).second) result.files.push_back(std::move(file));
    }
  }
  part_namesakes(result.files);

  for (const auto& [start, root] : roots) {
    for (const std::string& name : known) {
      if (is_there(root / name) && !seen.contains(real_path(root / name))) {
        result.passed_by.insert(name);
      }
    }
  }
  return result;
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

bool is_folder(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

}  // namespace skerry
