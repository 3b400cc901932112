// The scenario files under some paths, and the names by which a check knows them.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace skerry {

struct FoundFile {
  std::filesystem::path path;
  std::string name;
};

struct FoundFiles {
  std::vector<FoundFile> files;
  std::set<std::string> passed_by;  ///< Known names whose files are there, but under no path.
};

/// A file's name is its path from the folder that was given. If the `known` names of a baseline
/// start at a folder above that, so do these: a part of a suite keeps the names of the whole.
/// Throws InputError for a folder that cannot be read.
FoundFiles find_files(const std::vector<std::string>& paths, const std::set<std::string>& known);

std::filesystem::path real_path(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

}  // namespace skerry
