#pragma once

#include <optional>
#include <string>

namespace skerry {

/// Reads standard input a line at a time, and never waits for more than that line.
class LineReader {
 public:
  /// Without its newline; nothing at the end of the input. A line that has passed `limit` bytes
  /// is returned as far as it has come. Throws InputError if the input cannot be read.
  std::optional<std::string> next(std::size_t limit);

 private:
  std::string unread_;
};

}  // namespace skerry
