// Measuring one of our programs in a process of its own.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iterator>
#include <sstream>
#include <stdexcept>

#include "measure.hpp"

namespace skerry {

struct Cost {
  double seconds = 0;
  double cpu_seconds = 0;  ///< Its own children's too.
  double megabytes = 0;
};

inline double cpu_in(const rusage& usage) {
  const auto in_seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime);
}

/// Waits for a child, which began at `start`. Throws unless it exits with the status expected.
inline Cost cost_of_child(pid_t child, double start, const std::string& name,
                          int expected_status = 0) {
  int status = 0;
  rusage usage{};
  if (child <= 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
      WEXITSTATUS(status) != expected_status) {
    throw std::runtime_error("this did not end as it should: " + name);
  }
  return {wall_seconds() - start, cpu_in(usage), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

/// The command is a program of a folder and its arguments, split at spaces. Its output is dropped.
inline Cost cost_of(const std::string& command, int expected_status = 0,
                    const std::string& folder = "build/bin/") {
  std::istringstream text(folder + command);
  std::vector<std::string> words(std::istream_iterator<std::string>{text}, {});
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
  }

  const double start = wall_seconds();
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return cost_of_child(error == 0 ? child : -1, start, command, expected_status);
}

}  // namespace skerry
