// Whether a change mattered. That it was not shown to is one verdict, and that it was shown not to
// is another.
#pragma once

#include <array>

#include "core/names.hpp"
#include "stats/paired.hpp"

namespace skerry {

/// The first that fits is given.
enum class Verdict : std::uint8_t { identical, equivalent, shifted, inconclusive };
inline constexpr auto kVerdictNames =
    std::to_array<std::string_view>({"identical", "equivalent", "shifted", "inconclusive"});
constexpr Names names_of(Verdict /*unused*/) { return kVerdictNames; }

/// The chance, at most, that a whole family of harmless changes is called a shift.
inline constexpr double kFalseAlarmRate = 0.05;

/// The paired difference in one figure.
struct Shift {
  Estimate estimate;
  Estimate narrow;  ///< At 90%: within a tolerance, it passes both one-sided tests at 5%.
  double p_value = 1;
  bool is_rate = false;
};

Shift rate_shift(const PairedCounts& counts);
Shift mean_shift(const Moments& differences);

/// A shift that a verdict rests on.
struct Evidence {
  Shift shift;
  double tolerance = 0;
  double unpaired_error = 0;  ///< Its standard error, had the two sides shared no luck.

  // `judge` fills in the rest.
  double adjusted_p = 1;
  std::optional<double> detectable = std::nullopt;  ///< A shift that is found 4 times in 5.

  bool is_tolerated() const;
  bool is_significant() const { return adjusted_p < kFalseAlarmRate; }
};

struct Judgement {
  std::uint64_t pairs = 0;
  bool identical = false;
  std::vector<Evidence> evidence;

  // `judge` fills in the rest.
  Verdict verdict = Verdict::inconclusive;
  std::optional<std::uint64_t> runs_to_settle = std::nullopt;  ///< If one pair cannot say, none.
};

/// Gives the verdicts of a family, with Holm's correction over all its evidence.
void judge(std::span<Judgement* const> family);

}  // namespace skerry
