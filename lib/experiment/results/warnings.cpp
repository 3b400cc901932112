#include "experiment/results/warnings.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"

namespace skerry {
namespace {

constexpr std::string_view kTryMargin = "so it cannot show a small change; `margin` still can.";

bool runs_are_alike(const Summary& summary) { return summary.distinct_runs * 2 <= summary.runs; }
bool is_stuck(std::uint64_t wins, std::uint64_t runs) {
  return runs > 1 && (wins == 0 || wins == runs);
}
bool are_many(std::uint64_t timeouts, std::uint64_t runs) { return timeouts * 20 > runs; }

std::string name_skipped(const std::vector<std::uint64_t>& skipped) {
  constexpr std::size_t kMostNamed = 10;
  std::string named;
  for (std::size_t i = 0; i < std::min(skipped.size(), kMostNamed); ++i) {
    named += fmt::format("{}{}", i > 0 ? ", " : "", skipped[i]);
  }
  return fmt::format("Left out, as the island had no room for any enemy: {} ({}{}).",
                     count_of(skipped.size(), "seed"), named,
                     skipped.size() > kMostNamed ? ", ..." : "");
}

void warn_of_terrain(const std::map<std::string, std::uint64_t>& misplaced, std::uint64_t runs,
                     std::vector<std::string>& warnings) {
  for (const auto& [path, times] : misplaced) {
    warnings.push_back(fmt::format(
        "In {} of the {}, the island lacked the terrain of {}, which took the cell most like it.",
        with_commas(times), count_of(runs, "run"), path));
  }
}

void warn_of_camps(std::uint64_t short_of_camps, std::uint64_t runs,
                   std::vector<std::string>& warnings) {
  if (short_of_camps == 0) return;
  warnings.push_back(
      fmt::format("In {} of the {}, the island had room for fewer camps than camps.count.",
                  with_commas(short_of_camps), count_of(runs, "run")));
}

void warn_of_triggers(const std::map<std::string, std::uint64_t>& unfired, std::uint64_t wins,
                      std::vector<std::string>& warnings) {
  for (const auto& [name, times] : unfired) {
    warnings.push_back(fmt::format("In {} of the {}, {} never fired.", with_commas(times),
                                   count_of(wins, "win"), join_path("triggers", name)));
  }
}

}  // namespace

std::vector<std::string> warnings_about(const Summary& summary) {
  std::vector<std::string> warnings;
  const std::string runs = count_of(summary.runs, "run");
  if (runs_are_alike(summary)) {
    warnings.push_back(fmt::format(
        "Only {} of the {} differ: the seed changes little here, so the intervals say little.",
        with_commas(summary.distinct_runs), runs));
  } else if (is_stuck(summary.count(Outcome::win), summary.runs)) {
    warnings.push_back(fmt::format("The win rate is stuck at one end, {}", kTryMargin));
  }
  if (are_many(summary.count(Outcome::timeout), summary.runs)) {
    warnings.push_back(fmt::format("{} of the {} timed out, and count as neither won nor lost.",
                                   with_commas(summary.count(Outcome::timeout)), runs));
  }
  if (!summary.skipped_seeds.empty()) warnings.push_back(name_skipped(summary.skipped_seeds));
  warn_of_terrain(summary.misplaced, summary.runs, warnings);
  warn_of_camps(summary.short_of_camps, summary.runs, warnings);
  warn_of_triggers(summary.unfired_in_wins, summary.count(Outcome::win), warnings);
  return warnings;
}

void Warnings::add(const Summary& summary) {
  constexpr std::uint64_t kTelling = 30;  // With fewer runs, a variant is often so by chance.
  const bool telling = summary.runs >= kTelling;
  ++variants_;
  alike_ += runs_are_alike(summary) ? 1 : 0;
  stuck_ += telling && is_stuck(summary.count(Outcome::win), summary.runs) ? 1 : 0;
  slow_ += telling && are_many(summary.count(Outcome::timeout), summary.runs) ? 1 : 0;
  runs_ += summary.runs;
  wins_ += summary.count(Outcome::win);
  timeouts_ += summary.count(Outcome::timeout);
  skipped_ += summary.skipped_seeds.size();
  for (const auto& [path, times] : summary.misplaced) misplaced_[path] += times;
  short_of_camps_ += summary.short_of_camps;
  for (const auto& [name, times] : summary.unfired_in_wins) unfired_in_wins_[name] += times;
}

std::vector<std::string> Warnings::list(std::string_view noun) const {
  const auto share = [&](std::uint64_t count) {
    if (variants_ + empty_ == 1) return fmt::format("the {}", noun);
    return fmt::format("{} of the {}", with_commas(count), count_of(variants_ + empty_, noun));
  };
  std::vector<std::string> warnings;
  if (alike_ > 0) {
    warnings.push_back(fmt::format(
        "For {}, few runs differ: the seed changes little, so the intervals say little.",
        share(alike_)));
  }
  if (const std::uint64_t stuck = is_stuck(wins_, runs_) ? variants_ : stuck_;
      minds_stuck_rates_ && stuck > 0 && stuck * 2 >= variants_) {
    warnings.push_back(
        fmt::format("For {}, the win rate is stuck at one end, {}", share(stuck), kTryMargin));
  }
  if (slow_ > 0) {
    warnings.push_back(fmt::format(
        "For {}, over 5% of the runs timed out, and count as neither won nor lost.", share(slow_)));
  } else if (are_many(timeouts_, runs_)) {
    warnings.push_back(fmt::format("{} of the {} timed out, and count as neither won nor lost.",
                                   with_commas(timeouts_), count_of(runs_, "run")));
  }
  if (skipped_ > 0) {
    warnings.push_back(fmt::format("Left out, as the island had no room for any enemy: {}.",
                                   count_of(skipped_, "run")));
  }
  if (empty_ > 0) {
    warnings.push_back(fmt::format("For {}, no island had room for any enemy.", share(empty_)));
  }
  warn_of_terrain(misplaced_, runs_, warnings);
  warn_of_camps(short_of_camps_, runs_, warnings);
  warn_of_triggers(unfired_in_wins_, wins_, warnings);
  return warnings;
}

}  // namespace skerry
