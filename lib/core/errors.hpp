// The three ways in which a command fails. Each has its own exit status.
#pragma once

#include <stdexcept>

namespace skerry {

/// A flag, scenario or other input is wrong. The message names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The input is fine but the machine is not: a full disk, a missing ffmpeg.
class EnvironmentError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The user asked the program to stop.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

}  // namespace skerry
