#include "os/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "core/errors.hpp"
#include "os/interrupt.hpp"

namespace skerry {

namespace {

std::string how_it_ended(int status) {
  return WIFEXITED(status) ? fmt::format("status {}", WEXITSTATUS(status))
                           : fmt::format("signal {}", WTERMSIG(status));
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, int output, Owner owner)
    : name_(command.at(0)), messages_(memfd_create("messages", MFD_CLOEXEC)) {
  if (!messages_.is_open()) {
    throw EnvironmentError(fmt::format("cannot start {}: {}", name_, last_error()));
  }
  Pipe pipe = make_pipe();
  input_ = std::move(pipe.write_end);
  fcntl(input_.number(), F_SETPIPE_SZ, 1 << 20);  // Fewer switches per frame; failing is harmless.

  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, pipe.read_end.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (owner == Owner::user) {
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    fcntl(input_.number(), F_SETFL, O_NONBLOCK);
  } else {
    posix_spawn_file_actions_adddup2(&actions, messages_.number(), STDERR_FILENO);
  }
  const int error =
      posix_spawnp(&process_, arguments[0], &actions, &attributes, arguments.data(), environ);
  if (owner == Owner::user && error == 0) group_ = process_;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == ENOENT) {
    throw EnvironmentError(fmt::format("{0} was not found on the PATH; install {0}", name_));
  }
  if (error != 0) {
    errno = error;
    throw EnvironmentError(fmt::format("cannot start {}: {}", name_, last_error()));
  }
}

ChildProcess::~ChildProcess() {
  if (group_ != 0) kill(-group_, SIGKILL);
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void ChildProcess::write(std::string_view bytes) {
  if (write_all(input_.number(), bytes)) return;
  finish();
  throw EnvironmentError(name_ + " stopped reading before the end");
}

std::optional<std::string> ChildProcess::ask_to_end() {
  constexpr int kMostMilliseconds = 2000;
  input_.close();
  for (int waited = 0; process_ != 0 && waited < kMostMilliseconds; waited += 2) {
    if (int status = 0; waitpid(process_, &status, WNOHANG) == process_) {
      process_ = 0;
      return how_it_ended(status);
    }
    usleep(2000);
  }
  return std::nullopt;
}

void ChildProcess::finish() {
  input_.close();
  int status = 0;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) throw_if_interrupted();
  process_ = 0;
  throw_if_interrupted();  // Ctrl-C reaches the child too, and is the real cause then.
  if (WIFEXITED(status) && WEXITSTATUS(status) == 0) return;

  std::string message;
  lseek(messages_.number(), 0, SEEK_SET);
  read_all(messages_.number(), message, 4096);
  while (message.ends_with('\n')) message.pop_back();
  throw EnvironmentError(fmt::format("{} failed with {}{}{}", name_, how_it_ended(status),
                                     message.empty() ? "" : ":\n", message));
}

}  // namespace skerry
