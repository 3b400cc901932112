// Files that appear whole or not at all.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "os/temp_file.hpp"

namespace skerry {

/// Makes a folder and its missing parents, and removes again those that are still empty when it
/// goes out of scope: a failed command leaves nothing behind.
class MadeFolders {
 public:
  explicit MadeFolders(const std::filesystem::path& folder);
  MadeFolders(MadeFolders&&) noexcept = default;
  ~MadeFolders();

 private:
  std::vector<std::filesystem::path> deepest_first_;
};

/// Writes to a temporary file, which `commit` puts in the destination's place. Open it before the
/// work starts, so that an unwritable path is refused at once. Devices, pipes and the streams that
/// the process was given are written directly. Failures throw EnvironmentError.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path);

  void write(std::string_view bytes);

  /// Sends on what is buffered. With several files, flush all before committing any.
  void flush();
  void commit();

  const std::filesystem::path& path() const { return path_; }

  /// The descriptor of the temporary file, for another program to write and seek in.
  int temp_file();

 private:
  bool replace();
  void overwrite();
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path destination_;  ///< `path_`, with links followed.
  MadeFolders folders_;
  TempFile temp_;
  Descriptor stream_;  ///< If it is written directly.
  std::string buffer_;
};

/// Waits until no other process holds the lock of a file, which need not exist yet, and holds it
/// until the descriptor is closed. It is for reading a file and writing it back.
Descriptor lock_file(const std::filesystem::path& path);

bool is_standard_output(const std::filesystem::path& path);

/// Outputs that are dropped last first, so that after a failure the one which made a folder finds
/// it empty, and removes it.
template <class Output>
class Outputs : public std::vector<Output> {
 public:
  Outputs() = default;
  Outputs(Outputs&&) noexcept = default;
  ~Outputs() {
    while (!this->empty()) this->pop_back();
  }
};
using OutputFiles = Outputs<OutputFile>;

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

inline bool names_yaml(const std::filesystem::path& path) {
  return extension_of(path) == ".yaml" || extension_of(path) == ".yml";
}

/// How one file would name another.
std::string path_between(const std::filesystem::path& from_file,
                         const std::filesystem::path& to_file);

/// Writes to standard output. Throws EnvironmentError if that is full or closed.
void print(std::string_view text);

}  // namespace skerry
