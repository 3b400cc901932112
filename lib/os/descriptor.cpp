#include "os/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <poll.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "core/errors.hpp"
#include "os/interrupt.hpp"

namespace skerry {

bool Descriptor::close() { return !is_open() || ::close(std::exchange(number_, -1)) == 0; }

Descriptor open_to_read(const std::filesystem::path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw EnvironmentError("cannot make a pipe: " + last_error());
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// A signal may go to another thread, so it looks for one between short waits.
bool await(int descriptor, bool to_read, Patience patience) {
  constexpr int kSliceMilliseconds = 50;
  pollfd wanted{descriptor, static_cast<short>(to_read ? POLLIN : POLLOUT), 0};
  for (double waited = 0; !patience || waited < *patience; waited += kSliceMilliseconds / 1000.0) {
    throw_if_interrupted();
    if (poll(&wanted, 1, kSliceMilliseconds) > 0) return true;
  }
  errno = ETIMEDOUT;
  return false;
}

bool write_all(int descriptor, std::string_view bytes, Patience patience) {
  while (!bytes.empty()) {
    throw_if_interrupted();
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR && (errno != EAGAIN || !await(descriptor, false, patience))) {
      return false;
    }
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

bool read_all(int descriptor, std::string& bytes, std::size_t limit) {
  std::array<char, 1 << 14> buffer{};
  while (bytes.size() <= limit) {
    throw_if_interrupted();
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return true;
}

std::string read_at(int descriptor, std::size_t offset, std::size_t count) {
  std::string bytes(count, 0);
  const ssize_t found = pread(descriptor, bytes.data(), count, static_cast<off_t>(offset));
  bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(found, 0)));
  return bytes;
}

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace skerry
