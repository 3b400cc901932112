#include "os/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>

#include "core/errors.hpp"
#include "core/names.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBufferBytes = 1 << 16;

// Renaming over a link would replace the link, not the file that the user meant.
fs::path follow_links(const fs::path& path) {
  std::error_code error;
  const fs::path target = fs::is_symlink(path, error) ? fs::canonical(path, error) : path;
  return target.empty() ? path : target;
}

bool is_standard_output(const struct stat& file) {
  struct stat output {};
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
         output.st_ino == file.st_ino;
}

}  // namespace

MadeFolders::MadeFolders(const fs::path& folder) {
  std::error_code error;
  for (fs::path missing = folder; missing.has_relative_path() && !fs::exists(missing, error);
       missing = missing.parent_path()) {
    deepest_first_.push_back(missing);
  }
  if (!folder.empty() && !fs::create_directories(folder, error) && error) {
    throw EnvironmentError(
        fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
  }
}

MadeFolders::~MadeFolders() {
  for (const fs::path& folder : deepest_first_) rmdir(folder.c_str());
}

OutputFile::OutputFile(const fs::path& path)
    : path_(path), destination_(follow_links(path)), folders_(destination_.parent_path()) {
  struct stat existing {};
  const bool exists = stat(path.c_str(), &existing) == 0;
  if (!exists && errno != ENOENT) fail();
  if (exists && is_standard_output(existing)) {
    file_ = Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
  } else if (exists && !S_ISREG(existing.st_mode)) {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    if (exists && access(path.c_str(), W_OK) != 0) fail();
    if (exists) permissions_ = existing.st_mode & 0777;
    // Only a trial, so that a long study which is killed leaves nothing behind.
    open_hidden();
    file_.close();
    unlink(std::exchange(hidden_, {}).c_str());
    return;
  }
  if (!file_.is_open()) fail();
}

void OutputFile::open_hidden() {
  static std::atomic<unsigned> serial{0};
  fs::path name;
  do {  // A killed process with the same id may have left a file of this name.
    name = destination_.parent_path() / fmt::format(".skerry-{}-{}.part", getpid(), serial++);
    file_ = Descriptor(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  } while (!file_.is_open() && errno == EEXIST);
  if (!file_.is_open()) fail();
  hidden_ = name;
  if (permissions_) fchmod(file_.number(), *permissions_);
}

const fs::path& OutputFile::working_path() {
  flush();
  return hidden_.empty() ? path_ : hidden_;
}

OutputFile::OutputFile(OutputFile&& other) noexcept
    : path_(std::move(other.path_)),
      destination_(std::move(other.destination_)),
      folders_(std::move(other.folders_)),
      permissions_(other.permissions_),
      hidden_(std::exchange(other.hidden_, {})),
      file_(std::move(other.file_)),
      buffer_(std::move(other.buffer_)) {}

OutputFile::~OutputFile() {
  if (!hidden_.empty()) unlink(hidden_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= kBufferBytes) flush();
}

void OutputFile::flush() {
  if (!file_.is_open()) {
    // The folder may have gone since the trial, say with another process that had made it.
    std::error_code left_to_the_file;
    fs::create_directories(destination_.parent_path(), left_to_the_file);
    open_hidden();
  }
  if (!write_all(file_.number(), buffer_)) fail();
  buffer_.clear();
}

void OutputFile::commit() {
  flush();
  // A power cut must not leave an empty file in the place of one that was there.
  if (permissions_ && fsync(file_.number()) != 0 && errno != EINVAL) fail();
  if (!file_.close()) fail();
  if (!hidden_.empty() && std::rename(hidden_.c_str(), destination_.c_str()) != 0) fail();
  hidden_.clear();
}

void OutputFile::fail() const {
  const std::string reason = last_error();
  throw EnvironmentError(fmt::format("cannot write {}: {}", path_.string(), reason));
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

// Its own last step is left alone: the files that a link extends are found beside the link.
std::string path_between(const fs::path& from_file, const fs::path& to_file) {
  const auto folder_of = [](const fs::path& file) {
    return fs::weakly_canonical(fs::absolute(file).parent_path());
  };
  return (folder_of(to_file) / to_file.filename())
      .lexically_relative(folder_of(from_file))
      .generic_string();
}

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) {
    throw EnvironmentError("cannot write to standard output: " + last_error());
  }
}

}  // namespace skerry
