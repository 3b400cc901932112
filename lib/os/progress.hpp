#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace skerry {

/// A bar on standard error, with the rate and the time left. It uses no colour, and wipes itself at
/// the end; where that is no terminal, a line comes every half minute. Work that will take hours
/// says so in its first seconds. Call it from one thread at a time.
class Progress {
 public:
  /// `noun` is singular: "run", "frame".
  Progress(std::uint64_t total, std::string noun, bool quiet);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();

  /// For one that needed no work, and so must not flatter the rate.
  void skip() { total_ -= total_ > done_ ? 1 : 0; }

  /// Wipes the bar and, unless quiet, says how long the work took.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  double elapsed() const;
  void forecast(double seconds_left);
  void show(const std::string& line);

  std::uint64_t total_;
  std::uint64_t done_ = 0;
  std::string noun_;
  bool quiet_;
  bool on_terminal_;
  Clock::time_point start_ = Clock::now();
  bool has_forecast_ = false;
  double last_shown_ = 0;
  std::size_t shown_width_ = 0;
};

}  // namespace skerry
