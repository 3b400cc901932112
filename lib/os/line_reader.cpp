#include "os/line_reader.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/errors.hpp"
#include "os/descriptor.hpp"
#include "os/interrupt.hpp"

namespace skerry {

std::optional<std::string> LineReader::next(std::size_t limit) {
  while (unread_.find('\n') == std::string::npos && unread_.size() <= limit) {
    std::array<char, 4096> buffer{};
    ran_out_ = !await(descriptor_, true, patience_);
    if (ran_out_) return std::nullopt;
    const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
    throw_if_interrupted();  // Ctrl-C ends the writer too, and is the real cause then.
    if (count < 0 && errno != EINTR) {
      throw InputError("cannot read standard input: " + last_error());
    }
    if (count > 0) unread_.append(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0) break;
  }
  if (unread_.empty()) return std::nullopt;
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

}  // namespace skerry
