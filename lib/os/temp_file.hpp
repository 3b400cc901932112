// Unfinished output, which neither a failure nor `kill -9` leaves behind for good.
#pragma once

#include <filesystem>

#include "os/descriptor.hpp"

namespace skerry {

/// A file or a folder that is removed unless it is moved into place. A file has no name at all
/// where the file system allows that. Otherwise the name is hidden, and it is locked while its
/// maker lives, so that the next process to write in that folder can tell a leftover and remove it.
class TempFile {
 public:
  enum class Kind : std::uint8_t { file, folder };

  TempFile() = default;

  /// If it fails, `is_open` is false and errno says why.
  TempFile(const std::filesystem::path& parent, Kind kind);
  TempFile(TempFile&& other) noexcept { *this = std::move(other); }
  TempFile& operator=(TempFile&& other) noexcept;
  ~TempFile();

  bool is_open() const { return file_.is_open(); }
  int number() const { return file_.number(); }

  /// A folder always has one.
  const std::filesystem::path& path() const { return path_; }

  /// Takes the place of a file beside it, in one step. False, with errno set, if it cannot.
  bool move_to(const std::filesystem::path& destination);

 private:
  Descriptor file_;
  std::filesystem::path path_;
};

}  // namespace skerry
