// The results of a suite, seed by seed, kept to compare later runs with. docs/ci.md has the format.
#pragma once

#include "core/version.hpp"
#include "experiment/results/figures.hpp"
#include "experiment/runner/seeds.hpp"

namespace skerry {

inline constexpr int kDefaultBaselineRuns = 4000;
inline constexpr std::size_t kMaxBaselineMib = 256;
inline constexpr std::size_t kBaselineBytesPerSeed = 12;

/// One scenario's part.
class BaselineEntry {
 public:
  /// `rows` are those that `seeds` gave, and `hash` is their summary's.
  BaselineEntry(Seeds seeds, const RunRows& rows, int tick_rate, std::uint64_t hash);

  /// From what `results` gave. Throws InputError if that is not sound.
  BaselineEntry(Seeds seeds, std::string results, int tick_rate, std::uint64_t hash);

  const Seeds& seeds() const { return seeds_; }
  const std::string& results() const { return results_; }
  int tick_rate() const { return tick_rate_; }
  std::uint64_t hash() const { return hash_; }

  /// None if that seed gave no battle. A row has the outcome, the time, the margin to five
  /// decimals and the low bits of the hash, so set it only beside another entry's.
  std::optional<RunRow> row(std::uint32_t index) const;

  /// Where its scenario was, from the baseline's folder; empty if that is not known. It tells a
  /// scenario of another folder from one that is gone.
  std::string file;

 private:
  Seeds seeds_;
  std::string results_;
  int tick_rate_;
  std::uint64_t hash_;
};

struct Baseline {
  int rules = kRulesVersion;
  std::map<std::string, BaselineEntry> scenarios;
};

std::string write_baseline(const Baseline& baseline);

/// Takes any text. Throws an InputError, which names `source`, unless it is a sound baseline.
Baseline read_baseline(std::string_view text, std::string_view source);

}  // namespace skerry
