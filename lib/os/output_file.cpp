#include "os/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/errors.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "os/interrupt.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBufferBytes = 1 << 16;

bool names_descriptor(const fs::path& path) {
  std::error_code error;
  return fs::equivalent(path.parent_path(), "/dev/fd", error);
}

// Renaming over a link would replace the link, and not the file that it names.
fs::path follow_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && !names_descriptor(path); ++links) {
    const fs::path target = fs::read_symlink(path, error);
    if (error) break;
    path = path.parent_path() / target;
  }
  return path;
}

bool is_open_as(const fs::path& path, int descriptor) {
  struct stat named {};
  struct stat opened {};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

// Such a stream may be a log that is being appended to, so it must not be opened anew.
std::optional<int> given_stream(const fs::path& path) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (is_open_as(path, stream)) return stream;
  }
  return names_descriptor(path) ? parse_unsigned(path.filename().string()) : std::nullopt;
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
  if (const std::optional<int> stream = given_stream(destination_)) {
    stream_ = Descriptor(fcntl(*stream, F_DUPFD_CLOEXEC, 0));
    if (!stream_.is_open() || ::write(stream_.number(), "", 0) != 0) fail();
    return;
  }
  if (exists) {
    Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file.is_open()) fail();
    if (!S_ISREG(existing.st_mode)) {
      stream_ = std::move(file);
      return;
    }
  }
  temp_ = TempFile(destination_.parent_path(), TempFile::Kind::file);
  if (!temp_.is_open() && !exists) fail();
  temp_file();  // A file can be writable in a folder that is not.
}

int OutputFile::temp_file() {
  if (!temp_.is_open()) temp_ = TempFile(fs::temp_directory_path(), TempFile::Kind::file);
  if (!temp_.is_open()) fail();
  return temp_.number();
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= kBufferBytes) flush();
}

void OutputFile::flush() {
  if (!write_all(temp_.is_open() ? temp_.number() : stream_.number(), buffer_)) fail();
  buffer_.clear();
}

void OutputFile::commit() {
  flush();
  if (temp_.is_open() && (stream_.is_open() || !replace())) overwrite();
  if (!stream_.close()) fail();
  temp_ = {};
}

// False if a new file cannot stand for the old one: that has other names, or an owner that only
// root could give, or is a mount point, or lies in a folder that forbids it.
bool OutputFile::replace() {
  const int file = temp_.number();
  if (!Descriptor(dup(file)).close()) fail();  // NFS tells of a full disk only now.
  struct stat old {};
  if (stat(destination_.c_str(), &old) != 0) {
    std::error_code left_to_the_move;  // The folder may have gone, with a process that had made it.
    fs::create_directories(destination_.parent_path(), left_to_the_move);
    if (!temp_.move_to(destination_)) fail();
    return true;
  }
  // A power cut must not leave an empty file in the place of one that was there.
  if (fsync(file) != 0 && errno != EINVAL) fail();
  if (old.st_nlink > 1 || fchown(file, old.st_uid, old.st_gid) != 0) return false;
  fchmod(file, old.st_mode & 0777);
  return temp_.move_to(destination_);
}

// The room is claimed first, so that a full disk leaves the old contents whole.
void OutputFile::overwrite() {
  const off_t size = lseek(temp_.number(), 0, SEEK_END);
  const bool is_file = !stream_.is_open();
  std::optional<DeferredInterrupts> deferred;
  if (is_file) {
    deferred.emplace();
    stream_ = Descriptor(open(destination_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!stream_.is_open()) fail();
    const off_t old_size = lseek(stream_.number(), 0, SEEK_END);
    if (size > old_size) {
      const int error = posix_fallocate(stream_.number(), old_size, size - old_size);
      if (error != 0 && ftruncate(stream_.number(), old_size) == 0) errno = error;
      if (error != 0) fail();
    }
    lseek(stream_.number(), 0, SEEK_SET);
  }
  for (std::size_t done = 0; done < static_cast<std::size_t>(size);) {
    const std::string piece = read_at(temp_.number(), done, kBufferBytes);
    if (piece.empty() || !write_all(stream_.number(), piece)) fail();
    done += piece.size();
  }
  if (is_file && ftruncate(stream_.number(), size) != 0) fail();
}

void OutputFile::fail() const {
  const std::string reason = last_error();
  throw EnvironmentError(fmt::format("cannot write {}: {}", path_.string(), reason));
}

// A file that does not exist is locked through its folder. Either may be out of date once the wait
// is over, since the holder has then put a new file there.
Descriptor lock_file(const fs::path& path) {
  const fs::path folder = follow_links(path).parent_path() / ".";
  while (true) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    const bool exists = file.is_open();
    if (!exists) file = open_to_read(folder);
    const bool is_locked = flock(file.number(), LOCK_EX) == 0;
    throw_if_interrupted();
    if (!is_locked) return file;  // The file system has no locks.
    if (exists ? is_open_as(path, file.number()) : access(path.c_str(), R_OK | W_OK) != 0) {
      return file;
    }
  }
}

bool is_standard_output(const fs::path& path) { return is_open_as(path, STDOUT_FILENO); }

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
  if (!write_all(kStandardOutput, text)) {
    throw EnvironmentError("cannot write to standard output: " + last_error());
  }
}

}  // namespace skerry
