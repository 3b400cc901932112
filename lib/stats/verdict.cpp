#include "stats/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "stats/distributions.hpp"

namespace skerry {
namespace {

constexpr double kZ90 = 1.6448536269514722;     // The reach of a 90% interval.
constexpr double kZPower = 0.8416212335729143;  // The further reach that succeeds 4 times in 5.

std::optional<double> error_of(const Shift& shift) {
  if (!shift.narrow.low || !shift.narrow.high) return std::nullopt;
  return (*shift.narrow.high - *shift.narrow.low) / (2 * kZ90);
}

// Identical runs have differences of no variance, which a change that mattered would not keep.
std::optional<double> smallest_detectable(const Judgement& judgement, const Evidence& evidence,
                                          double z_alarm) {
  const std::optional<double> error = error_of(evidence.shift);
  if (!error) return std::nullopt;
  const double reach = z_alarm + kZPower;
  const double shift = reach * (judgement.identical ? evidence.unpaired_error : *error);
  if (!evidence.shift.is_rate) return shift;
  // Even if every flip goes one way, McNemar's test needs enough of them.
  const double flips = std::max(shift, z_alarm * reach / static_cast<double>(judgement.pairs));
  return flips <= 1 ? std::optional(flips) : std::nullopt;
}

// If the estimates are right, more runs end in every figure tolerated or in one significant.
std::optional<std::uint64_t> runs_to_settle(const Judgement& judgement, double z_alarm) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  constexpr double kLeastGrowth = 1.5;
  double to_tolerate = 0;
  double to_signify = kNever;
  for (const Evidence& evidence : judgement.evidence) {
    const std::optional<double> error = error_of(evidence.shift);
    if (!error) return std::nullopt;
    const double size = std::abs(evidence.shift.estimate.mean);
    const double room = evidence.tolerance - size;
    if (!evidence.is_tolerated()) {
      to_tolerate = std::max(to_tolerate, room > 0 ? (kZ90 + kZPower) * *error / room : kNever);
    }
    if (size > 0) to_signify = std::min(to_signify, (z_alarm + kZPower) * *error / size);
  }
  const double narrowing = std::min(to_tolerate, to_signify);
  const double runs =
      static_cast<double>(judgement.pairs) * std::max(narrowing * narrowing, kLeastGrowth);
  if (runs > 1e15) return std::nullopt;
  return static_cast<std::uint64_t>(round_to_digits(std::ceil(runs), 2));
}

Verdict first_that_fits(const Judgement& judgement) {
  if (judgement.identical) return Verdict::identical;
  if (std::ranges::all_of(judgement.evidence, &Evidence::is_tolerated)) return Verdict::equivalent;
  if (std::ranges::any_of(judgement.evidence, &Evidence::is_significant)) return Verdict::shifted;
  return Verdict::inconclusive;
}

}  // namespace

Shift rate_shift(const PairedCounts& counts) {
  return {tango_interval(counts), tango_interval(counts, 0.9), mcnemar_test(counts), true};
}

Shift mean_shift(const Moments& differences) {
  return {t_interval(differences), t_interval(differences, 0.9), t_test(differences), false};
}

bool Evidence::is_tolerated() const {
  return shift.narrow.low && *shift.narrow.low >= -tolerance && shift.narrow.high <= tolerance;
}

void judge(std::span<Judgement* const> family) {
  std::vector<double> p_values;
  for (const Judgement* judgement : family) {
    for (const Evidence& evidence : judgement->evidence) p_values.push_back(evidence.shift.p_value);
  }
  if (p_values.empty()) return;
  const std::vector<double> adjusted = holm_adjust(p_values);
  const double z_alarm =
      normal_quantile(1 - kFalseAlarmRate / 2 / static_cast<double>(p_values.size()));

  auto next = adjusted.begin();
  for (Judgement* judgement : family) {
    for (Evidence& evidence : judgement->evidence) {
      evidence.adjusted_p = *next++;
      evidence.detectable = smallest_detectable(*judgement, evidence, z_alarm);
    }
    judgement->verdict = first_that_fits(*judgement);
    if (judgement->verdict == Verdict::inconclusive) {
      judgement->runs_to_settle = runs_to_settle(*judgement, z_alarm);
    }
  }
}

}  // namespace skerry
