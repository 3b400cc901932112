#include "os/temp_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <mutex>
#include <set>

namespace skerry {
namespace {

namespace fs = std::filesystem;

// Tries hidden names until `make` finds one free: a process elsewhere may have this one's id.
template <class Make>
fs::path make_hidden(const fs::path& parent, Make make) {
  static std::atomic<unsigned> serial{0};
  while (true) {
    fs::path name = parent / fmt::format(".skerry-{}-{}.part", getpid(), serial++);
    if (make(name.c_str())) return name;
    if (errno != EEXIST) return {};
  }
}

// Once for each folder, since a command may write thousands of files there.
void remove_leftovers(const fs::path& folder) {
  static std::mutex mutex;
  static std::set<fs::path> swept;
  const std::scoped_lock lock(mutex);
  if (!swept.insert(folder).second) return;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (fnmatch(".skerry-[0-9]*-[0-9]*.part", path.filename().c_str(), 0) != 0) continue;
    const Descriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    std::error_code ignored;
    if (file.is_open() && flock(file.number(), LOCK_SH | LOCK_NB) == 0) {
      fs::remove_all(path, ignored);
    }
  }
}

}  // namespace

TempFile::TempFile(const fs::path& parent, Kind kind) {
  remove_leftovers(parent / ".");
#ifdef O_TMPFILE
  if (kind == Kind::file && access("/proc/self/fd", F_OK) == 0) {
    file_ = Descriptor(open((parent / ".").c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666));
    if (file_.is_open()) {
      flock(file_.number(), LOCK_EX);
      return;
    }
  }
#endif
  path_ = make_hidden(parent, [&](const char* name) {
    if (kind == Kind::folder && mkdir(name, 0700) != 0) return false;
    const int how = kind == Kind::folder ? O_RDONLY : O_RDWR | O_CREAT | O_EXCL;
    file_ = Descriptor(open(name, how | O_CLOEXEC, 0666));
    if (!file_.is_open()) return false;
    flock(file_.number(), LOCK_EX);
    const bool was_swept = access(name, F_OK) != 0;  // In the moment before it was locked.
    errno = EEXIST;
    return !was_swept;
  });
}

TempFile& TempFile::operator=(TempFile&& other) noexcept {
  std::swap(file_, other.file_);
  std::swap(path_, other.path_);
  return *this;
}

TempFile::~TempFile() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

bool TempFile::move_to(const fs::path& destination) {
  if (path_.empty()) {
    const std::string unnamed = fmt::format("/proc/self/fd/{}", number());
    path_ = make_hidden(destination.parent_path(), [&](const char* name) {
      return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (path_.empty() || std::rename(path_.c_str(), destination.c_str()) != 0) return false;
  path_.clear();
  return true;
}

}  // namespace skerry
