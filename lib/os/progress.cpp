#include "os/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "core/numbers.hpp"

namespace skerry {
namespace {

std::string rate_text(double per_second) {
  return per_second < 10 ? fmt::format("{:.2f}", per_second)
                         : with_commas(static_cast<std::uint64_t>(per_second));
}

std::string clock_text(double seconds_left) {
  const auto whole = static_cast<std::uint64_t>(seconds_left) + 1;
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

Progress::Progress(std::uint64_t total, std::string noun, bool quiet)
    : total_(total),
      noun_(std::move(noun)),
      quiet_(quiet),
      on_terminal_(!quiet && isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() { show(""); }

void Progress::advance() {
  constexpr double kSecondsToJudgeBy = 2;
  constexpr std::size_t kWidth = 24;
  total_ = std::max(total_, ++done_);
  if (quiet_) return;
  const double now = elapsed();
  const double rate = static_cast<double>(done_) / now;
  const double left = static_cast<double>(total_ - done_) / rate;
  if (now >= kSecondsToJudgeBy && !has_forecast_) forecast(left);
  if (now - last_shown_ < (on_terminal_ ? 0.1 : 30)) return;
  last_shown_ = now;
  const std::string state = fmt::format("{}/{}, {}/s, {} left", with_commas(done_),
                                        count_of(total_, noun_), rate_text(rate), clock_text(left));
  if (on_terminal_) {
    show(fmt::format("[{:<{}}] {}", std::string(done_ * kWidth / total_, '#'), kWidth, state));
  } else {
    std::fputs((state + '\n').c_str(), stderr);
  }
}

void Progress::forecast(double seconds_left) {
  const double hours = seconds_left / 3600;
  has_forecast_ = true;
  if (hours < 1) return;
  show("");
  const std::string line = fmt::format("note: at this rate, the {} will take about {:.1f} hours\n",
                                       count_of(total_, noun_), hours);
  std::fputs(line.c_str(), stderr);
}

void Progress::finish() {
  show("");
  if (quiet_) return;
  const double taken = elapsed();
  const std::string line = fmt::format("{} in {:.2f} s ({} a second)\n", count_of(done_, noun_),
                                       taken, rate_text(static_cast<double>(done_) / taken));
  std::fputs(line.c_str(), stderr);
}

double Progress::elapsed() const {
  return std::chrono::duration<double>(Clock::now() - start_).count() + 1e-9;
}

void Progress::show(const std::string& line) {
  if (line.empty() && shown_width_ == 0) return;
  std::fputs(fmt::format("\r{:<{}}\r", line, shown_width_).c_str(), stderr);
  shown_width_ = line.size();
}

}  // namespace skerry
