#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "os/descriptor.hpp"

namespace skerry {

/// A program, started without a shell, that reads what we write. If it cannot start or fails, the
/// EnvironmentError carries its own message. It is killed if it is dropped before `finish`.
class ChildProcess {
 public:
  /// `output` is the descriptor that becomes its standard output.
  ChildProcess(std::vector<std::string> command, int output);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  void write(std::string_view bytes);

  /// Ends its input and waits for it to succeed.
  void finish();

 private:
  std::string name_;
  pid_t process_ = 0;
  Descriptor input_;
  Descriptor messages_;  ///< A file, not a pipe, so that a talkative child never blocks.
};

}  // namespace skerry
