#pragma once

#include <optional>
#include <string>

#include "os/descriptor.hpp"

namespace skerry {

/// Reads a line at a time, and never waits for more than that line.
class LineReader {
 public:
  explicit LineReader(int descriptor, Patience patience = {})
      : descriptor_(descriptor), patience_(patience) {}

  /// Without its newline; nothing at the end of the input, or once its patience is out. A line that
  /// has passed `limit` bytes is returned as far as it has come. Throws InputError if the input
  /// cannot be read.
  std::optional<std::string> next(std::size_t limit);

  bool ran_out_of_patience() const { return ran_out_; }

 private:
  int descriptor_;
  Patience patience_;
  bool ran_out_ = false;
  std::string unread_;
};

}  // namespace skerry
