#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace skerry {

/// A bar on standard error, with the rate and the time left. It shows only on a terminal, uses no
/// colour, and wipes itself at the end. Call it from one thread at a time.
class Progress {
 public:
  /// `noun` is singular: "run", "frame".
  Progress(std::uint64_t total, std::string noun, bool quiet);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

  /// Wipes the bar and, unless quiet, says how long the work took.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  double elapsed() const;
  void show(const std::string& line);

  std::uint64_t total_;
  std::uint64_t done_ = 0;
  std::string noun_;
  bool quiet_;
  bool on_terminal_;
  Clock::time_point start_ = Clock::now();
  double last_shown_ = 0;
  std::size_t shown_width_ = 0;
};

}  // namespace skerry
