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
  /// A user's own program shares our standard error, may be slow to read, and may start others,
  /// which are killed with it.
  enum class Owner : std::uint8_t { skerry, user };

  /// `output` is the descriptor that becomes its standard output.
  ChildProcess(std::vector<std::string> command, int output, Owner owner = Owner::skerry);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  void write(std::string_view bytes);

  /// Ends its input and waits for it to succeed.
  void finish();

  /// The descriptor of its standard input.
  int input() const { return input_.number(); }

  /// Ends its input and waits a little. Gives "status 1", say; nothing if it is still running.
  std::optional<std::string> ask_to_end();

 private:
  std::string name_;
  pid_t group_ = 0;
  pid_t process_ = 0;
  Descriptor input_;
  Descriptor messages_;  ///< A file, not a pipe, so that a talkative child never blocks.
};

}  // namespace skerry
